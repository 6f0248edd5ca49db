rules: [../base.yaml]
sides:
  delvers:
    - level: 2  # error: needs a `name`
