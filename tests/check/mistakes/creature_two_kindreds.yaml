rules: [../base.yaml]
sides:
  delvers:
    - name: Jax
      kindred: [dwarf, elf]  # error: only one kindred
