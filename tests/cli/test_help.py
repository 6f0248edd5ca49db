import re
import shlex

import pytest
from click.testing import CliRunner
from support import ROOT, cli

import trollkit
from trollkit.cli import trollkit as command_line

COMMANDS = re.findall(r"^  (\w+)  ", cli("--help").stdout.partition("Commands:")[2], re.MULTILINE)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_an_example_and_is_in_the_docs(command):
    example = " ".join(cli(command, "--help").stdout.partition("Example")[2].split())
    assert f"trollkit {command}" in example
    assert f"`{command}" in (ROOT / "docs" / "commands.md").read_text("utf-8")


def test_version():
    version = re.search(r'^version = "(.*)"', (ROOT / "pyproject.toml").read_text("utf-8"), re.MULTILINE)[1]
    assert cli("--version").stdout.strip().endswith(version)


@pytest.mark.parametrize(
    ("typed", "offered"), [("trollkit sim", "simulate"), ("trollkit fight x -r epi", "epic-humans")]
)
def test_completion(typed, offered):
    asking = {
        "_TROLLKIT_COMPLETE": "bash_complete",
        "COMP_WORDS": typed,
        "COMP_CWORD": str(len(shlex.split(typed)) - 1),
    }
    assert CliRunner().invoke(command_line, env=asking).stdout == f"plain,{offered}\n"
    assert "_TROLLKIT_COMPLETE" in cli("completion", "zsh").stdout


@pytest.mark.parametrize("name", trollkit.__all__)
def test_each_public_name_is_there_and_in_the_docs(name):
    assert getattr(trollkit, name).__name__ == name
    assert re.search(rf"`(with )?{name}\b", (ROOT / "docs" / "python.md").read_text("utf-8"))
