rules: [../base.yaml]
scene: {lite: dark}  # error: `lite` ... `light`
sides: {delvers: [{name: Jax}]}
