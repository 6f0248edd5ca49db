extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      die: 2d6
      total: die.total  # error: `roll` step
