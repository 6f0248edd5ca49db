tables:
  range_level:
    text: The level of the DEX saving roll to hit, by feet.
    0: 1
    1-29: 2
    30-99: 3
    100-299: 4
    300+: 5

stats:
  missile_adds: my.combat_adds

everyone: [shoot]

actions:
  shoot:
    text: Uses the first missile weapon listed. A fighter that is left to itself shoots if it has no other weapon.
    phase: missile
    allowed: any(w.ranged for w in my.usable_weapons)
    appeal: if count(my.melee_weapons) == 0 then 2 else 0
    targets: c for c in my.enemies by not c.exposed
    effect:
      steps:
        weapon: first(my.missile_weapons)
        shot:
          when: target exists and weapon exists
          heading: "{my} shoots at {target} ({weapon})."
          do: shoot_at(my, target, weapon.dice, my.missile_adds)

procedures:
  shoot_at:
    ruling: >
      A hit counts in the side's total and lands on its target, whoever wins the round. A miss adds nothing.
      Sixes on the weapon's dice are spite.
    inputs:
      who: creature
      target: creature
      dice: dice
      adds: {default: 0}
      level:
        text: Raise it for a small or fast target, and lower it for a large one.
        default: range_level(floor(scene.distance))
    steps:
      save: saving_roll(who, dex, level, tags = shooting)
      hit: save.success
      roll:
        when: hit
        do: throw(who, dice, missile)
      spite: if hit then count_of(6, roll.faces) * who.spite_per_six else 0
      damage: if roll exists then max(0, roll.total + adds) else 0
      tell:
        when: roll exists
        say: "{who} rolls {dice}: {roll.total} ({roll.faces})[ {signed(adds)} adds = {damage}][, with {spite} spite]."
      land:
        when: hit
        do: direct_hit(who, target, damage, missile)
      sting:
        when: spite > 0
        do: deal_spite(who, spite)

  direct_hit:
    text: A missile or an attack spell lands, and counts toward its maker's side.
    inputs:
      who: creature
      target: creature
      amount: number
      kind: damage_kind
    steps:
      tally:
        when: target.side != who.side
        set:
          who.direct_damage: who.direct_damage + amount
      land: hurt(target, amount, kind, who)
