extends: [../base.yaml]
formulas:
  might: my.str  # error: no `my` ... input
