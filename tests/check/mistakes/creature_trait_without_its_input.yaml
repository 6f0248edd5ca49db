rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      abilities: [acid]  # error: needs `strength`
