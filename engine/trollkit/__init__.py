"""trollkit runs tabletop rules that are written as data. docs/python.md describes this API."""

from trollkit.analysis.balancing import Balance, balance
from trollkit.analysis.odds import Odds, OddsTable, odds, odds_table
from trollkit.analysis.simulation import Simulation, simulate
from trollkit.analysis.statistics import Rate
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
    "Balance",
    "Encounter",
    "ExampleResult",
    "Game",
    "InputError",
    "Item",
    "Line",
    "Newcomer",
    "Odds",
    "OddsTable",
    "Outcome",
    "Place",
    "Problem",
    "Question",
    "Rate",
    "Refusal",
    "Ruleset",
    "RunError",
    "Sheet",
    "Simulation",
    "TrollkitError",
    "balance",
    "check",
    "contents",
    "load_encounter",
    "load_ruleset",
    "odds",
    "odds_table",
    "run_examples",
    "shipped_contents",
    "simulate",
]
