import re
from textwrap import indent

import pytest
from support import cli, cli_json

ATTRIBUTES = ["str", "con", "dex", "spd", "int", "wiz", "lk", "chr"]
DUEL = """
    format: 1
    rules: [tnt]
    sides:
      delvers:
        - name: Jax
          attributes: {str: 22, con: 24, dex: 13, spd: 9, int: 10, wiz: 8, lk: 7, chr: 11}
          current: {con: 15}
          weapons: [2d6+3]
      foes:
        - {name: Ogre, mr: 20, protection: 2}
"""


@pytest.fixture
def duel(folder):
    return folder.write("duel.yaml", DUEL)


@pytest.mark.parametrize(("dice", "faces", "total"), [("4d6+3", [1, 2, 3, 4], 13), ("daro", [3, 3, 1, 2], 9)])
def test_roll(dice, faces, total):
    rolled = cli_json("roll", dice, "--dice", ",".join(map(str, faces)))
    assert (rolled["total"], rolled["faces"]) == (total, faces)


def test_a_random_roll_reports_a_seed_that_replays_it():
    first = cli("roll", "20d6")
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    assert cli("roll", "20d6", "--seed", seed).stdout == first.stdout


def test_create_throws_in_the_order_of_the_attributes():
    faces = "1,1,2, 1,2,2, 1,2,3, 1,2,4, 1,2,5, 1,2,6, 1,3,6, 2,2,2,1,1,3"
    sheet = cli_json("create", "kindred=human", "class=warrior", "--dice", faces)
    assert [sheet[each] for each in ATTRIBUTES] == [4, 5, 6, 7, 8, 9, 10, 11]


@pytest.mark.parametrize("name", ["Jax", "No", "Zoë: #1"])
def test_what_create_prints_pastes_into_an_encounter(folder, name):
    arguments = ("create", f"name={name}", "kindred=dwarf", "class=warrior", "--seed", 3)
    folder.write("party.yaml", "sides:\n  party:\n" + indent(cli(*arguments).stdout, "    "))
    pasted, made = cli_json("sheet", "party.yaml")["creatures"][name], cli_json(*arguments)
    assert pasted == {key: made[key] for key in pasted}
    assert (pasted["kindreds"], pasted["classes"]) == (["dwarf"], ["warrior"])


def test_sheet(duel):
    jax, ogre = map(cli_json("sheet", duel)["creatures"].get, ("Jax", "Ogre"))
    assert {*ATTRIBUTES, "level", "combat_adds", "combat_dice", "protection", "ap"} <= jax.keys()
    # 10 for STR over 12, 1 for DEX, and -2 for LK under 9.
    assert [jax[each] for each in ("con", "hit_points", "personal_adds", "carry_limit")] == [15, 15, 9, 2200]
    assert [ogre[each] for each in ("combat_dice", "combat_adds", "protection")] == ["3d6", 10, 2]
    assert "15/24" in cli("sheet", duel).stdout


@pytest.mark.parametrize("inputs", [("Jax", "lk", 1), ("level=1", "jax", "attribute=LK")])
def test_run(duel, inputs):
    flags = ("--in", duel, "--dice", "Jax=5,5,1,2", "--option", "save_adds_level=no")
    ran = cli_json("run", "saving_roll", *inputs, *flags)
    assert (ran["result"]["total"], ran["result"]["success"]) == (13 + 7, True)
    assert list(ran["creatures"]) == ["Jax", "Ogre"]


def test_json_holds_each_kind_of_value(folder):
    steps = "{whole: n * 2, part: n, dice: 3d6, absent: if n > 0 then 1, truth: n < 0}"
    folder.write("rules.yaml", f"procedures: {{go: {{inputs: {{n: number}}, steps: {steps}}}}}")
    result = cli_json("run", "go", "-1.5", "-r", "rules.yaml")["result"]
    assert [result[step] for step in ("whole", "part", "dice", "absent", "truth")] == [-3, "-3/2", "3d6", None, True]


def test_one_scripted_round(duel):
    fought = cli_json("fight", duel, "--rounds", 1, "--dice", "Jax=5,5", "--dice", "Ogre=1,1,2")
    assert (fought["winner"], fought["rounds"]) == (None, 1)
    # Jax has 10 + 3 + 9 against 4 + 10, and the hide stops 2 of the 8.
    assert [fought["creatures"][name]["hit_points"] for name in ("Jax", "Ogre")] == [15, 14]


def test_a_fight_ends_with_the_loser_down(duel):
    fought = cli_json("fight", duel, "--seed", 5)
    standing = [sheet["side"] for sheet in fought["creatures"].values() if sheet["hit_points"] > 0]
    assert standing == [fought["winner"]]
    explained = cli_json("fight", duel, "--seed", 5, "--explain")
    assert explained["creatures"] == fought["creatures"]
    assert len(explained["log"]) > len(fought["log"]) > 0


def test_rules_on_the_command_line_replace_the_files(folder):
    folder.write("mine.yaml", "stats: {might: 7}")
    folder.write("e.yaml", "rules: [gone]\nsides: {us: [{name: Ann}]}")
    assert cli_json("sheet", "e.yaml", "-r", "mine.yaml")["creatures"]["Ann"]["might"] == 7


def test_rules_are_found_from_the_encounters_folder(folder):
    folder.write("table/mine.yaml", "stats: {might: 7}")
    folder.write("table/fights/e.yaml", "rules: [../mine.yaml]\nsides: {us: [{name: Ann}]}")
    assert cli_json("sheet", "table/fights/e.yaml")["creatures"]["Ann"]["might"] == 7
