format: 1
name: skirmish
text: A tiny game that owes nothing to tnt. Fighters take turns in initiative order, and roll a d20 to hit.

attributes:
  might: {stored: 0}
  agility: {stored: 0}

stats:
  health: {stored: 8}
  defence: 10 + my.agility
  initiative: {stored: 0}
  weapon: {stored: 1d4}
  up: my.health > 0
  foes: c for c in scene.creatures if c.up and c.side != my.side by c.health

sheet: [health, defence, weapon]

formulas:
  sides_left: distinct(c.side for c in scene.creatures if c.up)

procedures:
  fight:
    inputs:
      round_limit: {default: 50}
    steps:
      initiative:
        for: who in scene.creatures
        steps:
          die: {roll: 1d20, by: who}
          note:
            set:
              who.initiative: die.total + who.agility
      order: c for c in scene.creatures by -c.initiative
      battle:
        repeat: round_limit
        while: count(sides_left) > 1
        heading: A new round
        steps:
          turns:
            for: who in order
            when: who.up and count(who.foes) > 0
            do: swing(who)
      rounds: count(battle)
      winner: if count(sides_left) == 1 then first(sides_left)

  swing:
    inputs:
      who: creature
    steps:
      foe: {choose: who.foes, by: who}
      die: {roll: 1d20, by: who}
      hit:
        value: die.total == 20 or die.total + who.might >= foe.defence
        say: '{who} {if hit then "hits" else "misses"} {foe}.'
      damage: {when: hit, roll: who.weapon + who.might, by: who}
      wound:
        when: hit
        set:
          foe.health: foe.health - damage.total
