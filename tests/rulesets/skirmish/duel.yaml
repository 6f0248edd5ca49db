format: 1
rules: [.]
sides:
  watch:
    - {name: Guard, attributes: {might: 2}, health: 10, weapon: 1d8}
  thieves:
    - {name: Cutpurse, attributes: {agility: 3}, health: 6}
