extends: [../base.yaml]
stats:
  might: str + 1  # error: `my.str`
