rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      level: 3rd  # error: not a number ... `3`
