extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      total: bonus + 1  # error: `bonus` ... above
      bonus: 2
