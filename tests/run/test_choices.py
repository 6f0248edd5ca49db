import pytest
from support import failure_of

RULES = """
    words: {stance: [bold, wary, wild]}
    stats:
      sober: yes
    procedures:
      plan:
        inputs: {who: creature}
        steps:
          stance:
            choose: if who.sober then list(bold, wary) else list(bold, wary, wild)
            by: who
            default: wary
            ask: How does {who} fight?
          foe:
            choose: c for c in scene.creatures if c.side != who.side
            by: who
          weather:
            choose: [1, 2, 3]
"""


def plan(folder, ann="", them="{name: Orc, count: 2}", **options):
    result = folder.game(RULES, us=f"{{name: Ann, {ann}}}", them=them, **options).run("plan", "Ann").result
    return result["stance"], result["foe"], result["weather"]


def test_without_an_answer_the_default_or_the_first_is_taken(folder):
    assert plan(folder) == ("wary", "Orc 1", 1)


def test_standing_answers(folder):
    assert plan(folder, "choices: {stance: Bold, foe: Orc 2}", setting="choices: {weather: 3}") == ("bold", "Orc 2", 3)


@pytest.mark.parametrize(("sober", "stance"), [("yes", "wary"), ("no", "wild")])
def test_the_default_takes_over_when_a_standing_answer_is_not_legal(folder, sober, stance):
    assert plan(folder, f"sober: {sober}, choices: {{stance: wild}}")[0] == stance


def test_a_standing_answer_is_its_own_creatures(folder):
    assert plan(folder, them="{name: Orc, choices: {stance: bold}}")[0] == "wary"


def test_no_options_give_nothing(folder):
    assert plan(folder, them="")[1] is None


def test_an_answerer_sees_each_question_and_may_leave_it_to_the_default(folder):
    asked = []
    assert plan(folder, "choices: {foe: Orc 2}", answerer=asked.append) == ("wary", "Orc 2", 1)
    assert [(each.id, each.chooser, each.options, each.default) for each in asked] == [
        ("stance", "Ann", ("bold", "wary"), 1),
        ("foe", "Ann", ("Orc 1", "Orc 2"), 1),
        ("weather", None, ("1", "2", "3"), 0),
    ]
    assert asked[0].text == "How does Ann fight?"


def test_an_answerer_outranks_a_standing_answer(folder):
    assert plan(folder, "choices: {foe: Orc 2}", answerer=lambda _: 0) == ("bold", "Orc 1", 1)


@pytest.mark.parametrize("answer", [-1, 2])
def test_an_answer_must_be_on_offer(folder, answer):
    assert "no option" in failure_of(plan, folder, answerer=lambda _: answer).message
