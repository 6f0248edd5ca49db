words:
  purpose: [saving, melee, missile, magic]

formulas:
  daro:
    text: Doubles add and roll over.
    value: roll_over(2d6)
  taro:
    text: Triples add and roll over.
    value: roll_over(3d6)

procedures:
  # Every roll that a creature makes in play goes through here, so one hook can reach them all.
  throw:
    inputs:
      who: creature
      dice: dice
      purpose: purpose
      needed:
        text: The total that would succeed, if there is one.
        type: optional number
    steps:
      thrown:
        roll: dice
        by: who
      faces: thrown.faces
      total: sum(faces) + dice.plus
      shift: total - sum(faces) - dice.plus
      tell:
        when: shift != 0
        say: "{who} has [{shift > 0}+]{shift} on this roll:"
