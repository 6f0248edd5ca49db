extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      gift: {grant: nothing, to: who}  # error: nothing
