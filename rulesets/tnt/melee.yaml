stats:
  unarmed_dice:
    ruling: One die; unconfirmed.
    value: 1d6
  weapon_dice:
    ruling: With two weapons, both count; unconfirmed.
    value: if count(my.melee_weapons) > 0 then sum(w.dice for w in my.melee_weapons) else my.unarmed_dice
  combat_dice:
    text: A monster's rating gives its dice, whatever it holds.
    value: my.monster_dice otherwise my.weapon_dice
  usable_adds:
    text: As much of its personal adds as its class lets it use.
    value: my.personal_adds
  combat_adds: my.monster_adds otherwise my.usable_adds
  spite_per_six: 1
  aim:
    text: The enemy who takes all of its spite. With none, the enemy side shares it.
    type: creature
    value: nothing

  # Tallies for this round.
  direct_damage:
    text: What it has dealt with spells and missiles.
    stored: 0
  loose_spite:
    text: The spite that it has dealt to nobody in particular.
    stored: 0
  spite_aimed_at_me: {stored: 0}

procedures:
  attack:
    text: One fighter's part of its side's total.
    inputs:
      who: creature
    steps:
      effort:
        when: who.action exists
        do: who.action.effect(who.target)
      handful: who.combat_dice
      dice: throw(who, handful, melee)
      adds: who.combat_adds
      sixes: count_of(6, dice.faces)
      spite:
        text: Each six hurts the enemy, win or lose, and armor does not stop it.
        value: sixes * who.spite_per_six
        say: >
          {who} rolls {dice.dice}: {dice.total} ({dice.faces})[ {signed(adds)} adds
          = {dice.total + adds}][, with {spite} spite].
      total:
        ruling: A fighter's total is never below 0.
        value: max(0, dice.total + adds)
      tell:
        when: total != dice.total + adds
        say: That counts as {total}.
      sting:
        when: spite > 0
        do: deal_spite(who, spite)

  deal_spite:
    inputs:
      who: creature
      amount: number
    steps:
      victim: who.aim
      aimed:
        when: victim exists
        set:
          victim.spite_aimed_at_me: victim.spite_aimed_at_me + amount
      loose:
        when: not victim exists
        set:
          who.loose_spite: who.loose_spite + amount

  side_total:
    inputs:
      side: side
      fighters: list of creature
      attacks: list of attack
    steps:
      members: c for c in fighters if c.side == side
      melee: sum(a.total for a in attacks if a.who.side == side)
      direct:
        text: Missiles that hit, and attack spells, count in the total.
        value: sum(c.direct_damage for c in members if not c.in_melee)
      spite: sum(c.loose_spite for c in members)
      total:
        value: melee + direct
        say: "Total for {side}: {total}[, counting {direct} from spells and missiles]."
