format: 1
name: damage-shares
text: >
  The losing side's hits fall unevenly, by shares that are rolled each round.
  A fighter's stance shifts its shares, its spite or its total.
source: '"Shares of Melee Damage for Tunnels & Trolls", by Daniel S. Wall.'
ruling: >
  The text calls the usual split proportional, but it is even. It promises five stances and lists four,
  and the fifth is playing safe. The GM decides whether players may confer before they choose.
extends: [tnt]
