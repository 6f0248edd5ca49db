extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      die:
        rol: 2d6  # error: `rol` means nothing ... `roll`
