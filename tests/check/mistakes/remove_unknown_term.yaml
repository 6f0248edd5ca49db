extends: [../base.yaml]
remove:
  - stats.combat_adds.terms.luck  # error: no `luck` ... `str`
