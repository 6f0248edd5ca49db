"""A command happens whole or not at all, and watching it changes nothing."""

import pytest
from support import said

from trollkit import RunError

RULES = """
    time: {round: {}}
    scene:
      noise: {default: 0}
    stats:
      life: {stored: 100}
      armor: 0
    kinds:
      gifts: {}
    gifts:
      mail: {modify: {armor: {add: 2}}}
      charm: {modify: {armor: {when: my.life > 500, add: 9}}}
      burning:
        react:
          burn: {every: round, steps: {die: {roll: 1d4}, hurt: {set: {my.life: my.life - die.total}}}}
      dodge:
        react:
          duck:
            after: blow.taken
            as: who
            limit: 1 per round
            steps:
              die: {roll: 1d6}
              less: {set: {taken: taken - die.total}}
    procedures:
      blow:
        inputs: {who: creature, ending: {default: 0}}
        steps:
          die: {roll: 3d6}
          taken: die.total - who.armor
          lose: {set: {who.life: who.life - taken, scene.noise: scene.noise + 1}, say: "{who} takes {taken}."}
          ignite: {when: die.total > 9, grant: burning, to: who, lasts: 2 rounds}
          clock: {when: who.life < 90, pass: 1 round}
          noise: scene.noise
          refused: {when: ending == 1, refuse: Not today.}
          broken: {when: ending == 2, value: 1 / (ending - 2)}
"""
ANN = "{name: Ann, gifts: [mail, charm, dodge]}"


def history(game):
    results = [game.run("blow", "Ann").result for _ in range(6)]
    return results, [(sheet.stats, sheet.traits) for sheet in game.sheets().values()]


@pytest.mark.parametrize("ending", [1, 2], ids=["refusal", "error"])
@pytest.mark.parametrize("earlier", [0, 3])
def test_a_failed_command_leaves_no_trace_even_on_the_dice(folder, ending, earlier):
    spoiled, clean = folder.game(RULES, us=ANN), folder.game(RULES, us=ANN)
    for game in [spoiled, clean] * earlier:
        game.run("blow", "Ann")
    with pytest.raises(RunError):
        spoiled.run("blow", "Ann", ending)
    assert history(spoiled) == history(clean)


def test_a_refusal_gives_back_scripted_dice(folder):
    game = folder.game(RULES, dice=[1, 2, 3])
    with pytest.raises(RunError, match="Not today"):
        game.run("blow", "Ann", 1)
    assert game.run("blow", "Ann").result["taken"] == 6


def test_dice_left_over_undo_the_command(folder):
    game = folder.game(RULES, dice=[1, 2, 3, 4])
    with pytest.raises(RunError, match="leaving 1 face"):
        game.run("blow", "Ann")
    assert game.sheets()["Ann"].stats["life"] == 100


@pytest.mark.parametrize("seed", range(3))
def test_the_detail_of_the_log_changes_nothing_else(folder, seed):
    quiet, narrated, explained = (
        history(folder.game(RULES, us=ANN, seed=seed, detail=detail)) for detail in ("quiet", "narrate", "explain")
    )
    assert quiet == narrated == explained


def test_quiet_says_nothing(folder):
    assert folder.game(RULES, detail="quiet").run("blow", "Ann").log == ()


def test_explain_shows_steps_modifiers_and_what_did_not_fire(folder):
    outcome = folder.game(RULES, us=ANN, dice=[1, 2, 4, 3], detail="explain").run("blow", "Ann")

    def texts(kind):
        return "\n".join(line.text for line in outcome.log if line.kind == kind)

    assert said(outcome) == ["Ann takes 2."]
    assert {text for text in texts("step").splitlines() if text.startswith("taken")} == {"taken = 5", "taken = 2"}
    assert "mail changes armor: add 2" in texts("modifier")
    assert "duck" in texts("reaction")
    assert "`my.life > 500` does not hold" in texts("skipped")
    assert "`die.total > 9` does not hold" in texts("skipped")
    assert all("mail:" in line.place.source_line for line in outcome.log if line.kind == "modifier")
