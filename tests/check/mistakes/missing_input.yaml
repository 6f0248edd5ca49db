extends: [../base.yaml]
formulas:
  hard: save_target()  # error: needs `level`
