extends: [../base.yaml]
change:
  formulas.save_target:  # error: This has no value
