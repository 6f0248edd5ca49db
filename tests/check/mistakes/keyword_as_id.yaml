extends: [../base.yaml]
formulas:
  if: 3  # error: `if`
