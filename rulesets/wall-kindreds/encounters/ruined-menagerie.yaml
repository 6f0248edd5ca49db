format: 1
text: All seven kindreds meet in a ruined city, among its graves.
rules: [wall-kindreds]
scene: {light: bright, surroundings: city, near_graves: yes}
sides:
  delvers:
    - name: Skitter
      kindred: viglili
      class: warrior
      attributes: {str: 13, con: 16, dex: 32, spd: 14, int: 10, wiz: 2, lk: 15, chr: 12}
    - name: Orsa
      kindred: riaspa
      class: warrior
      attributes: {str: 21, con: 24, dex: 13, spd: 11, int: 12, wiz: 16, lk: 14, chr: 24}
      weapons: [great_axe]
      armor: [mail]
      malaise: 2
    - name: Quoin
      kindred: volozule
      class: wizard
      attributes: {str: 8, con: 14, dex: 9, spd: 12, int: 26, wiz: 22, lk: 13, chr: 10}
      weapons: [magic_staff]
      armor: [leather]
      spells: [take_that_you_fiend]
    - name: Lintel
      kindred: volozule
      class: warrior
      attributes: {str: 34, con: 18, dex: 12, spd: 14, int: 20, wiz: 15, lk: 19, chr: 9}
      weapons: [broadsword]
      armor: [scale]
  foes:
    - {monster: riaspa}
    - {monster: devil_dog}
    - {monster: draugr}
    - {monster: vox_hound}
    - {monster: mucky_loon}
