extends: [../base.yaml]
abilities:
  echo: {abilities: [echo]}  # error: echo ... itself
