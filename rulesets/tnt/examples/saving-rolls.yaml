examples:
  a_miss_still_earns_adventure_points:
    source: http://www.gristlegrim.com/hela/hela-28k.shtml
    options: {save_adds_level: no}
    creatures:
      - {name: Ash, attributes: {lk: 10}}
    dice: [2, 3]
    do: saving_roll(ash, lk, 4)
    expect:
      result.dice.needed: 25
      result.success: no
      ash.ap: 20

  dice_needed:
    source:
      - http://giantbattlingrobots.blogspot.com/2010/02
      - http://www.trollishdelver.com/2009/03/by-kremm.html
      - http://www.peopletobe.com/blog/2008/11/29/the-saving-roll-and-replacing-treasure-experience/
    options: {save_adds_level: no}
    creatures:
      - {name: Ash, attributes: {lk: 12, int: 14}}
    dice: [3, 5, 1, 4]
    steps:
      luck: saving_roll(ash, lk, 1)
      wits: saving_roll(ash, int, 1)
    expect:
      luck.dice.needed: 8
      luck.success: yes
      wits.dice.needed: 6
      wits.success: no
      save_target(7): 50

  the_daro_table:
    text: The mean is 8.4, since a throw makes seven and one throw in six rolls over.
    source: https://knightsky-alienshores.blogspot.com/2011/01/trollslayers-probabilities.html
    steps:
      dice: {roll: daro}
    chances:
      dice.total == 3: 5.56%
      dice.total == 4: 5.56%
      dice.total == 5: 11.27%
      dice.total == 6: 11.27%
      dice.total == 7: 17.13%
      dice.total == 8: 11.58%
      dice.total == 9: 12.05%
      dice.total == 10: 6.36%
      dice.total == 11: 6.83%
      dice.total == 12: 0.99%
      dice.total == 13: 1.47%
      dice.total <= 12: 88.59%
    expect:
      average(daro): 8.4

  doubles_roll_over_and_level_is_added:
    creatures:
      - {name: Ash, level: 3, attributes: {lk: 13}}
    dice: [3, 3, 1, 2]
    do: saving_roll(ash, lk, 2)
    expect:
      result.total: 25
      result.success: yes
      ash.ap: 18

  one_roll_in_eighteen_fails:
    source: http://gemsandgiants.blogspot.com/2012/04
    creatures:
      - {name: Ash, attributes: {lk: 50}}
    do: saving_roll(ash, lk, 1)
    chances:
      not result.success: 1/18

  one_and_two_always_fail:
    creatures:
      - {name: Ash, attributes: {lk: 50}}
    dice: [1, 2, 1, 3]
    steps:
      saves: {repeat: 2, do: "saving_roll(ash, lk, 1)"}
    expect:
      each.success for each in saves: [no, yes]

  against_a_number:
    creatures:
      - {name: Ash, attributes: {dex: 10}}
    dice: [2, 4]
    do: saving_roll(ash, dex, target = 17)
    expect:
      result.success: yes
      ash.ap: 0

  a_talent_stands_in:
    creatures:
      - name: Tansy
        attributes: {int: 9, lk: 15, chr: 10}
        talents: [roguery(bonus = 3)]
    dice: [2, 4]
    do: saving_roll(tansy, int, 2, talent = first(tansy.talents))
    expect:
      result.total: 25

  a_tie_goes_to_the_rival:
    creatures:
      - {name: Ash, attributes: {str: 12}}
      - {name: Birch, attributes: {str: 10}}
    dice: {Ash: [2, 4], Birch: [3, 5]}
    do: opposed_roll(ash, birch, str)
    expect:
      result.success: no
