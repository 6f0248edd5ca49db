# The rules that the files in mistakes/ get wrong.
format: 1
options:
  rounding: {one_of: [up, down], default: up}
scene:
  light: {one_of: [dark, bright], default: dark}
time:
  round: {}
words:
  damage_kind: [melee, spite]
formulas:
  save_target:
    inputs: {level: number}
    value: 15 + 5 * level
attributes:
  str: {name: Strength, aliases: [ST]}
  con: {}
stats:
  level: {stored: 1}
  combat_adds:
    terms: {str: my.str - 12, level: my.level}
  active: my.con > 0
kinds:
  kindreds: {at_most_one: yes}
  abilities: {singular: ability}
  weapons:
    properties: {dice: dice}
kindreds:
  dwarf: {}
  elf: {}
abilities:
  acid:
    inputs: {strength: number}
weapons:
  broadsword: {dice: 3d6+4}
procedures:
  hurt:
    inputs: {target: creature, amount: number, kind: damage_kind}
    steps:
      taken: amount
      lose:
        set: {target.con: target.con - taken}
  declare:
    inputs: {who: creature}
    steps:
      foe: {choose: scene.creatures, by: who}
