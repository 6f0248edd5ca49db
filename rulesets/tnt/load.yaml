# Weights are in weight units: ten make a pound, and a coin weighs one.

stats:
  gold: {stored: 0}
  baggage:
    text: The weight of all that it carries besides weapons, armor and gold.
    stored: 0
  carry_limit: 100 * my.str
  load:
    terms:
      weapons: sum(w.weight for w in my.weapons)
      armor: sum(a.weight for a in my.armor)
      gold: my.gold
      baggage: my.baggage

procedures:
  # Runs for each creature as it joins an encounter.
  arrive:
    ruling: Gear that is too much for a creature earns a warning, and the GM may still play it.
    inputs:
      who: creature
    steps:
      lifeless:
        when: who.monster exists and not who.hit_points exists
        warn: "{who} can't fight, since it has neither an `mr` nor a `con`."
      melee_weapons: check_gear(who, who.melee_weapons)
      missile_weapons:
        for: weapon in who.missile_weapons
        do: check_gear(who, weapon)
      armor: check_armor(who)
      hands: sum(w.hands for w in who.melee_weapons) + sum(a.hands for a in who.armor)
      hands_full:
        when: hands > 2
        warn: "{who} fights with all the weapons and shields listed, which takes {hands} hands."
      overloaded:
        when: who.str exists and who.load > who.carry_limit
        warn: "{who} carries {who.load} weight units, and can manage {who.carry_limit}."

  check_gear:
    ruling: The needs of two weapons add up; unconfirmed.
    inputs:
      who: creature
      gear: list of weapon
    steps:
      str_needed: sum(w.str_needed for w in gear)
      dex_needed: sum(w.dex_needed for w in gear)
      too_heavy:
        when: who.str exists and who.str < str_needed
        warn: "{who} has STR {who.str}, but needs STR {str_needed} for {gear}."
      too_tricky:
        when: who.dex exists and who.dex < dex_needed
        warn: "{who} has DEX {who.dex}, but needs DEX {dex_needed} for {gear}."

  check_armor:
    text: The STR needs of the pieces add up.
    inputs:
      who: creature
    steps:
      str_needed: sum(a.str_needed for a in who.armor)
      too_heavy:
        when: who.str exists and who.str < str_needed
        warn: "{who} has STR {who.str}, but needs STR {str_needed} for {who.armor}."
