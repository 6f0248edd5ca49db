rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      attributes: {stg: 12}  # error: no stat `stg` ... Did you mean
