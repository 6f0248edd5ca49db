"""trollkit runs tabletop rules that are written as data. docs/python.md describes this API."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from trollkit.analysis.balancing import Balance, balance
    from trollkit.analysis.odds import Odds, OddsTable, odds, odds_table
    from trollkit.analysis.simulation import Simulation, simulate
    from trollkit.analysis.statistics import Rate
    from trollkit.browsing import Item, contents, find, shipped_contents
    from trollkit.checking import check_files
    from trollkit.compare.impact import ExampleChange, Impact, ProbeChange, diff, impact
    from trollkit.compare.revisions import ruleset_at
    from trollkit.compare.rules import Change
    from trollkit.examples import ExampleResult, run_examples
    from trollkit.forking import fork
    from trollkit.game import Game, Newcomer, Outcome
    from trollkit.problems import InputError, Place, Problem, Refusal, RunError, TrollkitError
    from trollkit.ruleset import Encounter, Ruleset, load_encounter, load_ruleset
    from trollkit.run.choices import Question
    from trollkit.run.trace import Line
    from trollkit.sheets import Sheet
    from trollkit.showing import Rule, show
    from trollkit.table.asking import Prompt
    from trollkit.table.files import SaveFile
    from trollkit.table.saving import load_table, saved_text, table_from_text
    from trollkit.table.table import Reply, Table

__all__ = [
    "Balance",
    "Change",
    "Encounter",
    "ExampleChange",
    "ExampleResult",
    "Game",
    "Impact",
    "InputError",
    "Item",
    "Line",
    "Newcomer",
    "Odds",
    "OddsTable",
    "Outcome",
    "Place",
    "ProbeChange",
    "Problem",
    "Prompt",
    "Question",
    "Rate",
    "Refusal",
    "Reply",
    "Rule",
    "Ruleset",
    "RunError",
    "SaveFile",
    "Sheet",
    "Simulation",
    "Table",
    "TrollkitError",
    "balance",
    "check_files",
    "contents",
    "diff",
    "find",
    "fork",
    "impact",
    "load_encounter",
    "load_ruleset",
    "load_table",
    "odds",
    "odds_table",
    "ruleset_at",
    "run_examples",
    "saved_text",
    "shipped_contents",
    "show",
    "simulate",
    "table_from_text",
]

# Searched in this order when a name is first used, so that a roll does not wait for a simulator to load.
_MODULES = (
    *("problems", "ruleset", "game", "sheets", "run.choices", "examples", "browsing", "showing", "checking"),
    *("analysis.statistics", "analysis.simulation", "analysis.odds", "analysis.balancing"),
    *("compare.rules", "compare.impact", "compare.revisions", "forking"),
    *("table.table", "table.saving", "table.files"),
)


def __getattr__(name: str) -> Any:
    if name in __all__:
        for module in (importlib.import_module(f"{__name__}.{each}") for each in _MODULES):
            if name in vars(module):
                return vars(module)[name]
    raise AttributeError(name)


def __dir__() -> list[str]:
    return __all__
