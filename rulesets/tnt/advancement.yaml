formulas:
  raise_cost:
    text: The adventure points that it takes to raise a score by 1.
    inputs:
      score: number
    value: 10 * score

stats:
  ap:
    name: adventure points
    stored: 0
  level_score:
    text: The best base score among the level attributes of its class. With no class it is 0.
    value: max(my.base[a] otherwise 0 for a in my.class.level_attributes otherwise list()) otherwise 0
  level:
    ruling: It follows base scores, so wounds can't lower it. That it is at least 1 is unconfirmed.
    value: max(1, floor(my.level_score / 10))
  paid_out:
    text: Whether its defeat has earned anyone adventure points yet.
    stored: no
  ap_value:
    text: The adventure points for defeating it.
    ruling: A monster's starting MR; unconfirmed for 7.5. No figure was found for a foe without a rating.
    value: my.base.mr otherwise 0

procedures:
  raise_attribute:
    text: Spends adventure points to raise an attribute by 1.
    inputs:
      who: creature
      attribute: attribute
    steps:
      cost: raise_cost(who.base[attribute])
      too_dear:
        when: cost > who.ap
        refuse: "{who} has {who.ap} adventure point(s), and raising {attribute} takes {cost}."
      buy:
        set:
          who.ap: who.ap - cost
          who.base[attribute]: who.base[attribute] + 1
        say: "{who} spends {cost} adventure points, and raises {attribute} to {who.base[attribute]}."

  reward:
    text: Gives the winners of a fight the adventure points for the foes that fell.
    ruling: The characters who still stand share them evenly, rounded down. No rule for sharing was found.
    inputs:
      winners: list of creature
      defeated: list of creature
    steps:
      earners: c for c in winners if not c.rated
      points: sum(c.ap_value for c in defeated if not c.paid_out)
      strike_off:
        for: who in defeated
        set:
          who.paid_out: yes
      share: if count(earners) > 0 then floor(points / count(earners)) else 0
      give:
        for: who in earners
        set:
          who.ap: who.ap + share
      tell:
        when: share > 0
        say: "Adventure points: {share}[{count(earners) > 1} each] for {earners}."
