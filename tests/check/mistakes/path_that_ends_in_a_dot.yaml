extends: [../base.yaml]
add:
  attributes.: 1  # error: missing
