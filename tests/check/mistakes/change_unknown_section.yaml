extends: [../base.yaml]
change:
  formula.save_target: 10  # error: no section `formula` ... `formulas`
