extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      pick: {choose: 3, by: who}  # error: picks from a list
