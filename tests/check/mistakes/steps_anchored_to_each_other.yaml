extends: [../base.yaml]
add:
  procedures.hurt.steps.one: {after: two, value: 1}  # error: only by each other
  procedures.hurt.steps.two: {after: one, value: 2}
