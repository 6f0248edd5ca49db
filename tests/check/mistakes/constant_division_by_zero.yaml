extends: [../base.yaml]
formulas:
  broken: 1 / 0  # error: divides by zero
