examples:
  low_scores_cost_nothing:
    source:
      - https://mrlizard.com/characters/character-a-day/character-a-day-day-20-tunnels-and-trolls/
      - https://popone.innocence.com/?p=12030
    creatures:
      - {name: First, attributes: {str: 11, dex: 14, spd: 8, lk: 8}}
      - {name: Second, attributes: {str: 12, dex: 8, spd: 11, lk: 11}}
    expect:
      c.personal_adds for c in scene.creatures: [2, 0]

  spite_is_inside_the_margin:
    source: https://www.reddit.com/r/Tunnels_and_Trolls/comments/1kzlctl/is_spite_cumulative_with_normal_damage
    sides:
      left:
        - {name: Ash, weapons: [5d6], personal_adds: 21, attributes: {con: 20}}
      right:
        - {name: Birch, weapons: [4d6], personal_adds: 30, attributes: {con: 20}}
    dice: {Ash: [2, 4, 6, 6, 6], Birch: [5, 5, 5, 6]}
    do: combat_round()
    expect:
      side.total for side in result.totals: [45, 51]
      20 - ash.con: 6
      20 - birch.con: 3

  a_warrior_of_level_3:
    creatures:
      - {name: Ash, class: warrior, attributes: {str: 14, dex: 16, chr: 31}, weapons: [broadsword], armor: [mail]}
    expect:
      ash.level: 3
      ash.combat_dice: 7d6
      ash.dex: 13
      ash.combat_adds: 3
      ash.protection: 24

  rounding_goes_toward_the_roll:
    creatures:
      - {name: Ilmar, kindred: elf}
    dice: [3, 4, 4, 3, 4, 4]
    steps:
      wits: roll_attribute(ilmar, int)
      health: roll_attribute(ilmar, con)
    expect:
      ilmar.int: 16
      ilmar.con: 8

  monster_adds_round_down:
    creatures:
      - {name: Rat, mr: 15}
    expect:
      rat.combat_adds: 7

  a_spell_needs_no_roll:
    creatures:
      - {name: Mage, class: wizard, attributes: {dex: 10, int: 10, wiz: 12}}
      - {name: Ogre, mr: 40}
    do: cast(mage, take_that_you_fiend, ogre)
    expect:
      mage.wiz: 6
      ogre.mr: 30

  a_missile_that_misses_still_counts:
    sides:
      delvers:
        - {name: Archer, weapons: [light_bow], attributes: {con: 30, dex: 15}}
      foes:
        - {name: Ogre, mr: 40}
    dice: {Archer: [2, 3, 3, 4, 5], Ogre: [1, 1, 1, 1, 1]}
    do: combat_round()
    expect:
      side.total for side in result.totals: [15, 25]
      ogre.mr: 40

  a_talent_adds_3:
    creatures:
      - {name: Ash, class: rogue, attributes: {lk: 10, dex: 20}}
    dice: [2, 5]
    steps:
      study: learn_talent(ash)
      save: saving_roll(ash, lk, talent = first(ash.talents))
    expect:
      save.total: 20
      ash.talent_limit: 4

  a_human_tries_again:
    options: {humans_retry: yes}
    creatures:
      - {name: Ash, attributes: {lk: 10}}
    dice: [2, 5, 4, 6]
    do: saving_roll(ash, lk)
    expect:
      result.success: yes
