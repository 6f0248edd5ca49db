extends: [../base.yaml]
examples:
  idle:  # error: expects nothing
    do: save_target(1)
