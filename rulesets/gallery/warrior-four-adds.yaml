format: 1
name: warrior-four-adds
text: A warrior gets four adds for each level.
source: http://sbrpg20.blogspot.com/p/house-rules.html
extends: [tnt]

change:
  abilities.weapon_training.modify:
    combat_adds: {add: 4 * my.level}

examples:
  four_adds_a_level:
    creatures:
      - {name: Ash, class: warrior, level: 3, weapons: [4d6], personal_adds: 5}
    expect:
      ash.combat_dice + ash.combat_adds: 4d6+17
