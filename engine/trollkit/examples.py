"""Runs a ruleset's examples. One that an ancestor wrote can't fail here: a different result is a change."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from trollkit import arguments
from trollkit.check.examples import Example, example
from trollkit.check.scope import Scope
from trollkit.names import listing
from trollkit.problems import Fault, InputError, Place, Problem, Problems, Refusal, TrollkitError
from trollkit.read import Map, Text
from trollkit.read.tree import scalars
from trollkit.ruleset import Ruleset, gathering
from trollkit.run import display
from trollkit.run.choices import Question
from trollkit.run.compile.specialty import Detail
from trollkit.run.session import Session
from trollkit.run.throwing import ANYONE, Script, Thrower, read_script
from trollkit.run.trace import Line

_SEED = 0


@dataclass(frozen=True)
class ExampleResult:
    id: str
    ruleset: str
    """The name of the ruleset that wrote it."""
    status: Literal["passed", "failed", "changed"]
    problems: tuple[Problem, ...]
    log: tuple[Line, ...]


def run_examples(ruleset: Ruleset, *, detail: Detail = "quiet") -> Iterator[ExampleResult]:
    """Runs every example, inherited ones too. Dice that an example does not script are thrown from a fixed seed."""
    names = {layer.id: layer.name for layer in ruleset._catalog.merged.layers}
    for name, key, rule in _examples(ruleset):
        log: list[Line] = []
        try:
            problems = _run(ruleset, key, rule, detail, log)
        except TrollkitError as error:
            problems = list(error.problems)
        status: Any = "passed" if not problems else "failed" if _is_own(ruleset, rule) else "changed"
        yield ExampleResult(name, names[key.place.source.owner], status, tuple(problems), tuple(log))


def check_examples(ruleset: Ruleset) -> Iterator[Problem]:
    """The mistakes in the ruleset's own examples that show without running them."""
    for _, key, rule in _examples(ruleset):
        if _is_own(ruleset, rule):
            try:
                _prepare(ruleset, key, rule)
            except InputError as error:
                yield from error.problems


def _examples(ruleset: Ruleset) -> Iterator[tuple[str, Text, Map]]:
    return ((name, key, rule) for name, key, rule in ruleset._catalog.tree.map("examples") if isinstance(rule, Map))


def _is_own(ruleset: Ruleset, rule: Map) -> bool:
    """Whether the ruleset under test wrote any of it. Of several that were combined, none is under test alone."""
    owners = {text.place.source.owner for text in scalars(rule)} | {rule.place.source.owner}
    return len(ruleset._asked_for) == 1 and bool(owners & ruleset._asked_for)


def _prepare(ruleset: Ruleset, key: Text, rule: Map) -> tuple[Example, dict[str, Script]]:
    problems = Problems()
    with gathering(problems):
        checked = example(Scope(ruleset._catalog, problems), key, rule)
        dice = rule.map("dice")
        scripts = {
            arguments.thrower(checked.scope, who.text, who.place): read_script(dice.texts(name))
            for name, who, _ in dice
        }
        if rule.texts("dice"):
            scripts[ANYONE] = read_script(rule.texts("dice"))
    return checked, scripts


class _ScriptedAnswers:
    def __init__(self, checked: Example) -> None:
        self.left = checked.answers

    def __call__(self, question: Question) -> int | None:
        answers = self.left.get((question.chooser, question.id))
        if not answers:
            return None
        token, place = answers.pop(0)
        if token not in question.tokens:
            raise Fault("This answer is not on offer.", f"The options are {listing(question.options)}.", place)
        return question.tokens.index(token)

    def unused(self) -> list[Problem]:
        return [Problem("This answer was never asked for.", answers[0][1]) for answers in self.left.values() if answers]


def _run(ruleset: Ruleset, key: Text, rule: Map, detail: Detail, log: list[Line]) -> list[Problem]:
    checked, scripts = _prepare(ruleset, key, rule)
    answers, rules = _ScriptedAnswers(checked), ruleset._rules
    thrower, answerer = Thrower(_SEED, scripts), answers if checked.answers else None
    session = Session(rules, ruleset._program, checked.setting, checked.scope.uses, thrower, detail, answerer)
    warnings = session.start().warnings
    refused = rule.scalar("refused")
    try:
        with session.command() as run:
            run.trace.lines = log
            values = run.program.block(checked.body)(run)
    except Refusal as refusal:
        return _unsaid(refused, list(refusal.problems), "refusal") if refused else [_refused(refusal, key.place)]
    problems = (
        answers.unused()
        + _unsaid(refused, [], "refusal")
        + _unsaid(rule.scalar("warns"), warnings + run.warnings, "warning")
    )
    shown = [display.show(rules, value, each.type) for value, each in zip(values, checked.body.results, strict=True)]
    for index, written in enumerate(checked.expectations):
        if values[2 * index] != values[2 * index + 1]:
            problems.append(
                Problem(f"`{written.text}` is {shown[2 * index]}, not {shown[2 * index + 1]}.", written.place)
            )
    return problems


def _refused(refusal: Refusal, place: Place) -> Problem:
    (reason,) = refusal.problems
    return Problem(f"The rules refuse it: {reason.message}", place, notes=reason.notes)


def _unsaid(expected: Text | None, said: list[Problem], what: str) -> list[Problem]:
    if expected is None or any(expected.text.strip().lower() in problem.message.lower() for problem in said):
        return []
    return [Problem(f"There is no such {what}.", expected.place, f"The rules say: {said[0].message}" if said else None)]
