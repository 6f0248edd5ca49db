rules: [../base.yaml]
options: {rounding: sideways}  # error: `sideways` ... `up`
sides: {delvers: [{name: Jax}]}
