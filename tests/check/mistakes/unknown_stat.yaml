extends: [../base.yaml]
stats:
  might: my.combat_ads + 1  # error: no stat `combat_ads` ... `combat_adds`
