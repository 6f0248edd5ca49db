extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      boost:
        set:
          who.combat_adds: 5  # error: can't be set ... modifier
