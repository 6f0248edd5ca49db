"""The engine runs a game that has nothing of Tunnels & Trolls in it."""

from support import ROOT, cli, cli_json

import trollkit

DUEL = ROOT / "tests" / "rulesets" / "skirmish" / "duel.yaml"
# The Cutpurse goes first, on 9 + 3 against 11. Its defence is 13, and the Guard's is 10.
# Round 1: it hits with a 10, for 4. The Guard's 10 + 2 misses.
# Round 2: its 9 misses. The Guard's 11 + 2 hits for 4 + 2, which is all of its 6 health.
DICE = ["--dice", "Cutpurse=9,10,4,9", "--dice", "Guard=11,10,11,4"]


def test_it_does_not_extend_tnt():
    assert trollkit.load_encounter(DUEL).ruleset.names == ("skirmish",)


def test_the_blows_come_in_initiative_order():
    lines = [line.strip() for line in cli("fight", DUEL, *DICE).stdout.splitlines()]
    assert [line for line in lines if " hits " in line or " misses " in line] == [
        "Cutpurse hits Guard.",
        "Guard misses Cutpurse.",
        "Cutpurse misses Guard.",
        "Guard hits Cutpurse.",
    ]


def test_the_watch_wins_in_two_rounds():
    result = cli_json("fight", DUEL, *DICE)
    assert (result["winner"], result["rounds"]) == ("watch", 2)
    assert [result["creatures"][name]["health"] for name in ("Guard", "Cutpurse")] == [10 - 4, 0]
