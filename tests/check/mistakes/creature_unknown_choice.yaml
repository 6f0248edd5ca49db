rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      choices: {fo: Jax}  # error: `fo` ... `foe`
