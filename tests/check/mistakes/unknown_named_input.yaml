extends: [../base.yaml]
formulas:
  hard: save_target(levl = 2)  # error: `levl` ... `level`
