extends: [../base.yaml]
stats:
  might: my.active + 1  # error: should be a number
