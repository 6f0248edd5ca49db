"""Rulesets, encounters and saved games share one reader, so what it promises holds for each."""

import re

import pytest
from support import cli, cli_json

import trollkit

FILES = {
    "rules.yaml": "format: 1\nstats:\n  gold:\n    stored: 010\n  share: my.gold × 2/3\n",
    "fight.yaml": "format: 1\nrules: [rules.yaml]\nsides:\n  no:\n    - name: Zoë\n",
}
FOLDER = "Ma très belle table"
UNTIDY = {
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "non-breaking spaces": lambda text: text.replace("  ", "\xa0\xa0").encode(),
    "document marks": lambda text: f"---\n{text}---\n".encode(),
}
WRONG = {
    "given twice": lambda text: f"{text}Format: 1\n",
    "indented with a tab": lambda text: re.sub("\n +", "\n\t", text, count=1),
    "special meaning": lambda text: text.replace("format: 1", "format: &one 1"),
    "cut off": lambda text: text.replace("format: 1", "format: 1 + #one"),
    "second document": lambda text: f"{text}---\nformat: 1\n",
    "is empty": lambda text: "",
    "newer trollkit": lambda text: text.replace("format: 1", "format: 2"),
}


@pytest.fixture(params=["rules.yaml", "fight.yaml", "game.yaml"])
def paths(request, folder):
    """The file to spoil, and the one to open."""
    for name, text in FILES.items():
        folder.write(f"{FOLDER}/{name}", text)
    home = folder.path / FOLDER
    table = trollkit.Table(trollkit.Game(trollkit.load_encounter(home / "fight.yaml"), seed=1))
    (home / "game.yaml").write_text(trollkit.saved_text(table, home), "utf-8")
    return home / request.param, home / ("game.yaml" if request.param == "game.yaml" else "fight.yaml")


@pytest.mark.parametrize("how", UNTIDY)
def test_an_untidy_file_gives_the_same_result(paths, how):
    spoilt, opened = paths
    spoilt.write_bytes(UNTIDY[how](spoilt.read_text("utf-8")))
    sheet = cli_json("sheet", opened)["creatures"]["Zoë"]
    assert (sheet["side"], sheet["gold"], sheet["share"]) == ("no", 10, "20/3")


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_file_is_refused_with_the_cause(paths, cause):
    spoilt, opened = paths
    spoilt.write_text(WRONG[cause](spoilt.read_text("utf-8")), "utf-8")
    said = cli("sheet", opened, status=1).stderr
    assert cause in said
    assert f"{spoilt.name}:" in said
