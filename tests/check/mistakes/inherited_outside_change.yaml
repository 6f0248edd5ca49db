extends: [../base.yaml]
formulas:
  bonus: inherited + 1  # error: `inherited` ... `change`
