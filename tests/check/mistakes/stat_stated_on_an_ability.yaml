extends: [../base.yaml]
abilities:
  tough:
    con: 5  # error: `con` means nothing here ... modify
