format: 1
text: Four delvers each take a different stance against an ogre and its wolves.
rules: [damage-shares]
sides:
  delvers:
    - name: Brann
      class: warrior
      attributes: {str: 24, con: 22, dex: 12, spd: 10, int: 9, wiz: 7, lk: 13, chr: 10}
      weapons: [broadsword]
      armor: [leather, heater_shield]
      choices: {stance: defending, stance_target: Pell}
    - name: Ysolde
      class: warrior
      attributes: {str: 17, con: 18, dex: 16, spd: 14, int: 11, wiz: 9, lk: 12, chr: 13}
      weapons: [falchion]
      armor: [scale]
      choices: {stance: targeting, stance_target: Ogre}
    - name: Odo
      class: warrior
      attributes: {str: 21, con: 16, dex: 11, spd: 12, int: 8, wiz: 6, lk: 15, chr: 9}
      weapons: [great_axe]
      armor: [leather]
      choices: {stance: reckless}
    - name: Pell
      attributes: {str: 10, con: 11, dex: 15, spd: 13, int: 13, wiz: 10, lk: 16, chr: 14}
      weapons: [dirk]
      choices: {stance: playing_safe}
  foes:
    - {name: Ogre, monster: quarry_ogre}
    - {name: Wolf, monster: gloom_wolf, mr: 32, count: 2}
