extends: [../base.yaml]
formulas:
  hard: save_target(1, 2)  # error: `save_target` ... 1 input
