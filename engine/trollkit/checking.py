"""Finds every problem in a ruleset or an encounter, without playing it."""

import os
from collections.abc import Sequence
from pathlib import Path

from trollkit import shipped
from trollkit.examples import check_examples
from trollkit.game import Game
from trollkit.layer.find import find_ruleset, is_ruleset_folder
from trollkit.problems import InputError, Problem, Problems, TrollkitError
from trollkit.read import read_file, typed
from trollkit.ruleset import Reference, find_encounter, load_encounter, load_ruleset

_ENCOUNTER_KEYS = {"sides", "rules"}


def check(*paths: Reference, rules: Sequence[Reference] = ()) -> list[Problem]:
    """Each path is a ruleset, one of its files, or an encounter. A ruleset's examples and encounters are checked too.

    `rules` replaces the rules that an encounter names, and is combined with a ruleset.
    """
    problems = Problems()
    for path in paths:
        try:
            _check(os.fspath(path), rules, problems)
        except TrollkitError as error:
            problems.add(*error.problems)
    return list(problems)


def _check(name: str, rules: Sequence[Reference], problems: Problems) -> None:
    if _is_encounter(name):
        problems.add(*Game(load_encounter(name, rules), seed=0, detail="quiet").warnings)
        return
    ruleset = load_ruleset(*rules, _whole_ruleset(name))
    problems.add(*ruleset.warnings, *check_examples(ruleset))
    for layer in ruleset._catalog.merged.layers:
        if layer.id in ruleset._asked_for:
            problems.add(*check(*layer.encounters))


def _is_encounter(name: str) -> bool:
    if os.path.isfile(name):
        keys = read_file(Path(name), Problems()).entries.keys()
        return bool(keys & _ENCOUNTER_KEYS) and "extends" not in keys
    try:
        find_ruleset(typed(name, "path"), None)
    except InputError as no_ruleset:
        try:
            find_encounter(name)
        except InputError:
            raise no_ruleset from None
        return True
    return False


def _whole_ruleset(name: str) -> Reference:
    """One file of a folder means nothing alone, so the folder is checked. A file with its own parents stands alone."""
    path = Path(name)
    if not os.path.isfile(path) or path.name == shipped.MAIN_FILE or "extends" in read_file(path, Problems()):
        return name
    return next((folder for folder in path.parents if is_ruleset_folder(folder)), name)
