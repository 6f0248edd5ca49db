format: 1
name: warrior-settled
text: >
  Two warrior bonuses that clash, and the change that settles it.
  To see the clash, run: trollkit test warrior-four-adds warrior-dice
source: Our own compromise between its two parents.
extends: [warrior-four-adds, warrior-dice]

# Both parents write this path, so this ruleset must say what it wants there.
change:
  abilities.weapon_training.modify:
    combat_adds: {add: 2 * my.level}
    combat_dice: {add: (floor(my.level / 2))d6}

examples:
  half_of_each:
    creatures:
      - {name: Ash, class: warrior, level: 3, weapons: [4d6], personal_adds: 5}
    expect:
      ash.combat_dice + ash.combat_adds: 5d6+11
