extends: [../base.yaml]
change:
  formulas.save_targt: 10  # error: no `save_targt` ... `save_target`
