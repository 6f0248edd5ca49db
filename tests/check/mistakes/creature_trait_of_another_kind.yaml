rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      weapons: [dwarf]  # error: `weapons` ... `kindreds`
