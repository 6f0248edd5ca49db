format: 1
name: warrior-weapon-talent
text: A warrior gets a die with its weapon, and one more for each level that it has wielded it.
source: http://alchemygaming.blogspot.com/2013/05/further-thoughts-on-combat.html
extends: [tnt]

stats:
  levels_with_weapon: {stored: 0}

change:
  abilities.weapon_training.modify:
    combat_dice: {add: (1 + my.levels_with_weapon)d6}

examples:
  a_familiar_weapon:
    creatures:
      - {name: Ash, class: warrior, level: 3, weapons: [4d6], personal_adds: 5, levels_with_weapon: 2}
    expect:
      ash.combat_dice + ash.combat_adds: 7d6+5
