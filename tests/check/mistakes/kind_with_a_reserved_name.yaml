extends: [../base.yaml]
kinds:
  formulas: {}  # error: `formulas`
