extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      total: {value: 3, by: who}  # error: `by` ... `roll`
