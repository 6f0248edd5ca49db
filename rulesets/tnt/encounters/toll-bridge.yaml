format: 1
text: Three sides want one bridge, and the hounds breathe fire.
rules: [tnt]
scene: {light: sunlight, distance: 40}
sides:
  travellers:
    - name: Roland
      class: warrior
      attributes: {str: 19, con: 17, dex: 15, spd: 13, int: 9, wiz: 7, lk: 14, chr: 12}
      weapons: [sabre]
      armor: [leather, buckler]
    - name: Maud
      class: paragon
      attributes: {str: 16, con: 14, dex: 15, spd: 12, int: 15, wiz: 16, lk: 13, chr: 13}
      current: {con: 11}
      weapons: [falchion]
      armor: [scale]
  orcs:
    - {name: Orc, monster: toll_orc, count: 2}
  hounds:
    - {name: Hound, monster: cinder_hound}
    - {name: Pup, monster: cinder_hound, mr: 22}
