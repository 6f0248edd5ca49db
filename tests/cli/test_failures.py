"""Status 1 is bad input or a refusal, and 2 is wrong usage. Either way standard output stays empty."""

import shlex

import pytest
from support import cli


@pytest.fixture(autouse=True)
def files(folder):
    folder.write("rules.yaml", "procedures: {beg: {steps: {answer: {refuse: Not today.}}}}")
    folder.write("e.yaml", "rules: [rules.yaml]\nsides: {us: [{name: Ann}]}")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("roll 2d6+ -r rules", "stops too early"),
        ("roll 99999d6 -r rules", "10,000 dice"),
        ("roll 2d6 --dice 1 -r rules", "ran out"),
        ("roll 2d6 --dice 1,2,3 -r rules", "leaving 1 face"),
        ("roll 2d6 --dice 1,7 -r rules", "can't show 7"),
        ("roll 2d6 --option gritty=yes -r rules", "no option `gritty`"),
        ("roll 2d6 -r nowhere", "no ruleset `nowhere`"),
        ("roll 2d6 -r e.yaml", "an encounter, not a ruleset"),
        ("create kindred=dwarv", "`dwarf`"),
        ("create -r rules", "no procedure `create`"),
        ("sheet nowhere.yaml", "no encounter"),
        ("sheet .", "a folder"),
        ("sheet e.yaml --dice Ann=1", "leaving 1 face"),
        ("run beg --in e.yaml", "Not today."),
        ("run beg --in e.yaml --json", "Not today."),
        ("run bag --in e.yaml", "`beg`"),
        ("fight e.yaml", "no procedure `fight`"),
        ("test nowhere", "no ruleset"),
        ("list procedurs -r rules", "`procedures`"),
    ],
)
def test_bad_input(command, reason):
    result = cli(*shlex.split(command), status=1)
    assert reason in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize(
    "command",
    [
        "dance",
        "roll",
        "roll 2d6 --seed x",
        "roll 2d6 --option gritty",
        "roll 2d6 --dice 1,2 --dice 3,4",
        "create dwarf",
        "run beg --bogus",
        "fight e.yaml --rounds -1",
        "check",
        "check e.yaml --seed 1",
    ],
)
def test_wrong_usage(command):
    result = cli(*shlex.split(command), status=2)
    assert "Usage:" in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize("command", ["sheet", "fight", "run beg --in", "check", "test", "roll 2d6 -r", "list -r"])
@pytest.mark.parametrize(
    "content", [b"", b"sides: [", b"\x00\xff\x13", b"a: &x [*x]", b"a: " + b"[" * 500], ids=range(5)
)
def test_a_bad_file_gives_a_located_error(folder, command, content):
    (folder.path / "bad.yaml").write_bytes(content)
    assert cli(*command.split(), "bad.yaml", status=1).stderr.startswith("bad.yaml:1:")
