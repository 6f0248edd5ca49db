extends: [../base.yaml]
formulas:
  factor: 1,5  # error: `1.5`
