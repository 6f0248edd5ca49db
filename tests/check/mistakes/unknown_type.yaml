extends: [../base.yaml]
formulas:
  twice:
    inputs: {n: numbr}  # error: `numbr` is not a type ... `number`
    value: 2 * n
