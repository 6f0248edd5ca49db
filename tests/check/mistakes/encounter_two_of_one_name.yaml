rules: [../base.yaml]
sides:
  delvers: [{name: Jax}]
  foes: [{name: jax}]  # error: two creatures named ... `count`
