rules: [../base.yaml]
sids:  # error: `sids` ... `sides`
  delvers: [{name: Jax}]
