extends: [../base.yaml]
procedures:
  go:
    inputs: {who: creature}
    steps:
      tell:
        say: The blow hits {woh}.  # error: `woh` ... `who`
