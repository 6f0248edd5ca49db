rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      weapon: broadsword  # error: `weapons`
