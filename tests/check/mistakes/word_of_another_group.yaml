extends: [../base.yaml]
formulas:
  gloomy: scene.light == spite  # error: never be equal
