rules: [../base.yaml]
sides:
  us:
    - {name: GM}  # error: game master
