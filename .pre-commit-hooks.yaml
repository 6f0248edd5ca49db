- id: trollkit-check
  name: trollkit check
  description: Looks for mistakes in rulesets and encounters.
  entry: trollkit check
  language: python
  files: \.ya?ml$
  exclude: (^|/)\.
  require_serial: true
