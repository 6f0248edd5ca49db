import pytest
from support import words

from trollkit import load_ruleset, run_examples

RULES = """
    formulas: {bonus: 2}
    stats: {life: {stored: 10}}
    procedures:
      strike:
        inputs: {who: creature}
        steps:
          dead: {when: who.life <= 0, refuse: "{who} is dead."}
          weak: {when: who.life == 1, warn: "{who} is weak."}
          foe: {choose: scene.creatures, by: who}
          die: {roll: 1d6, by: who}
          total: die.total + bonus
          lose: {set: {foe.life: foe.life - total}}
"""


def example(rest, life=10, name="blow"):
    return f"examples:\n  {name}: {{creatures: [{{name: Ann, life: {life}}}, {{name: Bob}}], do: strike(ann), {rest}}}"


def statuses(*rules):
    return {result.id: result.status for result in run_examples(load_ruleset(*rules))}


@pytest.mark.parametrize(
    ("rest", "life"),
    [
        ("dice: [3], expect: {result.total: 5, ann.life: 5, bob.life: 10}", 10),
        ("dice: {Ann: [3]}, answers: {Ann: {foe: Bob}}, expect: {bob.life: 5, result.foe: bob}", 10),
        ("dice: [3], expect: {result.total / 2: 2.5, result.die.faces: [3]}", 10),
        ("refused: is dead", 0),
        ("warns: is weak", 1),
    ],
)
def test_an_example_passes(folder, rest, life):
    (result,) = run_examples(folder.ruleset(RULES, example(rest, life)))
    assert (result.id, result.ruleset, result.status, result.problems) == ("blow", "rules", "passed", ())


@pytest.mark.parametrize(
    ("rest", "life", "why"),
    [
        ("dice: [3], expect: {result.total: 6}", 10, "`result.total` is 5, not 6"),
        ("dice: [3], expect: {result.total: nothing}", 10, "is 5, not nothing"),
        ("dice: [3, 4], expect: {result.total: 5}", 10, "leaving 1 face"),
        ("dice: [7], expect: {result.total: 9}", 10, "can't show 7"),
        ("answers: {Bob: {foe: Ann}}, expect: {bonus: 2}", 10, "never asked for"),
        ("expect: {bonus: 2}", 0, "refuse it: Ann is dead"),
        ("refused: is dead", 10, "no such refusal"),
        ("refused: is asleep", 0, "Ann is dead"),
        ("warns: is weak", 10, "no such warning"),
        ("expect: {result.totl: 5}", 10, "`total`"),
    ],
)
def test_an_example_fails_and_says_why(folder, rest, life, why):
    (result,) = run_examples(folder.ruleset(RULES, example(rest, life)))
    (problem,) = result.problems
    assert result.status == "failed"
    assert why in words(problem)
    assert "blow:" in problem.place.source_line


def test_an_inherited_example_changes_and_a_forks_own_fails(folder):
    five = "dice: [3], expect: {result.total: 5}"
    folder.write("base.yaml", RULES, example(five))
    folder.write("fork.yaml", "extends: [base]\nchange: {formulas.bonus: 3}", example(five, name="own"))
    folder.write("grandchild.yaml", "extends: [fork]\nchange: {formulas.bonus: 2}")
    assert statuses("base") == {"blow": "passed"}
    assert statuses("fork") == {"blow": "changed", "own": "failed"}
    assert statuses("grandchild") == {"blow": "passed", "own": "passed"}


def test_an_inherited_example_that_no_longer_loads_is_a_change(folder):
    folder.write("base.yaml", "formulas: {x: 1}\nexamples: {one: {expect: {x: 1}}}")
    folder.write("fork.yaml", "extends: [base]\nremove: [formulas.x]")
    assert statuses("fork") == {"one": "changed"}


@pytest.mark.parametrize(
    ("chance", "status"),
    [("1/6", "passed"), ("17%", "passed"), ("16.7%", "passed"), ("16%", "failed"), ("1/7", "failed")],
)
def test_a_chance_is_right_to_its_last_digit(folder, chance, status):
    example = "examples: {seven: {steps: {dice: {roll: 2d6}}, chances: {dice.total == 7: CHANCE}}}"
    (result,) = run_examples(folder.ruleset(example.replace("CHANCE", chance)))
    assert result.status == status
