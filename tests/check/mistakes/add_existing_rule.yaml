extends: [../base.yaml]
add:
  formulas.save_target: 10  # error: exists already ... `change`
