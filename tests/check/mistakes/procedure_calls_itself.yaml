extends: [../base.yaml]
procedures:
  go:  # error: circle ... procedures.go
    inputs: {who: creature}
    steps:
      again: go(who)
