extends: [../base.yaml]
abilitys:  # error: no section `abilitys` ... `abilities`
  gift: {}
