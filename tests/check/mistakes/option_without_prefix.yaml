extends: [../base.yaml]
formulas:
  way: rounding  # error: `options.rounding`
