extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      again: {while: who.active, value: 1}  # error: `repeat`
