extends: [tnt7]  # error: no ruleset `tnt7` ... `tnt`
