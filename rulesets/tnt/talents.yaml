# A character's own talents are written on the spot:  talents: [{name: Climbing, attribute: dex, bonus: 4}]

kinds:
  talents:
    text: A talent stands in for an attribute on a saving roll that it fits.
    properties:
      attribute: attribute
      bonus:
        text: One die, rolled when the talent is learned.
        type: number
      score:
        type: number
        default: my[this.attribute] + this.bonus
      fits:
        type: list of attribute
        default: this.attribute

talents:
  knack:
    name: Knack
    text: A talent that its player has yet to name.
    attribute: lk
    bonus: 0

  roguery:
    name: Roguery
    ruling: It is a rogue's first talent, not an extra one.
    attribute: lk
    bonus: 0
    score: max(my.int, my.lk, my.chr) + this.bonus
    fits: [int, lk, chr]

stats:
  talent_limit:
    text: One talent at the start, and one more with each level.
    value: my.level

procedures:
  learn_talent:
    inputs:
      who: creature
      attribute:
        text: If none is given, the creature's best.
        type: attribute
        default: first(a for a in attributes if who[a] exists by -who[a])
    steps:
      no_room:
        when: count(who.talents) >= who.talent_limit
        refuse: "{who} has {count(who.talents)} talent(s), and can learn no more at this level."
      die: {roll: 1d6}
      learn:
        grant: knack(attribute = attribute, bonus = die.total)
        to: who
        say: "Talent: {attribute} + {die.total}."
