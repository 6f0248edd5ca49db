"""Typed steps: everything in a ruleset that throws, asks, changes or says something."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from trollkit.model.expressions import Expr, Variable
from trollkit.model.types import Type
from trollkit.problems import Place


class Phrase(NamedTuple):
    """Text, plural endings and values. See `language.sentences`."""

    optional: bool
    pieces: tuple[str | tuple[str] | Expr, ...]


Sentence = tuple[Phrase, ...]


class Condition(NamedTuple):
    """A test, with its text, so that an explanation can say what did not hold."""

    test: Expr
    text: str


class Duration(NamedTuple):
    amount: Expr
    unit: str


@dataclass(frozen=True, slots=True)
class Compute:
    value: Expr


@dataclass(frozen=True, slots=True)
class Call:
    procedure: str
    arguments: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Invoke:
    """Runs the steps that a trait keeps in a property."""

    trait: Expr
    kind: str
    property: str
    arguments: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Roll:
    dice: Expr
    by: Expr


@dataclass(frozen=True, slots=True)
class Assign:
    """Works out every value, then stores them. A target is a Local, StatOf, SceneFact or PropertyOf."""

    changes: tuple[tuple[Expr, Expr], ...]


@dataclass(frozen=True, slots=True)
class Choose:
    id: str
    options: Expr
    by: Expr
    default: Expr | None
    ask: Sentence | None


@dataclass(frozen=True, slots=True)
class Grant:
    trait: Expr
    to: Expr
    lasts: Duration | None


@dataclass(frozen=True, slots=True)
class Revoke:
    trait: Expr
    holder: Expr


@dataclass(frozen=True, slots=True)
class Pass:
    time: Duration


@dataclass(frozen=True, slots=True)
class Refuse:
    reason: Sentence


@dataclass(frozen=True, slots=True)
class Warn:
    warning: Sentence
    about: Expr


@dataclass(frozen=True, slots=True)
class Block:
    """Steps in order. Its value is a record of `results`."""

    steps: tuple[Step, ...]
    results: tuple[Variable, ...]


Action = Compute | Call | Invoke | Roll | Assign | Choose | Grant | Revoke | Pass | Refuse | Warn | Block


class ForEach(NamedTuple):
    item: Variable
    source: Expr


class Repeat(NamedTuple):
    times: Expr
    condition: Expr | None


@dataclass(frozen=True, slots=True)
class Step:
    """`variable` holds the step's value: nothing if it was skipped, and a list of the passes' values if it loops."""

    id: str
    place: Place
    variable: Variable
    action: Action | None
    outcome: Variable  # the value of one pass
    when: Condition | None = None
    loop: ForEach | Repeat | None = None
    heading: Sentence | None = None
    say: Sentence | None = None

    @property
    def type(self) -> Type:
        return self.variable.type
