extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      loss: {revoke: nothing, from: who}  # error: nothing
