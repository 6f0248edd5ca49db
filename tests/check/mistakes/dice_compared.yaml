extends: [../base.yaml]
formulas:
  lucky: 2d6 > 7  # error: dice ... `roll`
