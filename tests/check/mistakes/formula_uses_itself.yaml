extends: [../base.yaml]
formulas:
  again: again + 1  # error: circle ... formulas.again
