extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      short: who.dwarf  # error: `who has dwarf`
