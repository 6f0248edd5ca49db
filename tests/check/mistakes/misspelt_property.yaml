extends: [../base.yaml]
weapons:
  club: {dise: 2d6}  # error: `dise` ... `dice`
