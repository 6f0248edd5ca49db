extends: [../base.yaml]
formulas:
  save_target: 10  # error: exists already ... `change`
