extends: [../base.yaml]
formulas:
  half: flor(7 / 2)  # error: `flor` ... `floor`
