kinds:
  spells:
    properties:
      level: number
      cost: number
      range:
        text: In feet, for the GM to judge.
        type: optional number
      cast_on:
        one_of: [foe, friend, oneself]
        default: oneself
      appeal:
        text: A caster that is left to itself casts the spell with the most appeal, if that is more than 1.
        default: 0
      effect:
        type: procedure
        inputs:
          caster: creature
          target: creature
          extra_levels:
            text: How many levels it was powered up.
            type: number

formulas:
  casting_minimum:
    text: The INT and the DEX that a spell of this level needs.
    ruling: Levels 1, 2 and 13 are confirmed, and this formula fits all three.
    inputs:
      level: number
    value: 9 + level * (level + 1) / 2
  int_needed:
    inputs:
      level: number
    value: casting_minimum(level)
  dex_needed:
    inputs:
      level: number
    value: casting_minimum(level)
  doubled:
    text: Most effects double with each level that a spell is powered up.
    inputs:
      amount: number
      extra_levels: number
    value: amount * power(2, extra_levels)

stats:
  magic_pool:
    type: pool
    value: wiz
  magic_points:
    stands_for: my.magic_pool
  may_cast: yes
  known_spells: my.spells
  caster: my.may_cast and count(my.known_spells) > 0
  casting_int: my.int otherwise 0
  casting_dex: my.dex otherwise 0
  spell_discount:
    inputs:
      level: number
    value: 0
  spell_cost:
    text: Each level of powering up adds the base cost again. No discount brings a cost below 1.
    inputs:
      spell: spell
      level: {default: spell.level}
    value: max(min(1, spell.cost), spell.cost * (1 + level - spell.level) - my.spell_discount(level))
  meets_minimum:
    inputs:
      level: number
    value: my.casting_int >= int_needed(level) and my.casting_dex >= dex_needed(level)
  can_afford:
    inputs:
      cost: number
    value: cost <= (my.magic_points otherwise 0)
  can_cast:
    inputs:
      spell: spell
    value: my.may_cast and my.meets_minimum(spell.level) and my.can_afford(my.spell_cost(spell))
  resists:
    text: A creature with more WIZ than the caster is not affected.
    inputs:
      caster: creature
    value: (my.wiz otherwise 0) > (caster.wiz otherwise 0)
  castable_spells: s for s in my.known_spells if my.can_cast(s)
  favourite_spell:
    text: A caster that is left to itself picks only among the spells that are listed on it.
    value: first(s for s in my.spells if my.can_cast(s) by -s.appeal)
  foes:
    text: Its enemies, with those who would resist its spells last.
    value: c for c in my.enemies by c.resists(my)
  friends:
    text: Itself and its allies, with the worst wounded first.
    value: c for c in list(my) + my.allies by -c.wounds
  spell_targets:
    inputs:
      spell: spell
    value: if spell.cast_on == foe then my.foes else if spell.cast_on == friend then my.friends else list(my)

everyone: [cast_spell, magic_recovery]

actions:
  cast_spell:
    phase: magic
    allowed: any(my.can_cast(s) for s in my.known_spells)
    appeal: my.favourite_spell.appeal otherwise 0
    effect:
      steps:
        casting:
          text: An enemy's spell may have drained the caster since it declared this one.
          when: target exists and my.can_cast(my.spell)
          heading: "{my} casts {my.spell}[{target != my} at {target}]."
          do: cast(my, my.spell, target)

abilities:
  magic_recovery:
    text: One spent point comes back each turn, except in combat.
    react:
      recover:
        every: turn
        when: my.resting and my.magic_points exists and my.magic_points < my.full.magic_points
        steps:
          gain:
            set:
              my.magic_points: my.magic_points + 1

procedures:
  cast:
    text: Casts a spell, at its own level or powered up to a higher one.
    inputs:
      who: creature
      spell: spell
      target: {type: creature, default: who}
      level: {default: spell.level}
    steps:
      no_magic:
        when: not who.may_cast
        refuse: "{who} can't cast spells."
      unknown:
        when: spell not in who.known_spells
        refuse: "{who} does not know {spell}."
      too_low:
        when: level < spell.level
        refuse: "{spell} is a level {spell.level} spell, and can't be cast at level {level}."
      too_hard:
        when: not who.meets_minimum(level)
        refuse: "{who} needs INT {int_needed(level)} and DEX {dex_needed(level)} to cast at level {level}."
      resisted: target.resists(who)
      cost: who.spell_cost(spell, level)
      pay:
        ruling: A casting that fails is paid for too; unconfirmed.
        do: spend_magic(who, cost)
      save: saving_roll(who, int, level, tags = casting)
      success: save.success
      learn:
        ruling: One adventure point for each point spent; unconfirmed.
        set:
          who.ap: who.ap + cost
      resistance:
        ruling: The target loses as many points as the spell cost; unconfirmed.
        when: success and resisted
        set:
          target.magic_points: max(0, (target.magic_points otherwise 0) - cost)
        say: "{target} has more WIZ than {who}, and is not affected."
      result:
        when: success and not resisted
        do: affect(spell, who, target, level - spell.level)

  spend_magic:
    inputs:
      who: creature
      amount: number
    steps:
      too_little:
        when: not who.can_afford(amount)
        refuse: "{who} has {who.magic_points otherwise 0} {who.magic_pool}, and that takes {amount}."
      pay:
        when: amount > 0
        set:
          who.magic_points: who.magic_points - amount
        say: "{who} spends {amount} {who.magic_pool}, and has {who.magic_points} left."

  affect:
    text: A spell takes effect, however it came about.
    inputs:
      spell: spell
      caster: creature
      target: creature
      extra_levels: {default: 0}
    steps:
      result: spell.effect(caster, target, extra_levels)
