extends: [../base.yaml]
formulas:
  d20: 3  # error: `d20`
