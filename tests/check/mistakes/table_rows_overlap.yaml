extends: [../base.yaml]
tables:
  share:
    1-3: 1
    3-6: 2  # error: overlap
