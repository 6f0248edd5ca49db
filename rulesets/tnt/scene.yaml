# Facts about the place, and who is in it. An encounter states facts under `scene`.

scene:
  light:
    one_of: [dark, dim, bright, sunlight]
    default: dim
  distance:
    text: Feet between the sides, for missiles.
    default: 20

formulas:
  standing:
    text: Everyone who is still in the action.
    value: c for c in scene.creatures if c.active
  standing_sides: distinct(c.side for c in scene.creatures if c.active)

stats:
  allies: c for c in scene.creatures if c.side == my.side and c != my and c.active
  enemies: c for c in scene.creatures if c.side != my.side and c.active
