options:
  round_limit:
    text: A fight that lasts this many rounds is a draw.
    default: 100

scene:
  round:
    text: How many rounds have been fought. The rules keep this up to date.
    default: 0
  in_combat:
    text: Whether a round is being fought. The rules keep this up to date.
    default: no

procedures:
  fight:
    text: Fights round after round, until only one side has anyone standing.
    ruling: If the last of every side fall together, it is a draw.
    inputs:
      round_limit: {default: options.round_limit}
    steps:
      starters: standing
      line_up:
        for: side in standing_sides
        heading: "{side}:"
        steps:
          members:
            for: who in starters
            when: who.side == side
            say: >
              {who}: {who.hit_points} hit point(s)[, {who.combat_dice}][
              {signed(who.combat_adds)} adds][, protection {who.protection}]
      battle:
        repeat: round_limit
        while: count(standing_sides) > 1
        heading: Round {scene.round + 1}
        do: combat_round()
      rounds: count(battle)
      winner: if count(standing_sides) == 1 then first(standing_sides)
      outcome:
        heading: After {rounds} round(s)
        steps:
          victory:
            when: winner exists
            say: "Victory: {winner}."
          draw:
            when: not winner exists
            say: Nobody has won.
          survivors:
            for: who in scene.creatures
            say: "{who} is {who.health}, with {who.hit_points} of {who.full.hit_points} hit point(s)."
      defeated: c for c in starters if c.side != winner and c.hit_points <= 0
      experience:
        when: winner exists
        do: reward(standing, defeated)

  next_round:
    text: One round of a fight that is played a round at a time, as `round` does at the table.
    steps:
      going_on: count(standing_sides) > 1
      over:
        when: not going_on
        say: The fight is over.
      battle:
        when: going_on
        heading: Round {scene.round + 1}
        do: combat_round()
      winner: if going_on and count(standing_sides) == 1 then first(standing_sides)
      victory:
        when: winner exists
        say: "Victory: {winner}."
      defeated: c for c in scene.creatures if c.side != winner and c.hit_points <= 0
      experience:
        when: winner exists
        do: reward(standing, defeated)

  combat_round:
    text: Spells come first, and then missiles. Each side adds up its rolls, and the losers take the difference.
    ruling: Everyone who stands at the start of a round acts in it, and wounds land together at its end.
    steps:
      fighters: standing
      begin:
        set:
          scene.round: scene.round + 1
          scene.in_combat: yes
          scene.wounds_wait: yes
      plans:
        text: Everyone decides in secret.
        for: who in fighters
        do: declare(who)
      reveal:
        for: plan in plans
        do: commit(plan)
      spells:
        for: who in fighters
        when: who.acts_in == magic
        do: who.action.effect(who.target)
      missiles:
        for: who in fighters
        when: who.acts_in == missile
        do: who.action.effect(who.target)
      attacks:
        for: who in fighters
        when: who.in_melee
        do: attack(who)
      totals:
        for: side in distinct(c.side for c in fighters)
        do: side_total(side, fighters, attacks)
      result:
        for: ours in totals
        when: any(t.total > ours.total for t in totals)
        say: >
          {strongest_rival(ours, totals).side} beat {ours.side} by {strongest_rival(ours, totals).total - ours.total}.
      losses:
        for: ours in totals
        when: count(totals) > 1
        do: share_out(ours, totals)
      wounds:
        for: who in scene.creatures
        when: who.pending_wounds > 0
        do: wound(who)
      settle:
        set:
          scene.wounds_wait: no
      clock:
        pass: 1 round
      end:
        set:
          scene.in_combat: no
