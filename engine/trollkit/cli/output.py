"""Results go to standard output, and problems to standard error."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import click

from trollkit.problems import Problem
from trollkit.report import text
from trollkit.report.text import Styled

_STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True},
    "faint": {"dim": True},
    "note": {"fg": "cyan"},
    "warning": {"fg": "yellow"},
    "error": {"fg": "red"},
}
_MOST_PROBLEMS_SHOWN = 50


def show(lines: Iterable[Styled], err: bool = False) -> None:
    styled = [click.style(text.harmless(line), **_STYLES.get(style, {})) for line, style in lines]
    if styled:
        click.echo("\n".join(styled), err=err)


def show_json(data: Any) -> None:
    click.echo(json.dumps(data, indent=2))


def show_problems(problems: Sequence[Problem]) -> None:
    for problem in problems[:_MOST_PROBLEMS_SHOWN]:
        show([*text.problem_lines(problem), *([Styled("")] if len(problems) > 1 else [])], err=True)
    if len(problems) > _MOST_PROBLEMS_SHOWN:
        more = len(problems) - _MOST_PROBLEMS_SHOWN
        show([Styled(f"There are {more:,} more. `trollkit check --json` gives them all.")], err=True)
