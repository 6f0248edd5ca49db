extends: [../base.yaml]
stats:
  might: {value: 1, stored: 2}  # error: `value` ... `stored`
