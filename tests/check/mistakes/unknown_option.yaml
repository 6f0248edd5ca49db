extends: [../base.yaml]
formulas:
  way: options.roundng  # error: no `roundng` ... `rounding`
