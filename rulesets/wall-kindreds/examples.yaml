examples:
  multipliers:
    text: A monster has 10 times each multiplier, rounded up, but its CON is its MR and its WIZ a tenth of that.
    creatures:
      - {name: Ape, monster: viglili}
      - {name: Bear, monster: riaspa}
      - {name: Dog, monster: devil_dog}
      - {name: Wight, monster: draugr}
      - {name: Hound, monster: vox_hound}
      - {name: Mason, monster: volozule}
      - {name: Loon, monster: mucky_loon}
    expect:
      ape[a] for a in attributes: [9, 20, 20, 10, 9, 2, 10, 13]
      bear[a] for a in attributes: [10, 50, 10, 10, 10, 5, 10, 20]
      dog[a] for a in attributes: [10, 40, 8, 10, 13, 4, 15, 13]
      wight[a] for a in attributes: [11, 40, 8, 10, 10, 4, 10, 13]
      hound[a] for a in attributes: [11, 35, 10, 10, 11, 4, 10, 11]
      mason[a] for a in attributes: [8, 35, 8, 10, 15, 4, 10, 10]
      loon[a] for a in attributes: [3, 20, 20, 20, 8, 2, 15, 15]
      c.multiplier(con) for c in scene.creatures: [0.9, 1, 1, 1.1, 1.1, 0.75, 0.5]
      c.multiplier(wiz) for c in scene.creatures: [0.1, 1.25, 0.75, 1.25, 1.1, 1.5, 0.75]
      c.relative_height for c in scene.creatures: [0.5, 0.1, 1, 1, 0.6, 1, 0.2]
      c.relative_weight for c in scene.creatures: [0.5, 1, 1, 1, 1.25, 1, 0.2]
      c.movement_rate for c in scene.creatures: [1, 1, 2, 1, 1, 1, 3]
      bear.languages: [Ursine, Light Tongue]
      ape.languages + dog.languages + hound.languages: [Simian, Canis, Canis]
      first(c.languages) for c in list(wight, mason, loon): [Necrotic, Ur Tongue or the nearest to it, Avian]

  fifty_times_one_point_one_is_55:
    creatures:
      - {name: Hound, kindred: vox_hound}
    dice: [6, 6, 6, 6, 6, 6, 3, 5, 6]
    do: roll_attribute(hound, str)
    expect:
      hound.str: 55

  a_viglili_shines:
    creatures:
      - {name: Ape, kindred: viglili, level: 3, attributes: {wiz: 2}}
    steps:
      light: shine(ape)
      two_minutes: {pass: 2 minutes}
      still_lit: ape has shining
      third: {pass: 1 minute}
    expect:
      ape.magic_points: 1
      still_lit: yes
      ape has shining: no

  a_viglili_is_watchful:
    options: {save_adds_level: no}
    creatures:
      - {name: Ape, kindred: viglili, attributes: {int: 10}}
    dice: [2, 5, 2, 5]
    steps:
      alert: saving_roll(ape, int, tags = list(surprise, search))
      other: saving_roll(ape, int)
    expect:
      alert.total: 20
      other.total: 17

  a_viglili_fights_bare_handed:
    creatures:
      - {name: Ape, kindred: viglili, level: 3, weapons: [great_sword], armor: [mail], spells: [knock_knock]}
    warns: uses no weapons
    expect:
      ape.combat_dice: 3d6
      ape.protection: 0
      ape.caster: no

  the_two_dodges:
    text: LK 11 with 4 and 5 makes 20, against 6 damage.
    creatures:
      - {name: Ape, kindred: viglili, attributes: {con: 20, lk: 11}}
      - {name: Loon, kindred: mucky_loon, attributes: {con: 20, lk: 11}}
    dice: [4, 5, 4, 5]
    steps:
      blows:
        for: who in scene.creatures
        do: hurt(who, 6, melee)
    expect:
      blow.taken for blow in blows: [3, 1]

  a_dodge_is_once_a_round_and_not_against_spite:
    creatures:
      - {name: Ape, kindred: viglili, attributes: {con: 20, lk: 11}}
    dice: [1, 2]
    steps:
      sting: hurt(ape, 2, spite)
      fumbled: hurt(ape, 6, missile)
      no_second_try: hurt(ape, 6, melee)
    expect:
      ape.con: 6

  other_readings_of_the_dodge:
    text: 3 damage is a level 3 roll, which LK 25 makes. The dice alone hold 3 twice.
    options: {dodge_damage_is: the_level, dodge_divides: dice_only}
    creatures:
      - {name: Ape, kindred: viglili, attributes: {con: 20, lk: 25}}
      - {name: Unlucky, kindred: viglili, attributes: {con: 20, lk: 5}}
    dice: [2, 5, 2, 5]
    steps:
      blows:
        for: who in scene.creatures
        do: hurt(who, 3, melee)
    expect:
      blow.taken for blow in blows: [1, 3]

  the_cost_of_mirroring:
    creatures:
      - {name: Bear, kindred: riaspa, level: 2}
      - {name: Peer, level: 2}
      - {name: Better, level: 3}
      - {name: Master, level: 4}
    expect:
      bear.mirror_cost(c) for c in list(peer, better, master): [2, 6, 12]

  a_flat_cost_for_mirroring:
    options: {mirror_cost_is_flat: yes}
    creatures:
      - {name: Bear, kindred: riaspa, level: 2}
      - {name: Master, level: 4}
    expect:
      bear.mirror_cost(master): 3

  mirroring_a_score:
    creatures:
      - {name: Bear, kindred: riaspa, level: 2, attributes: {str: 10, con: 10, wiz: 5}}
      - {name: Giant, level: 1, attributes: {str: 30, con: 10}}
    steps:
      copy: mirror(bear, giant)
      one_minute: {pass: 1 minute}
      copied: bear.str
      another: {pass: 1 minute}
    expect:
      copied: 30
      bear.str: 10
      bear.magic_points: 4

  a_copied_ability_ends_with_its_original:
    creatures:
      - {name: Bear, monster: riaspa}
      - {name: Hound, monster: vox_hound}
    steps:
      copy: mirror(bear, hound)
      copied: bear.protection
      slay: hurt(hound, 50, melee)
    expect:
      copied: 2
      bear.protection: 0

  mirroring_a_language:
    creatures:
      - {name: Bear, monster: riaspa, choices: {mirrored_part: a_language}}
      - {name: Hound, monster: vox_hound}
    do: mirror(bear, hound)
    expect:
      bear.languages: [Ursine, Light Tongue, Canis]

  an_echo_at_the_caster:
    text: The Riaspa rolls 10 + 9 against 12 + 6, and pays 4 against a higher level.
    sides:
      delvers:
        - {name: Mage, level: 2, attributes: {con: 20, int: 15, lk: 12}}
      foes:
        - {name: Bear, monster: riaspa}
    dice: {Bear: [4, 5], Mage: [2, 4]}
    do: affect(take_that_you_fiend, mage, bear)
    expect:
      bear.mr: 35
      bear.magic_points: 1
      mage.con: 5

  an_echo_is_resisted_on_a_tie:
    sides:
      delvers:
        - {name: Mage, attributes: {con: 20, int: 15, lk: 12}}
      foes:
        - {name: Bear, monster: riaspa}
    dice: {Bear: [4, 5], Mage: [3, 4]}
    do: affect(take_that_you_fiend, mage, bear)
    expect:
      bear.magic_points: 3
      mage.con: 20

  a_friend_takes_an_echo_gladly:
    creatures:
      - {name: Mage, attributes: {con: 20, spd: 10}}
      - {name: Bear, monster: riaspa, count: 2}
    answers:
      Bear 1: {echo_target: Bear 2}
    do: affect(little_feets, mage, bear_1)
    expect:
      c.spd for c in scene.creatures: [10, 20, 20]

  no_echo_beyond_3_inches:
    scene: {inches: 4}
    sides:
      delvers:
        - {name: Mage, attributes: {con: 20, int: 15, lk: 12}}
      foes:
        - {name: Bear, monster: riaspa}
    do: affect(take_that_you_fiend, mage, bear)
    expect:
      bear.magic_points: 5

  a_dog_with_four_allies:
    creatures:
      - {name: Dog, kindred: devil_dog, mr: 40, level: 2}
      - {name: Ally, mr: 10, count: 4}
    expect:
      dog.combat_adds: 22

  dogs_worry_the_wounded:
    creatures:
      - {name: Dog, monster: devil_dog, count: 2}
      - {name: Whole, attributes: {con: 20}}
      - {name: Hurt, attributes: {con: 20}, current: {con: 19}}
    steps:
      stings:
        for: who in list(whole, hurt)
        do: hurt(who, 3, spite, list(dog_1, dog_2))
    expect:
      sting.taken for sting in stings: [3, 6]

  dogs_that_worry_everyone:
    options: {dogs_worry_everyone: yes}
    creatures:
      - {name: Dog, monster: devil_dog, current: {mr: 30}}
    do: hurt(dog, 3, spite)
    expect:
      result.taken: 6

  a_draugr_in_the_light:
    scene: {light: bright}
    creatures:
      - {name: Wight, monster: draugr}
    dice: [6, 6, 1, 6, 6, 1]
    steps:
      in_bright_light: throw(wight, 3d6, melee)
      dawn:
        set:
          scene.light: sunlight
      in_sunlight: throw(wight, 3d6, melee)
    expect:
      in_bright_light.total: 11
      in_sunlight.total: 9
      count_of(6, in_sunlight.faces): 2

  a_penalty_on_each_die:
    options: {light_penalty: each_die}
    scene: {light: bright}
    creatures:
      - {name: Wight, monster: draugr}
    dice: [6, 6, 1]
    do: throw(wight, 3d6, melee)
    expect:
      result.total: 7

  malaise:
    creatures:
      - {name: Wight, monster: draugr, count: 2}
      - {name: Ash, malaise: 3, protection: 4, attributes: {con: 30}}
    steps:
      wights: list(wight_1, wight_2)
      stopped: hurt(ash, 4, melee, wights)
      through: hurt(ash, 5, melee, wights)
      sting: hurt(ash, 1, spite, wights)
    expect:
      list(stopped.taken, through.taken, sting.taken): [0, 4, 1]

  malaise_from_wounds:
    options: {malaise_is: wounds_taken}
    creatures:
      - {name: Wight, monster: draugr}
      - {name: Ash, attributes: {con: 30}, current: {con: 25}}
    do: hurt(ash, 2, melee, wight)
    expect:
      result.taken: 7

  a_draugr_among_graves:
    scene: {near_graves: yes}
    creatures:
      - {name: Wight, monster: draugr}
    expect:
      wight.combat_dice: 6d6

  hounds_against_a_casting:
    scene: {in_combat: yes}
    sides:
      delvers:
        - {name: Mage, attributes: {con: 10}, action: cast_spell, target: Hound 2}
      foes:
        - {name: Hound, monster: vox_hound, count: 2}
    expect:
      c.combat_dice for c in mage.enemies: [5d6, 6d6]

  a_hounds_hide_is_not_doubled:
    creatures:
      - {name: Hound, kindred: vox_hound, class: warrior, level: 5, armor: [leather]}
    expect:
      hound.protection: 12

  a_hound_focuses_on_the_caster:
    sides:
      delvers:
        - {name: Ash, attributes: {con: 10}}
        - {name: Mage, class: wizard, attributes: {con: 10}}
      foes:
        - {name: Hound, monster: vox_hound}
    dice: [6, 6, 1, 1]
    steps:
      plan: declare(hound)
      reveal: commit(plan)
      bite: attack(hound)
    expect:
      mage.spite_aimed_at_me: 4
      hound.loose_spite: 0

  both_bonuses_on_one_roll_once_a_session:
    options: {save_adds_level: no}
    scene: {surroundings: city}
    creatures:
      - {name: Mason, kindred: volozule, attributes: {lk: 10}}
    dice: [2, 4, 2, 4, 3, 5]
    steps:
      boosted: saving_roll(mason, lk, target = 20)
      used_up: saving_roll(mason, lk, target = 20)
      next_week: {pass: 1 session}
      again: saving_roll(mason, lk, target = 20)
    expect:
      list(boosted.total, used_up.total, again.total): [20, 16, 20]

  one_bonus_in_a_ruin:
    scene: {surroundings: built}
    creatures:
      - {name: Mason, monster: volozule}
    dice: [3]
    do: throw(mason, 1d6, melee)
    expect:
      result.total: 5

  a_volozule_casts_with_dex_7:
    creatures:
      - {name: Mason, kindred: volozule, attributes: {dex: 7, int: 15}}
    dice: [2, 4]
    do: saving_roll(mason, dex, tags = casting)
    expect:
      mason.meets_minimum(1): yes
      result.score: 10
      mason.personal_adds: -2

  a_volozules_talents:
    creatures:
      - {name: Mason}
    dice: {gm: [3, 5, ...]}
    do: create(mason, volozule, citizen)
    expect:
      take(2, mason.talents): [architect, engineer]
      t.score - mason.int for t in take(2, mason.talents): [3, 5]
      count(mason.talents) - mason.level: 2

  building_stairs:
    creatures:
      - {name: Mason, kindred: volozule, level: 3, attributes: {wiz: 20}}
    steps:
      stairs: build_stairs(mason, width = 1, height = 3, length = 3, range = 2)
      left: mason.magic_points
      two_turns: rest(2)
      still_there: mason has holding_a_change
      third: rest(1)
    expect:
      stairs.cost: 12
      left: 8
      still_there: yes
      mason has holding_a_change: no

  doors_and_windows:
    creatures:
      - {name: Mason, kindred: volozule, level: 3, attributes: {wiz: 20}}
    steps:
      wider: resize_opening(mason, 2, range = 2.5)
      shifted: move_opening(mason, 3, range = 1, to_the_edge = 2)
    expect:
      wider.cost: 4
      shifted.cost: 5

  altering_takes_a_turn:
    creatures:
      - {name: Mason, kindred: volozule, attributes: {wiz: 20}}
    steps:
      slow: {grant: glued, to: mason, lasts: 1 turn}
      wider: resize_opening(mason, 2)
    expect:
      mason has glued: no

  stairs_that_are_too_high:
    creatures:
      - {name: Mason, kindred: volozule, level: 3, attributes: {wiz: 20}}
    do: build_stairs(mason, 1, 4, 3)
    refused: 3 inches each way

  a_door_that_is_too_wide:
    creatures:
      - {name: Mason, kindred: volozule, attributes: {wiz: 20}}
    do: resize_opening(mason, 3)
    refused: half to double

  a_great_spit:
    text: At level 4, 5 WIZ make 4d6+4.
    creatures:
      - {name: Loon, kindred: mucky_loon, level: 4, attributes: {str: 3, con: 6, dex: 24, wiz: 9}}
      - {name: Ash, protection: 3, attributes: {con: 30}}
    dice: [4, 5, 1, 2, 3, 4]
    do: spit_at(loon, ash)
    expect:
      result.shot.dice: 4d6+4
      loon.magic_points: 4
      ash.con: 19

  a_die_for_each_extra_point:
    options: {spit_dice: one_plus_extra}
    creatures:
      - {name: Loon, kindred: mucky_loon, level: 4, attributes: {str: 3, con: 6, dex: 24, wiz: 9}}
      - {name: Ash, attributes: {con: 30}}
    dice: [1, 2]
    do: spit_at(loon, ash)
    expect:
      result.shot.dice: 5d6+4

  out_of_spitting_range:
    scene: {inches: 7}
    creatures:
      - {name: Loon, kindred: mucky_loon, attributes: {con: 6, wiz: 9}}
      - {name: Ash}
    do: spit_at(loon, ash)
    refused: only 6 inches

  acid_burns_from_the_next_round:
    text: Armor stops both spits, and each then burns for the loon's STR of 3.
    creatures:
      - {name: Loon, monster: mucky_loon}
      - {name: Ash, protection: 10, attributes: {con: 30}}
    dice: [4, 5, 2, 4, 5, 2]
    steps:
      spits: {repeat: 2, do: "spit_at(loon, ash)"}
      burns:
        repeat: 5
        steps:
          clock: {pass: 1 round}
          left: ash.con
    expect:
      each.left for each in burns: [30, 28, 26, 24, 24]

  other_readings_of_the_acid:
    options: {acid_needs_a_wound: yes, acid_stacks: no}
    creatures:
      - {name: Loon, monster: mucky_loon, attributes: {wiz: 9}}
      - {name: Knight, protection: 10, attributes: {con: 30}}
      - {name: Ash, attributes: {con: 30}}
    dice: [4, 5, 2, 4, 5, 2, 4, 5, 2]
    steps:
      spits:
        for: victim in list(knight, ash, ash)
        do: spit_at(loon, victim)
      clock: {pass: 5 rounds}
    expect:
      knight.con: 30
      ash.con: 21

  stamping_out_acid:
    text: 16 puts out an acid of 14 with a rag, but not without one.
    options: {save_adds_level: no}
    creatures:
      - {name: Ash, conditions: [acid(14)], attributes: {con: 30, lk: 10}}
      - {name: Friend, has_a_rag: yes, attributes: {con: 30, lk: 10}}
    dice: [2, 4, 2, 4]
    steps:
      bare_hands: put_out_acid(ash)
      still_burning: ash has acid
      with_a_rag: put_out_acid(friend, ash)
    expect:
      still_burning: yes
      ash has acid: no

  rounding_scores_down:
    text: 13 times 1.1 is 14.3.
    options: {kindred_rounding: down}
    creatures:
      - {name: Hound, kindred: vox_hound}
    dice: [3, 4, 6]
    do: roll_attribute(hound, str)
    expect:
      hound.str: 14

  no_dodge_is_spent_when_armor_holds:
    creatures:
      - {name: Loon, kindred: mucky_loon, protection: 6, attributes: {con: 20, lk: 11}}
    dice: [4, 5]
    steps:
      stopped: hurt(loon, 6, missile)
      dodged: hurt(loon, 12, melee)
    expect:
      list(stopped.taken, dodged.taken): [0, 1]

  a_magical_door_stays_as_it_is:
    creatures:
      - {name: Mason, kindred: volozule, attributes: {wiz: 20}}
    do: resize_opening(mason, 2, magical = yes)
    refused: must not be magical

  a_door_moves_an_inch_a_level:
    creatures:
      - {name: Mason, kindred: volozule, level: 3, attributes: {wiz: 20}}
    do: move_opening(mason, 4)
    refused: 3 inches at most

  a_first_level_spit:
    text: It can't be made larger, so it costs 1 and does 1d6+1.
    creatures:
      - {name: Loon, kindred: mucky_loon, attributes: {str: 3, con: 6, dex: 24, wiz: 9}, level: 1}
      - {name: Ash, attributes: {con: 30}}
    dice: [4, 5, 3]
    do: spit_at(loon, ash)
    expect:
      loon.magic_points: 8
      ash.con: 26
