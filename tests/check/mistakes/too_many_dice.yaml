extends: [../base.yaml]
formulas:
  avalanche: 10001d6  # error: 10,000 dice
