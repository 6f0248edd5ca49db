extends: [../base.yaml]
time:
  turn: 5 ronds  # error: `ronds` ... `round`
