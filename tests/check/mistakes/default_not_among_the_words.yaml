extends: [../base.yaml]
options:
  pace: {one_of: [slow, fast], default: quick}  # error: `quick` ... `fast`
