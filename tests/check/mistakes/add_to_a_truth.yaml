extends: [../base.yaml]
abilities:
  gift:
    modify:
      active: {add: 1}  # error: `add` can't change it ... `set`
