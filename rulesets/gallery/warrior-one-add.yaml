format: 1
name: warrior-one-add
text: A warrior gets one add for each level. This is the official rule, so it needs no change. It is here to stand beside the other three.
source: http://danhemsgamingblog.blogspot.com/2010/01/level-and-attribute-advancement.html
extends: [tnt]

examples:
  one_add_a_level:
    creatures:
      - {name: Ash, class: warrior, level: 3, weapons: [4d6], personal_adds: 5}
    expect:
      ash.combat_dice + ash.combat_adds: 4d6+8
