format: 1
text: An even fight of about twelve rounds, with nothing but dice, adds and armor. The benchmark plays it.
rules: [tnt]
sides:
  delvers:
    - {name: Brann, weapons: [4d6], personal_adds: 13, protection: 6, attributes: {con: 22}}
    - {name: Ysolde, weapons: [3d6], personal_adds: 12, protection: 5, attributes: {con: 18}}
    - {name: Odo, weapons: [3d6], personal_adds: 9, protection: 3, attributes: {con: 15}}
    - {name: Pell, weapons: [2d6], personal_adds: 7, attributes: {con: 12}}
  foes:
    - {name: Chief, mr: 28}
    - {name: Brute, mr: 26}
    - {name: Raider, mr: 24}
    - {name: Scout, mr: 22}
