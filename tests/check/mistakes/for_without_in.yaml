extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      each: {for: scene.creatures, value: 1}  # error: `who in fighters`
