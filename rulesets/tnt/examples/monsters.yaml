examples:
  dice_by_rating:
    source: http://flyingbuffalo.com/bccombat.htm
    expect:
      rating_dice(n) for n in list(1, 9, 10, 19, 20, 29): [1d6, 1d6, 2d6, 2d6, 3d6, 3d6]

  published_ratings:
    source:
      - http://flyingbuffalo.com/bccombat.htm
      - https://talesoftheramblingbumblers.com/2009/03/04/tunnels-trolls-monsters/
      - http://www.oocities.com/~athorne/trolls/bestiary.htm
      - http://thedelvingdwarf.blogspot.com/2011/03/
      - http://wizardawn.and-mag.com/data_magestykc_run.php?id=mon&lvl=2&ttvs=5
    expect:
      rating_dice(24) + rating_adds(24): 3d6+12
      rating_dice(78) + rating_adds(78): 8d6+39
      rating_dice(15) + rating_adds(15): 2d6+8
      rating_dice(93) + rating_adds(93): 10d6+47
      rating_dice(150) + rating_adds(150): 16d6+75
      rating_dice(192) + rating_adds(192): 20d6+96
      rating_dice(60) + rating_adds(60): 7d6+30
      rating_dice(110) + rating_adds(110): 12d6+55
      rating_dice(200) + rating_adds(200): 21d6+100
      rating_dice(340) + rating_adds(340): 35d6+170

  a_monster_of_rating_19:
    source: The 7th edition Monsters & Magic booklet.
    ruling: The booklet prints 11 adds, against its own formula.
    creatures:
      - {name: Beast, mr: 19}
      - {name: Novice, attributes: {wiz: 1}}
      - {name: Adept, attributes: {wiz: 2}}
    expect:
      beast.combat_dice: 2d6
      beast.combat_adds: 10
      beast.hit_points: 19
      beast.wiz: 2
      beast.resists(novice): yes
      beast.resists(adept): no

  one_casting_for_each_three_sixes:
    source: The 7th edition Monsters & Magic booklet.
    sides:
      delvers:
        - {name: Ash, attributes: {con: 20}}
      foes:
        - name: Drake
          mr: 60
          abilities:
            - special_spell(3, call_flame)
    dice: [6, 6, 6, 6, 6, 6, 6, 4, 5]    # seven sixes, and then a die for each Call Flame
    do: attack(drake)
    expect:
      20 - ash.con: 9
      result.spite: 1

  special_spite:
    creatures:
      - name: Troll
        mr: 50
        abilities:
          - special_spite(sixes = 2, spite = 5)
    dice: [6, 6, 6, 6, 6, 1]
    do: attack(troll)
    expect:
      result.spite: 11

  wounds_lower_adds_but_not_dice:
    creatures:
      - {name: Ogre, mr: 40, current: {mr: 15}}
    expect:
      ogre.combat_dice: 5d6
      ogre.combat_adds: 8
      ogre.con: 15

  falling_monster_dice:
    options: {monster_dice_fall: yes}
    creatures:
      - {name: Ogre, mr: 40, current: {mr: 15}}
    expect:
      ogre.combat_dice: 2d6

  a_rolled_rating:
    creatures:
      - {name: Goblin, mr: 2d6+10, count: 2}
    dice: [1, 2, 6, 5]
    expect:
      c.mr for c in scene.creatures: [13, 21]

  a_rolled_rating_times_ten:
    creatures:
      - {name: Drake, mr: 3d6 * 10 + 5}
    dice: {Drake: [1, 2, 6]}
    expect:
      drake.mr: 95

  a_monster_of_a_kindred:
    creatures:
      - {name: Guard, kindred: dwarf, mr: 30}
    expect:
      guard[a] for a in attributes: [20, 30, 10, 10, 10, 3, 7, 10]
      guard.level: 1
