"""Files of format 1, which every later version must open.

The game so far: Ann lost a point of grit, was mired 3 deep for 3 rounds, and rolled 2 + 3 + 3 adds against the Newt's
1 + 2 + 4 + 12 adds, so she took 11 hits. Then `set Newt mr 5` was undone.
"""

from pathlib import Path

from table.helpers import do, table_of, value

import trollkit

HERE = Path(__file__).parent / "format-1"


def test_the_ruleset_and_the_encounter():
    assert trollkit.check_files(HERE / "rules.yaml", HERE / "encounter.yaml") == []
    table = table_of(HERE / "encounter.yaml")
    # STR 15 gives 3, and the 6 that LK 18 would give are removed.
    assert (value(table, "Ann", "personal_adds"), value(table, "Ann", "grit"), value(table, "Newt", "mr")) == (3, 3, 24)
    assert table.do("saving_roll Ann lk 2").result["goal"] == 15 + 5 * 2 + 1


def test_the_saved_game():
    table = trollkit.load_table(HERE / "saved.yaml")
    assert {each.message for each in table.warnings} <= {"The rules have changed since this game was saved."}
    assert [value(table, "Ann", stat) for stat in ("con", "spd", "grit")] == [30 - 11, 12 - 3, 2]
    do(table, "redo")
    assert value(table, "Newt", "mr") == 5
    do(table, "pass 1 round")
    assert value(table, "Ann", "spd") == 9
    do(table, "pass 1 round")
    assert value(table, "Ann", "spd") == 12
    do(table, *["undo"] * 4)
    assert (value(table, "Ann", "con"), value(table, "Ann", "spd"), value(table, "Newt", "mr")) == (30, 9, 24)
    assert do(table, "round").startswith("Round 1\n")
