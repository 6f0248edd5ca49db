"""Each file in mistakes/ holds one mistake, and must give one problem.

A comment on the offending line reads `# error: some words ... more words`. The message and its hint must hold them all.
"""

from pathlib import Path

import pytest
from support import words

import trollkit

FILES = sorted(Path(__file__).with_name("mistakes").glob("*.yaml"))
MARK = "  # error: "


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_one_mistake_gives_one_message_at_its_line(path):
    lines = enumerate(path.read_text("utf-8").splitlines(), 1)
    ((number, line),) = [(number, line) for number, line in lines if MARK in line]
    code, _, expected = line.partition(MARK)
    problems = trollkit.check_files(path)
    found = [(each.severity, each.place and (Path(each.place.source.path), each.place.line)) for each in problems]
    assert found == [("error", (path, number))], list(map(words, problems))
    assert len(code) - len(code.lstrip()) < problems[0].place.column <= len(code) + 1
    for part in expected.split(" ... "):
        assert part in words(problems[0])


def test_the_rules_that_they_build_on_are_sound():
    assert trollkit.load_ruleset(Path(__file__).with_name("base.yaml")).warnings == ()
