extends: [../base.yaml]
stats:
  might: if my.active then 1 else "none"  # error: number ... text
