extends: [../base.yaml]
abilities:
  gift:
    modify:
      combat_adds: 2  # error: add: 2
