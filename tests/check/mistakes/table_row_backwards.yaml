extends: [../base.yaml]
tables:
  share:
    6-1: 1  # error: backwards ... `1 to 6`
