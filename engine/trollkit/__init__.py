"""trollkit runs tabletop rules that are written as data. docs/python.md describes this API."""

from trollkit.checking import check
from trollkit.contents import Item, contents, shipped_contents
from trollkit.examples import ExampleResult, run_examples
from trollkit.game import Game, Newcomer, Outcome
from trollkit.problems import InputError, Place, Problem, Refusal, RunError, TrollkitError
from trollkit.ruleset import Encounter, Ruleset, load_encounter, load_ruleset
from trollkit.run.choices import Question
from trollkit.run.trace import Line
from trollkit.sheets import Sheet

__all__ = [
    "Encounter",
    "ExampleResult",
    "Game",
    "InputError",
    "Item",
    "Line",
    "Newcomer",
    "Outcome",
    "Place",
    "Problem",
    "Question",
    "Refusal",
    "Ruleset",
    "RunError",
    "Sheet",
    "TrollkitError",
    "check",
    "contents",
    "load_encounter",
    "load_ruleset",
    "run_examples",
    "shipped_contents",
]
