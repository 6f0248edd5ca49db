extends: [../base.yaml]
options:
  gritty: truth  # error: needs a `default`
