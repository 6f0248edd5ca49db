extends: [../base.yaml]
sheet: [levl]  # error: `levl` ... `level`
