extends: [../base.yaml]
abilities:
  gift:
    modify:
      combat_adds: {when: my.active}  # error: changes nothing
