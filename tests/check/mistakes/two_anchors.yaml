extends: [../base.yaml]
add:
  procedures.hurt.steps.extra: {after: taken, before: lose, value: 1}  # error: not both
