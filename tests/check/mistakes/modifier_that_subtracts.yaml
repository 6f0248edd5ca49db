extends: [../base.yaml]
abilities:
  gift:
    modify:
      combat_adds: {subtract: 2}  # error: `subtract` means nothing ... `add`
