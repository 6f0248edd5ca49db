extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      die: {roll: 2d6}
      total: die + 1  # error: total
