extends: [../base.yaml]
stats:
  one: my.two  # error: one ... two
  two: my.one
