extends: [../base.yaml]
weapons:
  club: {name: Club}  # error: needs `dice`
