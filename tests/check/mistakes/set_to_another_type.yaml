extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      boost:
        set:
          who.level: yes  # error: should be a number
