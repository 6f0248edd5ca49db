extends: [../base.yaml]
abilities:
  gift:
    modify:
      hurt.takn: {as: target, add: 1}  # error: no step `takn` ... `taken`
