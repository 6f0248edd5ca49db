options:
  save_adds_level:
    text: Whether a creature adds its level to its saving rolls.
    default: yes

words:
  tag: [casting, shooting, surprise, search, sleight_of_hand, opposed]    # what a saving roll is for

formulas:
  save_target:
    text: The total that a saving roll of this level must reach.
    inputs:
      level: number
    value: 15 + 5 * level
  save_dice: daro

procedures:
  saving_roll:
    text: Throw two dice, add an attribute, and try to reach the goal. Give a level, or else a target number.
    inputs:
      who: creature
      attribute: attribute
      level: {default: 1}
      target: optional number
      talent: optional talent
      tags: {type: list of tag, default: []}
    steps:
      unfit_talent:
        when: talent exists and attribute not in talent.fits
        refuse: "{talent} can't stand in for {attribute}."
      goal: target otherwise save_target(level)
      score: if talent exists then talent.score else who[attribute]
      bonus: if options.save_adds_level and opposed not in tags then who.level else 0
      dice: throw(who, save_dice, saving, needed = goal - score - bonus)
      fumble:
        text: A first throw of 1 and 2 always fails.
        value: sum(dice.faces) == 3
      total: dice.total + score + bonus
      success: not fumble and total >= goal
      verdict:
        value: if success then "made" else if fumble then "fumbled" else "missed"
        say: >
          {who} saves on {attribute}[ with {talent}]:
          {dice.total} ({dice.faces}) + {score}[ {signed(bonus)} bonus] = {total}[ against {goal}, {verdict}].
      experience:
        text: Trying earns adventure points, pass or fail.
        ruling: The dice times the roll's level, as in 5th edition; unconfirmed for 7.5. A target number earns none.
        value: if target exists then 0 else sum(dice.faces) * level
      learn:
        set:
          who.ap: who.ap + experience

  opposed_roll:
    text: Two creatures roll against each other, and the higher total wins.
    ruling: A tie goes to the rival, and a fumble loses. Neither adds its level or earns adventure points.
    inputs:
      who: creature
      rival: creature
      attribute: attribute
      rival_attribute: {type: attribute, default: attribute}
    steps:
      ours: saving_roll(who, attribute, target = 0, tags = opposed)
      theirs: saving_roll(rival, rival_attribute, target = 0, tags = opposed)
      success:
        value: not ours.fumble and (theirs.fumble or ours.total > theirs.total)
        say: "{if success then who else rival} has the better of it."
