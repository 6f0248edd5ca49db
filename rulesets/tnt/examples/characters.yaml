examples:
  taro:
    source:
      - https://rpg.stackexchange.com/questions/92874/what-are-the-average-and-median-scores-for-attributes-in-tunnels-and-trolls
      - https://timsgeekery.blogspot.com/2015/09/deluxe-tunnels-trolls-exploring-part-one.html
      - https://timsgeekery.blogspot.com/2015/09/deluxe-tunnels-trolls-exploring-part.html
      - https://popone.innocence.com/?p=12030
    dice:
      - 3, 6, 6
      - 3, 3, 3, 2, 2, 2, 2, 6, 4
      - 4, 4, 4, 2, 2, 2, 1, 2, 3
      - 1, 1, 1, 1, 2, 1
      - 6, 6, 6, 2, 3, 5
    steps:
      rolls: {repeat: 5, roll: taro}
    expect:
      each.total for each in rolls: [15, 27, 24, 7, 28]

  a_quarter_of_plain_scores_cost_adds:
    source: http://malirath.blogspot.com/2013/06/t-attributes.html
    steps:
      dice: {roll: 3d6}
    chances:
      attribute_adds(dice.total) < 0: 26%

  a_weak_hobb:
    source: https://delvers.wordpress.com/category/frp-games/page/2/
    creatures:
      - {name: Pip, kindred: hobb}
    dice: [1, 1, 2]
    do: roll_attribute(pip, str)
    expect:
      pip.str: 2

  a_strong_dwarf:
    source: https://talesoftheramblingbumblers.com/2009/03/02/tunnels-trolls-chargen/
    creatures:
      - {name: Jax, kindred: dwarf}
    dice: [3, 3, 3, 2, 4, 5]
    do: roll_attribute(jax, str)
    expect:
      result.rolled: 20
      jax.str: 40

  multipliers_round_up:
    text: Two thirds of 15 is exactly 10, and of 13 it is a little under 9.
    creatures:
      - {name: Jax, kindred: dwarf}
    dice: [4, 5, 6, 3, 4, 6]
    steps:
      rolls: {repeat: 2, do: "roll_attribute(jax, lk)"}
    expect:
      each.score for each in rolls: [10, 9]

  a_dwarf_warrior_is_rolled:
    creatures:
      - {name: Jax}
    dice:
      Jax:
        - 3, 4, 4,   4, 4, 5,   2, 5, 6,   1, 3, 4
        - 2, 3, 5,   1, 2, 5,   3, 3, 4,   2, 4, 5
      gm: [4, 1, 2, 3, 5]    # a die for each level's talent, and then the gold
    do: create(jax, dwarf, warrior)
    expect:
      jax[a] for a in attributes: [22, 26, 13, 8, 10, 8, 7, 11]
      jax.level: 2
      jax.personal_adds: 8
      jax.combat_adds: 10
      jax.gold: 100
      t.score for t in jax.talents: [30, 27]

  a_paragon_needs_high_rolls:
    creatures:
      - {name: Maud}
    dice: [1, 2, 3, ...]
    do: create(maud, human, paragon)
    warns: 12 or more

  a_leprechaun_is_a_wizard:
    creatures:
      - {name: Finn}
    do: create(finn, leprechaun, warrior)
    refused: always a Wizard

  low_scores_cost_adds:
    source:
      - https://mrlizard.com/characters/character-a-day/character-a-day-day-20-tunnels-and-trolls/
      - https://popone.innocence.com/?p=12030
    ruling: These are Deluxe characters, and their adds under 7.5 are our own arithmetic.
    creatures:
      - {name: First, attributes: {str: 11, dex: 14, spd: 8, lk: 8}}
      - {name: Second, attributes: {str: 12, dex: 8, spd: 11, lk: 11}}
    expect:
      c.personal_adds for c in scene.creatures: [0, -1]

  class_and_adds:
    creatures:
      - {name: Warrior, class: warrior, attributes: {str: 21}}
      - {name: Citizen, class: citizen, attributes: {str: 21}}
      - {name: Wizard, class: wizard, attributes: {str: 21}, weapons: [dirk]}
      - {name: Swordmage, class: wizard, attributes: {str: 21}, weapons: [sabre]}
      - {name: Paragon, class: paragon, attributes: {str: 21}, weapons: [sabre]}
    expect:
      c.combat_adds for c in scene.creatures: [11, 4, 9, 0, 9]

  level_follows_the_class:
    creatures:
      - {name: Warrior, class: warrior, attributes: {str: 29, int: 41}, current: {str: 5}}
      - {name: Wizard, class: wizard, attributes: {str: 29, int: 41}}
      - {name: Classless, attributes: {str: 29, int: 41}}
    expect:
      c.level for c in scene.creatures: [2, 4, 1]

  load:
    source: http://cryptofrabies.blogspot.fi/2014/04/creating-warrior-for-tunnels-trolls.html
    creatures:
      - {name: Human, attributes: {str: 11}}
      - {name: Hobb, attributes: {str: 6}}
    expect:
      c.carry_limit for c in scene.creatures: [1100, 600]

  too_much_to_carry:
    creatures:
      - {name: Pip, attributes: {str: 6}, gold: 590, weapons: [dirk]}
    warns: carries 606

  gear_that_is_too_heavy:
    creatures:
      - {name: Pip, attributes: {str: 14}, weapons: [broadsword]}
    warns: needs STR 15

  raising_an_attribute:
    creatures:
      - {name: Jax, ap: 200, attributes: {con: 19}, current: {con: 12}}
    do: raise_attribute(jax, con)
    expect:
      jax.full.con: 20
      jax.con: 13
      jax.ap: 10

  too_few_adventure_points:
    creatures:
      - {name: Jax, ap: 189, attributes: {con: 19}}
    do: raise_attribute(jax, con)
    refused: takes 190
