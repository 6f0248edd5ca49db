formulas:
  attribute_dice: taro
  rolled_attributes: attributes

procedures:
  create:
    text: Rolls up a character. The player throws for the attributes, and the GM for the rest.
    inputs:
      who: creature
      kindred: {type: kindred, default: human}
      class: {type: optional class, default: kindred.only_class}
    steps:
      wrong_class:
        when: kindred.only_class exists and class != kindred.only_class
        refuse: A {kindred} is always a {kindred.only_class}.
      birth:
        grant: kindred
        to: who
      training:
        when: class exists
        grant: class
        to: who
      scores:
        for: attribute in rolled_attributes
        do: roll_attribute(who, attribute)
      qualified:
        value: yes    # each class with a requirement modifies this
      unqualified:
        when: not qualified
        warn: These rolls do not make a {class}, which requires {class.requires}. The GM may allow it.
      first_talents:
        repeat: who.talent_limit - count(who.talents)
        do: learn_talent(who)
      purse:
        ruling: 3d6 x 10 gold, as in the other editions; unconfirmed for 7.5.
        roll: 3d6
      gold:
        set:
          who.gold: purse.total * 10
        say: "Gold: {who.gold}."

  roll_attribute:
    inputs:
      who: creature
      attribute: attribute
    steps:
      dice:
        roll: attribute_dice
        by: who
      faces: dice.faces
      triple: count(distinct(take(3, faces))) == 1
      rolled: sum(faces) + dice.plus
      multiplier: who.multiplier(attribute)
      rounding: options.kindred_rounding
      score:
        ruling: The multiplier applies after TARO.
        value: round(rolled * multiplier, rounding)
        say: "{attribute}: {rolled} ({faces})[{multiplier != 1} x {multiplier} makes {score}]."
      note:
        set:
          who.base[attribute]: score
