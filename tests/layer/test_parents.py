from itertools import permutations

import pytest
from support import problem_of, said

from trollkit import Game, load_ruleset


@pytest.fixture
def family(folder):
    """Writes two unrelated forks of one base, and a child of both."""

    def write(left, right, child="", order="left, right"):
        folder.write(
            "base.yaml",
            """
            formulas: {x: 100, y: 5}
            stats: {adds: {terms: {a: 1, b: 2}}}
            kinds: {gifts: {}}
            gifts: {kit: {gifts: []}, axe: {}, bow: {}}
            procedures: {go: {steps: {one: {say: one}, two: {say: two}}}}
            """,
        )
        folder.write("left.yaml", "extends: [base]", left)
        folder.write("right.yaml", "extends: [base]", right)
        return folder.game(f"extends: [{order}]", child, us="{name: Ann, gifts: [kit]}")

    return write


def value(game, expression):
    return game.roll(expression).result["total"]


def test_parents_that_write_different_paths_combine(family):
    game = family("change: {formulas.x: 1, stats.adds.terms.a: 10}", "change: {formulas.y: 2, stats.adds.terms.b: 20}")
    assert [value(game, each) for each in ("x", "y", "ann.adds")] == [1, 2, 30]
    assert game.encounter.ruleset.names == ("base", "left", "right", "rules")


def test_a_shared_ancestor_applies_once(folder):
    folder.write("base.yaml", "formulas: {x: 100}")
    folder.write("half.yaml", "extends: [base]\nchange: {formulas.x: inherited / 2}")
    folder.write("left.yaml", "extends: [half]")
    folder.write("right.yaml", "extends: [./half.yaml]")
    assert value(Game(load_ruleset("left", "right", "base", "half")), "x") == 50


def test_parents_may_say_the_same(family):
    both = "change: {formulas.x: 1 + 1}\nformulas: {z: 3}\nremove: [formulas.y]"
    assert value(family(both, both.replace("1 + 1", "1+1")), "x + z") == 5


def test_both_parents_add_to_one_id_list(family):
    game = family("add: {gifts.kit.gifts: [axe]}", "add: {gifts.kit.gifts: [bow, axe]}")
    assert sorted(game.sheets()["Ann"].traits["gifts"]) == ["axe", "bow", "kit"]


@pytest.mark.parametrize("order", list(permutations(["left", "right"])))
def test_steps_at_one_anchor_follow_the_order_of_extends(family, order):
    edits = (f"add: {{procedures.go.steps.{name}: {{after: one, say: {name}}}}}" for name in ("left", "right"))
    assert said(family(*edits, order=", ".join(order)).run("go")) == ["one", *order, "two"]


CLASHES = [
    ("change: {formulas.x: 1}", "change: {formulas.x: 2}", "formulas.x", "x"),
    ("change: {formulas.x: inherited / 2}", "change: {formulas.x: inherited / 2}", "formulas.x", "x"),
    ("formulas: {z: 1}", "formulas: {z: 2}", "formulas.z", "z"),
    ("change: {stats.adds: 9}", "change: {stats.adds.terms.a: 2}", "stats.adds", "ann.adds"),
    ("remove: [formulas.x]", "change: {formulas.x: 2}", "formulas.x", "x"),
]


@pytest.mark.parametrize("order", ["left, right", "right, left"])
@pytest.mark.parametrize(("left", "right", "path", "expression"), CLASHES)
def test_a_clash_shows_both_places_and_its_hint_settles_it(family, left, right, path, expression, order):
    problem = problem_of(family, left, right, order=order)
    assert f"`{path}`" in problem.message
    assert {place.source.path for place in (problem.place, problem.notes[0].place)} == {"left.yaml", "right.yaml"}
    assert "under `change`" in problem.hint
    assert value(family(left, right, f"change: {{{path}: 7}}", order), expression) == 7


def test_a_cycle_shows_its_chain(folder):
    for name, parent in ("ab", "bc", "ca"):
        folder.write(f"{name}.yaml", f"extends: [{parent}]")
    problem = problem_of(load_ruleset, "a")
    assert "a -> b -> c -> a" in problem.message
    assert str(problem.place) == "c.yaml:1:11"


def test_a_chain_of_forks_is_at_most_64_long(folder):
    folder.write("f1.yaml", "formulas: {x: 1}")
    for number in range(2, 66):
        folder.write(f"f{number}.yaml", f"extends: [f{number - 1}]\nchange: {{formulas.x: inherited + 1}}")
    assert value(Game(load_ruleset("f64")), "x") == 64
    assert "64 forks deep" in problem_of(load_ruleset, "f65").message
