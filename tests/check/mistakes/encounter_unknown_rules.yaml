rules: [house-rules]  # error: no ruleset `house-rules`
sides: {delvers: [{name: Jax}]}
