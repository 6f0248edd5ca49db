extends: [../base.yaml]
change:
  - formulas.save_target: 10  # error: named entries ... without dashes
