rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      kindred: dwarv  # error: no kindred `dwarv` ... `dwarf`
