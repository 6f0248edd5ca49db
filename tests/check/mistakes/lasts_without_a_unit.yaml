extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      gift: {grant: dwarf, to: who, lasts: 3}  # error: unit
