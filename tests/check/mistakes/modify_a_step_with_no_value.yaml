extends: [../base.yaml]
abilities:
  gift:
    modify:
      hurt.lose: {as: target, add: 1}  # error: no value to change ... `react`
