import pytest
from support import failure_of, said, stat

RULES = """
    time: {round: {}}
    stats:
      wounds: {stored: 0}
    kinds:
      gifts: {}
    procedures:
      hurt:
        inputs: {target: creature, amount: number}
        steps:
          taken: amount
          lose: {set: {target.wounds: target.wounds + taken}}
      wait:
        steps:
          clock: {pass: 1 round}
    gifts:
      soft:
        modify:
          hurt.taken: {as: target, multiply: 2}
      dodge:
        react:
          duck:
            after: hurt.taken
            as: target
            when: taken > 1
            limit: 2 per round
            steps:
              less: {set: {taken: taken - 1}, say: ducked}
      parry:
        react:
          block:
            after: hurt.taken
            as: target
            optional: no
            steps:
              none: {set: {taken: 0}}
      echo:
        react:
          again:
            after: hurt.lose
            as: target
            steps:
              more: hurt(my, 100)
"""
CHATTY = """
    kinds: {gifts: {}}
    procedures:
      go:
        steps:
          all: scene.creatures
          next: {say: next}
    gifts:
      zebra:
        react:
          b: {after: go.all, as: all, steps: {tell: {say: "{my} zebra b"}}}
          a: {after: go.all, as: all, steps: {tell: {say: "{my} zebra a"}}}
      ant:
        react:
          c: {after: go.all, as: all, steps: {tell: {say: "{my} ant c"}}}
"""


def taken(game, amount):
    return game.run("hurt", "Ann", amount).result["taken"]


def test_modifiers_then_reactions_then_inserted_steps(folder):
    folder.write("base.yaml", RULES)
    fork = "extends: [base]\nadd:\n  procedures.hurt.steps.seen: {after: taken, value: taken}"
    game = folder.game(fork, us="{name: Ann, gifts: [dodge, soft]}")
    assert game.run("hurt", "Ann", 5).result["seen"] == 5 * 2 - 1
    assert stat(game, "Ann", "wounds") == 9


def test_reactions_go_by_trait_then_by_id_then_by_holder(folder):
    game = folder.game(CHATTY, us="{name: Zoe, gifts: [zebra, ant]}", them="{name: Bob, gifts: [zebra]}")
    assert said(game.run("go")) == ["Zoe ant c", "Zoe zebra a", "Bob zebra a", "Zoe zebra b", "Bob zebra b", "next"]


def test_only_the_named_creatures_trait_counts(folder):
    assert taken(folder.game(RULES, them="{name: Bob, gifts: [dodge, soft]}"), 5) == 5


def test_a_limit_counts_only_uses_and_starts_afresh_each_round(folder):
    game = folder.game(RULES, us="{name: Ann, gifts: [dodge]}")
    assert [taken(game, amount) for amount in (1, 5, 5, 5)] == [1, 4, 4, 5]
    game.run("wait")
    assert taken(game, 5) == 4


@pytest.mark.parametrize(
    ("choices", "answer", "expected"), [("", None, 5), ("block: yes", None, 0), ("", "yes", 0), ("block: yes", "no", 5)]
)
def test_an_optional_reaction_is_a_choice(folder, choices, answer, expected):
    answerer = answer and (lambda question: question.options.index(answer))
    game = folder.game(RULES, us=f"{{name: Ann, gifts: [parry], choices: {{{choices}}}}}", answerer=answerer)
    assert taken(game, 5) == expected


def test_a_reaction_never_sets_itself_off(folder):
    game = folder.game(RULES, us="{name: Ann, gifts: [echo]}")
    taken(game, 1)
    assert stat(game, "Ann", "wounds") == 101


def test_a_chain_that_is_too_deep_is_shown(folder):
    game = folder.game(RULES, us=f"{{name: Ann, gifts: [{', '.join(['echo'] * 70)}]}}")
    problem = failure_of(taken, game, 1)
    assert "64 deep: Ann's again -> Ann's again" in problem.message
    assert problem.place.source.path.endswith("rules.yaml")
    assert stat(game, "Ann", "wounds") == 0
