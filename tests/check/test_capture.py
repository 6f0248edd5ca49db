"""A name that a later fork adds can't capture one that an ancestor wrote."""

import pytest

BASE = """
    words: {colour: [red, green]}
    formulas: {bonus: 5}
    kinds: {gifts: {}}
    gifts:
      keen: {modify: {go.total: {as: who, add: bonus}}}
    procedures:
      go:
        inputs: {who: creature, hue: {type: colour, default: red}}
        steps:
          start: 1
          total: start + bonus + max(1, 2) + (if hue == red and who has keen then 100 else 0)
"""


@pytest.mark.parametrize(
    "fork",
    [
        "add: {procedures.go.steps.bonus: {before: start, value: 1000}}",
        "add: {procedures.go.steps.red: {before: start, value: green}}",
        "add: {procedures.go.steps.keen: {before: start, value: 1000}}",
        "add: {procedures.go.inputs.bonus: {default: 1000}}",
        "formulas: {start: 1000}",
        "formulas: {red: green}",
        "formulas: {keen: 1000}",
        "formulas: {max: {inputs: {a: number, b: number}, value: 1000}}",
        "words: {extra: [bonus, start, keen]}",
        "gifts: {bonus: {}, red: {}, max: {}}",
        "kinds: {curses: {}}\ncurses: {keen: {}}",
    ],
)
def test_the_ancestor_keeps_its_meaning(folder, fork):
    folder.write("base.yaml", BASE)
    game = folder.game("extends: [base]", fork, us="{name: Ann, gifts: [keen]}")
    assert game.run("go", "Ann").result["total"] == 1 + 5 + 2 + 100 + 5


def test_the_fork_sees_its_own_name(folder):
    folder.write("base.yaml", BASE)
    fork = "add:\n  procedures.go.steps.bonus: {before: start, value: 1000}\n  procedures.go.steps.mine: bonus + 1"
    assert folder.game("extends: [base]", fork).run("go", "Ann").result["mine"] == 1001


def test_a_creature_named_like_a_rule_does_not_capture_it(folder):
    game = folder.game(BASE, us="{name: Bonus}", them="{name: Red}")
    assert game.run("go", "Bonus").result["total"] == 1 + 5 + 2
