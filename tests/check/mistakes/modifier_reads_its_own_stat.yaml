extends: [../base.yaml]
abilities:
  gift:
    modify:
      combat_adds: {add: my.combat_adds / 2}  # error: combat_adds ... itself
