rules: [../base.yaml]
sides:
  delvers:
    name: Jax  # error: should be a list ... dash
