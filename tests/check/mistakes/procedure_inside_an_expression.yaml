extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      twice: 2 * hurt(who, 1, melee)  # error: `hurt` ... step
