extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      gift: {grant: dwarf}  # error: needs `to`
