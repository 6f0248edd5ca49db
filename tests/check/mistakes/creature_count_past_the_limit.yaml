rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      count: 1001  # error: 1,000 creatures
