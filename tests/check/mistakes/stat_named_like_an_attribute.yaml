extends: [../base.yaml]
stats:
  str: 3  # error: `str`
