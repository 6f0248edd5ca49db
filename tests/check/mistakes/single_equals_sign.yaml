extends: [../base.yaml]
formulas:
  gloomy: scene.light = dark  # error: `==`
