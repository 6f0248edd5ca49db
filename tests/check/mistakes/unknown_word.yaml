extends: [../base.yaml]
formulas:
  gloomy: scene.light == drak  # error: `drak` ... `dark`
