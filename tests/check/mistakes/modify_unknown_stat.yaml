extends: [../base.yaml]
abilities:
  gift:
    modify:
      combat_ads: {add: 1}  # error: no stat `combat_ads` ... `combat_adds`
