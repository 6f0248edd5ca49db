options:
  save_ap_counts_attribute:
    ruling: A saving roll earns its dice times its level. With `yes`, it earns dice and attribute times its level.
    default: no
  raise_imported_saves:
    ruling: >
      A roll from a published adventure keeps its level, though that is 5 easier here.
      With `yes`, a roll that is tagged `imported` goes up a level. Target numbers never change.
    default: no

change:
  formulas.save_target: 10 + 5 * level
  options.save_adds_level:
    text: Whether a creature adds its level to its saving rolls.
    ruling: No, since the author's own example leaves it out.
    default: no

add:
  procedures.saving_roll.steps.fumble.ruling: >
    A 1 and a 2 fail only on the first throw. After doubles they count as 3, as the author prefers.
  words.tag: [imported]
  procedures.saving_roll.steps.imported_level:
    before: goal
    when: options.raise_imported_saves and imported in tags
    set:
      level: level + 1
  procedures.saving_roll.steps.attribute_experience:
    after: experience
    when: options.save_ap_counts_attribute and not target exists
    set:
      experience: experience + score * level
