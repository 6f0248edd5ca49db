add:
  words.pool: [str]

remove:
  - procedures.cast.steps.save

change:
  stats.magic_pool: str
  stats.resists: no
  procedures.cast.steps.success: yes
  formulas.int_needed: 8 + 2 * level
  formulas.dex_needed: 7 + level
  stats.spell_cost: inherited + max(0, level - my.level)
  stats.can_cast:
    ruling: A caster may spend its last STR, and die of it, but never declares that in a fight.
    inputs:
      spell: spell
    value: inherited and my.can_afford(my.spell_cost(spell) + 1)
  spells.take_that_you_fiend.range: 250
  spells.take_that_you_fiend.effect.steps.damage: caster.int * (1 + extra_levels)
