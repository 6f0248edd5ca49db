from itertools import permutations

import pytest
from support import stat

RULES = """
    attributes:
      con: {name: Constitution, aliases: [CN]}
      mr: {}
    words: {pool: [con, mr]}
    stats:
      pool: {type: pool, value: if my.mr exists then mr else con}
      life: {stands_for: my.pool}
      might: 10
      capped: {value: my.might / 3, at_most: 5, round: down}
      weapon: 2d6 + 1
    kinds:
      gifts: {}
    gifts:
      halved: {modify: {con: {multiply: 1/2}}}
      fixed: {modify: {might: {set: 4}}}
      plus: {modify: {might: {add: 3}}}
      double: {modify: {might: {multiply: 2}, weapon: {multiply: 2}}}
      third: {modify: {might: {multiply: 1/3, round: up}}}
      low: {modify: {might: {at_most: 12}}}
      high: {modify: {might: {at_least: 11}}}
      dog: {modify: {might: {multiply: 2, stack: worry}}}
      wolf: {modify: {might: {multiply: 2, stack: worry}}}
      asleep: {modify: {might: {when: my.con < 5, add: 100}}}
      dormant: {active_when: my.con < 5, modify: {might: {add: 100}}}
      bonus: {inputs: {n: number}, modify: {might: {add: this.n}}}
      pack: {modify: {hit.damage: {as: attackers, add: 1}}}
      leader: {modify: {hit.damage: {as: attackers, multiply: 10, stack: lead}}}
    procedures:
      wound:
        inputs: {who: creature, amount: number}
        steps:
          lose: {set: {who.life: who.life - amount}}
      train:
        inputs: {who: creature}
        steps:
          gain: {set: {who.base.con: who.base.con + 4}}
      poison:
        inputs: {who: creature}
        steps:
          give: {grant: halved, to: who}
      cure:
        inputs: {who: creature}
        steps:
          take: {revoke: halved, from: who}
      look:
        inputs: {who: creature}
        steps:
          con: [who.base.con, who.full.con, who.con]
      hit:
        steps:
          attackers: c for c in scene.creatures if c.side == first(scene.creatures).side
          damage: 5
"""


def views(game):
    return game.run("look", "Ann").result["con"]


def test_wounds_and_poison_do_not_corrupt_each_other(folder):
    game = folder.game(RULES, us="{name: Ann, attributes: {CN: 20}}")
    game.run("wound", "Ann", 3)
    assert views(game) == [20, 20, 17]
    game.run("poison", "Ann")
    assert views(game) == [20, 10, 7]
    game.run("wound", "Ann", 2)
    assert views(game) == [20, 10, 5]
    game.run("train", "Ann")
    assert views(game) == [24, 12, 7]
    game.run("cure", "Ann")
    assert views(game) == [24, 24, 19]


def test_a_stated_current_value_is_the_one_after_modifiers(folder):
    game = folder.game(RULES, us="{name: Ann, attributes: {con: 20}, current: {con: 6}, gifts: [halved]}")
    assert views(game) == [20, 10, 6]


@pytest.mark.parametrize(
    ("stated", "after"),
    [("con: 20", (17, None, 17)), ("con: 20, mr: 8", (20, 5, 5)), ("con: 20, life: 9", (20, None, 6))],
)
def test_a_stat_stands_for_another_unless_it_is_stated(folder, stated, after):
    game = folder.game(RULES, us=f"{{name: Ann, {stated}}}")
    game.run("wound", "Ann", 3)
    assert tuple(stat(game, "Ann", name) for name in ("con", "mr", "life")) == after


@pytest.mark.parametrize(
    ("gifts", "might"),
    [
        (["double", "plus", "fixed"], (4 + 3) * 2),
        (["double", "plus", "low"], 12),
        (["fixed", "high"], 11),
        (["third", "double"], 7),  # rounding 10/3 first would give 8
        (["dog", "wolf", "double"], 40),
        (["plus", "plus"], 16),
        (["bonus(1)", "bonus(20)"], 31),
        (["asleep", "dormant"], 10),
    ],
)
def test_modifiers_apply_by_stage_in_whatever_order_they_are_held(folder, gifts, might):
    holders = [f"{{name: C{n}, con: 9, gifts: [{', '.join(held)}]}}" for n, held in enumerate(permutations(gifts))]
    sheets = folder.game(RULES, us=", ".join(holders), them="").sheets()
    assert {sheet.stats["might"] for sheet in sheets.values()} == {might}


def test_conditions_follow_the_holder(folder):
    game = folder.game(RULES, us="{name: Ann, con: 9, gifts: [asleep, dormant]}")
    game.run("wound", "Ann", 5)
    assert stat(game, "Ann", "might") == 210


def test_a_stated_value_replaces_the_formula_and_is_still_modified(folder):
    game = folder.game(RULES, us="{name: Ann, might: 50, gifts: [plus]}")
    assert [(stat(game, who, "might"), stat(game, who, "capped")) for who in ("Ann", "Bob")] == [(53, 5), (10, 3)]


def test_multiplied_dice_are_more_dice(folder):
    assert stat(folder.game(RULES, us="{name: Ann, gifts: [double]}"), "Ann", "weapon") == "4d6+2"


def test_a_step_is_modified_by_each_creature_under_as(folder):
    game = folder.game(RULES, us="{name: Dog, count: 3, gifts: [pack, leader]}", them="{name: Bob, gifts: [pack]}")
    assert game.run("hit").result["damage"] == (5 + 3) * 10


def test_without_as_the_first_creature_in_the_procedure_counts(folder):
    folder.write("base.yaml", RULES)
    fork = "extends: [base]\ngifts: {frail: {modify: {wound.amount: {multiply: 2}}}}"
    game = folder.game(fork, us="{name: Ann, con: 20, gifts: [frail]}", them="{name: Bob, con: 20}")
    for who in ("Ann", "Bob"):
        game.run("wound", who, 3)
    assert [stat(game, who, "con") for who in ("Ann", "Bob")] == [14, 17]


def test_dice_in_the_place_of_a_score_are_thrown_for_each_creature(folder):
    game = folder.game(RULES, us="{name: Rat, count: 2, mr: 1d6+3}", dice={"Rat 1": [2], "Rat 2": [5]})
    assert [stat(game, who, "mr") for who in ("Rat 1", "Rat 2")] == [5, 8]
