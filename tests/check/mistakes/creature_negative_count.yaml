rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      count: -1  # error: whole number
