words:
  damage_kind: [melee, missile, magic, spite, lingering]

scene:
  wounds_wait:
    text: Whether wounds are held back until the end of the round. The rules keep this up to date.
    default: no

stats:
  hit_point_pool:
    type: pool
    value: if my.rated then mr else con
  hit_points:
    stands_for: my.hit_point_pool
  pending_wounds:
    text: Damage that it has taken this round, and not yet felt.
    stored: 0
  armor_used:
    text: The hits that its armor has stopped this round.
    stored: 0
  active:
    text: Whether it is still in the action.
    value: my.hit_points > 0
  fallen: not my.active
  wounds: my.full.hit_points - my.hit_points
  wounded: my.wounds > 0
  dead:
    text: A monster dies at 0. A character lies dying from 0 to -9, and dies at -10.
    value: my.hit_points <= (if my.rated then 0 else -10)
  dying: my.hit_points <= 0 and not my.dead
  health:
    value: if my.dead then "dead" else if my.dying then "dying" else if my.active then "standing" else "away"

tables:
  dying_save_level:
    text: By hit points.
    source: One of the designer's solo adventures, so it may be special to that one.
    -3 to 0: 1
    -6 to -4: 2
    -9 to -7: 3

procedures:
  hurt:
    text: Armor comes off damage of any kind but spite, and what is left is a wound.
    inputs:
      target: creature
      amount: number
      kind: damage_kind
      attackers: {type: list of creature, default: []}
    steps:
      armor:
        ruling: Armor stops spells too. It stops its number of hits once a round, from all sources together.
        value: if kind == spite or kind == lingering then 0 else max(0, target.protection - target.armor_used)
      stopped: max(0, min(amount, armor))
      through: amount - stopped
      taken: through
      note:
        set:
          target.pending_wounds: target.pending_wounds + max(0, taken)
          target.armor_used: if scene.wounds_wait then target.armor_used + stopped else 0
        say: >
          {target} takes {taken} {kind} damage[: {amount} hit(s), less {stopped} for armor][
          ({max(0, taken + stopped - amount)} added by other rules)][
          ({max(0, amount - stopped - taken)} taken off by other rules)].
      at_once:
        when: not scene.wounds_wait and taken > 0
        do: wound(target)

  wound:
    text: Takes the damage that is pending off a creature's hit points.
    inputs:
      who: creature
    steps:
      amount: who.pending_wounds
      lose:
        set:
          who.hit_points: who.hit_points - amount
      clear:
        set:
          who.pending_wounds: 0
        say: "{who} is down to {who.hit_points} hit point(s)[{not who.active}, and is {who.health}]."

  heal:
    inputs:
      who: creature
      amount: number
    steps:
      healed: max(0, min(amount, who.wounds))
      mend:
        set:
          who.hit_points: who.hit_points + healed
        say: "{who} heals {healed}, and has {who.hit_points} hit point(s)."

  cling_to_life:
    text: A dying character lives if it makes a saving roll on STR.
    inputs:
      who: creature
    steps:
      not_dying:
        when: not who.dying
        refuse: "{who} is {who.health}, not dying."
      level: dying_save_level(ceil(who.hit_points))
      save: saving_roll(who, str, level)
      success: save.success
      die:
        when: not success
        set:
          who.hit_points: -10
        say: "{who} dies."
