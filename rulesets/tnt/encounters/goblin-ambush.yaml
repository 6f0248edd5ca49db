format: 1
text: A warrior, an archer and a wizard meet goblins in the dark.
rules: [tnt]
sides:
  delvers:
    - name: Jax
      kindred: dwarf
      class: warrior
      attributes: {str: 22, con: 24, dex: 13, spd: 9, int: 10, wiz: 8, lk: 7, chr: 11}
      weapons: [broadsword]
      armor: [leather]
    - name: Tansy
      kindred: hobb
      class: rogue
      attributes: {str: 8, con: 20, dex: 18, spd: 12, int: 12, wiz: 9, lk: 17, chr: 10}
      weapons: [sling]
      talents: [roguery(bonus = 3)]
    - name: Ilmar
      kindred: elf
      class: wizard
      attributes: {str: 9, con: 9, dex: 12, spd: 11, int: 18, wiz: 20, lk: 14, chr: 16}
      weapons: [magic_staff]
      spells: [take_that_you_fiend]
  goblins:
    - {name: Chief, monster: gutter_chief}
    - {name: Goblin, monster: gutter_goblin, count: 3}
