extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      ouch: hurt(who, melee, amount = 1)  # error: `amount` ... twice
