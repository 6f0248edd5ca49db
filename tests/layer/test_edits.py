import pytest
from support import cli_json, problem_of, said

from trollkit import Game, load_ruleset

BASE = """
    formulas:
      target: {inputs: {level: number}, value: 15 + 5 * level}
    tables:
      share: {1-3: 1, 4-5: 2, 6: 3}
    options:
      luck: {default: 1}
    stats:
      adds:
        terms: {a: 1, b: 20, c: 300}
      carry: 100
    kinds:
      gifts: {}
    gifts:
      big: {modify: {carry: {add: 1}}}
      huge: {modify: {carry: {add: 20}}}
      vast: {modify: {carry: {add: 300}}}
      giant: {gifts: [big, huge]}
    procedures:
      show:
        inputs: {who: creature}
        steps:
          one: {say: one}
          two: {value: 2, when: who.adds > 0, say: two}
          sum: target(2) + share(6) + options.luck
"""


@pytest.fixture
def fork(folder):
    folder.write("base.yaml", BASE)
    return lambda edits: folder.game("extends: [base]", edits, us="{name: Ann, gifts: [giant]}")


@pytest.mark.parametrize(
    ("edits", "total"),
    [
        ("", 25 + 3 + 1),
        ("change: {formulas.target: 10 * level}", 20 + 3 + 1),
        ("change: {formulas.target: inherited * 2}", 50 + 3 + 1),
        ("change: {formulas.target.value: inherited - level}", 23 + 3 + 1),
        ("change: {Formulas.Target: {inputs: {n: number}, value: n}}", 2 + 3 + 1),
        ("change: {tables.share.6: 9}", 25 + 9 + 1),
        ("change: {options.luck: 7}", 25 + 3 + 7),
        ("change: {procedures.show.steps.sum: inherited + two}", 25 + 3 + 1 + 2),
    ],
)
def test_change(fork, edits, total):
    assert fork(edits).run("show", "Ann").result["sum"] == total


@pytest.mark.parametrize(
    ("edits", "adds", "carry"),
    [
        ("", 321, 121),
        ("remove: [stats.adds.terms.b]", 301, 121),
        ("add: {stats.adds.terms.d: 4000}", 4321, 121),
        ("change: {stats.adds.terms.b: inherited * 2}", 341, 121),
        ("change: {stats.adds: inherited * 2}", 642, 121),
        ("change: {stats.carry: inherited / 2}", 321, 71),
        ("add: {stats.carry.at_most: 110}", 321, 110),
        ("add: {gifts.giant.gifts: [vast]}", 321, 421),
        ("add: {gifts.giant.gifts: [big, vast]}", 321, 421),
        ("remove: [gifts.giant.gifts.big]", 321, 120),
        ("change: {gifts.giant.gifts: [vast]}", 321, 400),
        ("add: {gifts.big.modify.adds: {add: 4}}", 325, 121),
        ("everyone: [vast]", 321, 421),
        ("remove: [stats.adds]\nstats: {adds: 5}", 5, 121),
    ],
)
def test_terms_and_id_lists(fork, edits, adds, carry):
    stats = fork(edits).sheets()["Ann"].stats
    assert (stats["adds"], stats["carry"]) == (adds, carry)


def test_a_bare_value_keeps_the_rest_of_a_step(fork):
    outcome = fork("change: {procedures.show.steps.two: 22}").run("show", "Ann")
    assert (outcome.result["two"], said(outcome)) == (22, ["one", "two"])
    assert fork("change: {procedures.show.steps.two: 22, stats.adds: 0}").run("show", "Ann").result["two"] is None


def test_steps_go_where_they_are_anchored(fork):
    game = fork("""
        add:
          procedures.show.steps.last: {say: last}
          procedures.show.steps.later: {after: soon, say: later}
          procedures.show.steps.soon: {after: one, say: soon}
          procedures.show.steps.zero: {before: one, say: zero}
    """)
    assert said(game.run("show", "Ann")) == ["zero", "one", "soon", "later", "two", "last"]


def test_inherited_builds_on_each_generation(folder, fork):
    folder.write("half.yaml", "extends: [base]\nchange: {stats.carry: inherited / 2}")
    game = folder.game("extends: [half]\nchange: {stats.carry: inherited + 1}")
    assert game.sheets()["Ann"].stats["carry"] == 51


def test_a_fork_leaves_its_parent_alone(fork):
    fork("change: {formulas.target: 0}")
    assert Game(load_ruleset("base")).roll("target(1)").result["total"] == 20


def test_what_is_still_hooked_cannot_be_removed(fork):
    problem = problem_of(fork, "remove: [stats.carry, gifts.huge, gifts.vast, gifts.giant]")
    assert "no stat `carry`" in problem.message
    assert [(note.place.source.path, note.place.line) for note in problem.notes] == [("rules.yaml", 2)]


def test_three_lines_change_the_saving_roll_and_one_adds_a_monster(folder):
    folder.write("mine.yaml", "extends: [tnt]\nchange:\n  formulas.save_target: 10 + 5 * level")
    folder.write("newts.yaml", "extends: [mine]", "monsters: {cave_newt: {name: Cave Newt, mr: 24}}")
    folder.write("ann.yaml", "sides: {us: [{name: Ann, level: 1, attributes: {lk: 8}}]}")
    folder.write("newt.yaml", "rules: [newts]\nsides: {them: [{monster: cave_newt}]}")
    save = ("run", "saving_roll", "Ann", "lk", 1, "--in", "ann.yaml", "--dice", "3,4")
    # 7 and 8 reach 15 but not 20, with or without 1 for the level.
    assert [cli_json(*save, "-r", rules)["result"]["success"] for rules in ("tnt", "mine")] == [False, True]
    newt = cli_json("sheet", "newt.yaml")["creatures"]["Cave Newt"]
    assert (newt["combat_dice"], newt["combat_adds"]) == ("3d6", 12)
