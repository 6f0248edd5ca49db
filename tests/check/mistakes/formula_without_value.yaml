extends: [../base.yaml]
formulas:
  twice:  # error: `value`
    inputs: {n: number}
