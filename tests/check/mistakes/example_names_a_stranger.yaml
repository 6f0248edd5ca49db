extends: [../base.yaml]
examples:
  ouch:
    creatures: [{name: Jax}]
    expect:
      jacks.level: 1  # error: `jacks`
