format: 1
name: tnt-deluxe
text: >
  Deluxe Tunnels & Trolls, of 2015. Low scores cost no adds, warriors roll extra dice, and spells need no roll.
source: Reviews, forum answers and two fans' character generators.
ruling: >
  Gear, classes and spells for which no Deluxe figures were found stay as they are in 7.5.
  A warrior always doubles its armor, since the level of the Luck roll that risks it was not found.
extends: [tnt]
