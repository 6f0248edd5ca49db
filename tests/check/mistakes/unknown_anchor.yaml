extends: [../base.yaml]
add:
  procedures.hurt.steps.extra:
    after: takn  # error: no step `takn` ... `taken`
    value: 1
