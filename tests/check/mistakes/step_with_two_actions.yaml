extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      die: {roll: 2d6, value: 3}  # error: `value` ... `roll`
