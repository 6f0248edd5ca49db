extends: [../base.yaml]
formulas:
  2nd_wind: 3  # error: `2nd_wind`
