rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      attributes: {str: twelve}  # error: `twelve` ... number
