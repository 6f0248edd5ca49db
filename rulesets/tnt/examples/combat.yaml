# An example with a `source` expects that source's published numbers. The others are plain arithmetic.

examples:
  the_designers_round:
    source: http://trollhalla.com/outer-sanctum/2012/03/15/simple-fighting-can-be-complicated/
    sides:
      left:
        - {name: Jax, weapons: [4d6+3], personal_adds: 12, attributes: {con: 20}}
      right:
        - {name: Roland, weapons: [3d6+4], personal_adds: 15, attributes: {con: 20}}
    dice:
      Jax: [1, 1, 5, 6]
      Roland: [2, 2, 6]
    do: combat_round()
    expect:
      a.total for a in result.attacks: [28, 29]
      a.spite for a in result.attacks: [1, 1]
      side.margin for side in result.losses: [1, 0]

  spite_on_top_of_the_margin:
    source: https://www.reddit.com/r/Tunnels_and_Trolls/comments/1kzlctl/is_spite_cumulative_with_normal_damage
    sides:
      left:
        - {name: Ash, weapons: [5d6], personal_adds: 21, attributes: {con: 20}}
      right:
        - {name: Birch, weapons: [4d6], personal_adds: 30, attributes: {con: 20}}
    dice:
      Ash: [2, 4, 6, 6, 6]
      Birch: [5, 5, 5, 6]
    do: combat_round()
    expect:
      side.total for side in result.totals: [45, 51]
      20 - ash.con: 7
      20 - birch.con: 3

  spite_inside_the_margin:
    source: https://www.reddit.com/r/Tunnels_and_Trolls/comments/1kzlctl/is_spite_cumulative_with_normal_damage
    options: {spite_stacks: no}
    sides:
      left:
        - {name: Ash, weapons: [5d6], personal_adds: 21, attributes: {con: 20}}
      right:
        - {name: Birch, weapons: [4d6], personal_adds: 30, attributes: {con: 20}}
    dice:
      Ash: [2, 4, 6, 6, 6]
      Birch: [5, 5, 5, 6]
    do: combat_round()
    expect:
      20 - ash.con: 6
      20 - birch.con: 3

  spite_gets_past_armor:
    source: https://www.reddit.com/r/Tunnels_and_Trolls/comments/1kzlctl/is_spite_cumulative_with_normal_damage
    options: {spite_stacks: no}
    sides:
      left:
        - {name: Ash, weapons: [5d6], personal_adds: 21, protection: 6, attributes: {con: 20}}
      right:
        - {name: Birch, weapons: [4d6], personal_adds: 30, attributes: {con: 20}}
    dice:
      Ash: [2, 4, 6, 6, 6]
      Birch: [5, 5, 5, 6]
    do: combat_round()
    expect:
      20 - ash.con: 1
      20 - birch.con: 3

  two_sixes_hurt_the_winner:
    source: https://www.tenkarstavern.com/2010/11/in-spite-of-damage.html?m=0
    sides:
      left:
        - {name: Ash, weapons: [4d6], attributes: {con: 50}}
      right:
        - {name: Knight, weapons: [1d6], personal_adds: 40, protection: 30, attributes: {con: 20}}
    dice:
      Ash: [2, 4, 6, 6]
      Knight: [1]
    do: combat_round()
    expect:
      20 - knight.con: 2

  attack_spell_on_the_losing_side:
    source: http://trollhalla.com/outer-sanctum/2012/03/22/the-wizards-dilemma-part-2-shock-effect/
    sides:
      delvers:
        - name: Wizard
          class: wizard
          attributes: {con: 10, dex: 12, int: 15, wiz: 12}
          spells: [take_that_you_fiend]
        - {name: Fighter, weapons: [4d6], attributes: {con: 10}}
      foes:
        - {name: Troll, mr: 40}
    dice:
      Wizard: [4, 5]
      Fighter: [5, 5, 5, 5]
      Troll: [4, 4, 4, 4, 4]
    do: combat_round()
    expect:
      side.total for side in result.totals: [35, 40]
      10 - fighter.con: 3
      10 - wizard.con: 2
      40 - troll.mr: 15

  the_wizard_takes_the_small_share:
    source: http://thoulsparadise.blogspot.com/2014/04/more-combat-in-tunnels-trolls.html
    sides:
      delvers:
        - {name: Wizard, class: wizard, attributes: {con: 10}}
        - {name: Fighter, count: 2, attributes: {con: 10}}
      foes:
        - {name: Brute, personal_adds: 22, attributes: {con: 10}}
    dice: [1, 1, 1, 1]
    do: combat_round()
    expect:
      10 - c.con for c in scene.creatures if c.side == delvers: [6, 7, 7]

  warriors_double_their_armor:
    source: http://danhemsgamingblog.blogspot.com/2013/06
    creatures:
      - {name: First, class: warrior, armor: [mail, kite_shield]}
      - {name: Second, class: warrior, armor: [scale, heater_shield]}
      - {name: Third, class: warrior, armor: [scale]}
    expect:
      c.protection for c in scene.creatures: [36, 26, 16]

  a_tie_leaves_only_spite:
    sides:
      left:
        - {name: Ash, weapons: [2d6], attributes: {con: 10}}
      right:
        - {name: Birch, weapons: [2d6], attributes: {con: 10}}
    dice:
      Ash: [6, 2]
      Birch: [4, 4]
    do: combat_round()
    expect:
      ash.con: 10
      birch.con: 9

  a_total_is_never_below_zero:
    creatures:
      - {name: Weakling, attributes: {str: 3, con: 5}}
    dice: [2]
    do: attack(weakling)
    expect:
      result.adds: -6
      result.total: 0

  falling_together_is_a_draw:
    sides:
      left:
        - {name: Ash, attributes: {con: 1}}
      right:
        - {name: Birch, attributes: {con: 1}}
    dice: [6, 6]
    do: fight()
    expect:
      result.winner: nothing
      result.rounds: 1

  a_long_fight_is_a_draw:
    options: {round_limit: 2}
    sides:
      left:
        - {name: Ash, attributes: {con: 5}}
      right:
        - {name: Birch, attributes: {con: 5}}
    dice: [3, 3, 4, 4]
    do: fight()
    expect:
      result.winner: nothing
      result.rounds: 2

  three_sides:
    text: Birch and Cedar each lose to Ash. Cedar's six goes to Ash, its strongest rival.
    sides:
      north:
        - {name: Ash, personal_adds: 10, attributes: {con: 20}}
      south:
        - {name: Birch, personal_adds: 5, attributes: {con: 20}}
      west:
        - {name: Cedar, attributes: {con: 20}}
    dice: {Ash: [2], Birch: [3], Cedar: [6]}
    do: combat_round()
    expect:
      c.con for c in scene.creatures: [19, 16, 14]

  a_missile_lands_though_its_side_loses:
    sides:
      delvers:
        - {name: Archer, weapons: [light_self_bow], attributes: {con: 30, dex: 16}}
      foes:
        - {name: Ogre, mr: 40, protection: 2}
    dice:
      Archer: [4, 5, 2, 3, 6]    # 9 + 16 + 1 makes the level 2 roll, and the bow does 11 + 4 adds
      Ogre: [1, 1, 1, 1, 1]
    do: combat_round()
    expect:
      40 - ogre.mr: 14           # 15 less 2 for armor, and 1 spite
      30 - archer.con: 10        # 25 against 15

  a_missile_is_part_of_the_winning_margin:
    sides:
      delvers:
        - {name: Archer, weapons: [light_self_bow], attributes: {con: 30, dex: 16}}
        - {name: Fighter, personal_adds: 27, attributes: {con: 30}}
      foes:
        - {name: Ogre, mr: 40, protection: 2}
    dice:
      Archer: [4, 5, 2, 4, 5]
      Fighter: [3]
      Ogre: [1, 1, 1, 1, 1]
    do: combat_round()
    expect:
      40 - ogre.mr: 18           # 45 against 25, and its armor counts once

  a_miss_adds_nothing:
    scene: {distance: 150}
    creatures:
      - {name: Archer, attributes: {dex: 16}}
      - {name: Ogre, mr: 40}
    dice: [4, 5]
    do: shoot_at(archer, ogre, 3d6)
    expect:
      result.level: 4
      result.damage: 0

  dying:
    source: http://www.gristlegrim.com/khosht/4f.shtml
    creatures:
      - {name: Hurt, attributes: {con: 10}, current: {con: -9}}
      - {name: Slain, attributes: {con: 10}, current: {con: -10}}
    expect:
      dying_save_level(n) for n in list(0, -3, -4, -6, -7, -9): [1, 1, 2, 2, 3, 3]
      c.dead for c in scene.creatures: [no, yes]

  losing_the_fight_for_life:
    creatures:
      - {name: Ash, attributes: {str: 12, con: 10}, current: {con: -5}}
    dice: [4, 5]
    do: cling_to_life(ash)
    expect:
      result.save.goal: 25
      ash.dead: yes

  winners_share_the_adventure_points:
    sides:
      delvers:
        - {name: Fighter, count: 2, personal_adds: 20, attributes: {con: 10}}
      foes:
        - {name: Rat, mr: 9}
    dice: [1, 1, 1]
    do: fight()
    expect:
      result.winner: delvers
      fighter_1.ap: 4
