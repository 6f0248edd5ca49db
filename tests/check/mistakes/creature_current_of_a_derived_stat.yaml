rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      current: {combat_adds: 3}  # error: no current value
