format: 1
name: warrior-dice
text: A warrior gets a die for each level, and no extra adds.
source: http://members.tripod.com/~weedn/add-rules.html
extends: [tnt]

change:
  abilities.weapon_training.modify:
    combat_dice: {add: (my.level)d6}

examples:
  a_die_a_level:
    creatures:
      - {name: Ash, class: warrior, level: 3, weapons: [4d6], personal_adds: 5}
    expect:
      ash.combat_dice + ash.combat_adds: 7d6+5
