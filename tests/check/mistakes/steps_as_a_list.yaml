extends: [../base.yaml]
procedures:
  go:
    steps:
      - die: 2d6  # error: named entries ... without dashes
