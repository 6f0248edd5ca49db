extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      cheer: {when: who.level, say: Hooray}  # error: a number
