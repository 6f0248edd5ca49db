extends: [../base.yaml]
formulas:
  gold: 3d6 * 10  # error: can't be multiplied ... `roll`
