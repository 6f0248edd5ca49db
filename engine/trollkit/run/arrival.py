"""Brings the creatures of a setting into a game: their traits first, then their stats, then their wounds."""

from typing import Any

from trollkit.dice import Dice
from trollkit.model import types
from trollkit.model.expressions import Expr
from trollkit.model.rules import SIDE_STAT, Description, Entrant, Setting
from trollkit.problems import Fault
from trollkit.run import holding
from trollkit.run.context import Run
from trollkit.run.state import Creature


def arrive(run: Run, setting: Setting) -> None:
    rules, state = run.rules, run.state
    state.creatures += [Creature(entrant.name) for entrant in setting.entrants]
    state.choices.update(setting.choices)
    state.scene.update(creatures=state.creatures, sides=list(setting.sides))
    try:
        for name, slot in rules.scene.items():
            assert slot.default
            state.scene[name] = run.program.evaluate(run, setting.scene.get(name, slot.default))
        described = [
            (each, _equip(run, each, entrant)) for each, entrant in zip(state.creatures, setting.entrants, strict=True)
        ]
        _start_stats(run, described)
    except KeyError as early:
        message = f"`{early.args[0]}` is read here before the creatures have it."
        raise Fault(message, "Write a plain value instead.").with_traceback(early.__traceback__) from None
    for creature, _ in described:
        holding.attach_included(run, creature.copies)
    for creature, description in described:
        for name, stated in description.current.items():
            run.program.writer(name)(run, creature, _value(run, creature, name, stated))
    holding.check_untils(run)


def _equip(run: Run, creature: Creature, entrant: Entrant) -> Description:
    """Attaches its traits. Returns its description, with what its templates say beneath it."""
    rules, evaluate = run.rules, run.program.evaluate
    creature.values[SIDE_STAT] = entrant.side
    for trait in rules.everyone:
        holding.attach(run, creature, evaluate(run, trait), innate=True)
    for trait in entrant.description.traits:
        holding.attach(run, creature, evaluate(run, trait))
    for kind, trait in rules.defaults.items():
        if all(copy.kind != kind for copy in creature.copies):
            holding.attach(run, creature, evaluate(run, trait))
    holding.reindex(run, creature)
    known = (rules.traits[copy.key] for copy in reversed(creature.copies) if copy.key in rules.traits and copy.counts)
    layers = [*(trait.description for trait in known if trait.kind.template), entrant.description]
    creature.choices = {name: answer for layer in layers for name, answer in layer.choices.items()}
    stats = {name: value for layer in layers for name, value in layer.stats.items()}
    return Description(stats, {name: value for layer in layers for name, value in layer.current.items()})


def _start_stats(run: Run, described: list[tuple[Creature, Description]]) -> None:
    rules = run.rules
    for creature, description in described:
        # In the ruleset's order, so that the order of an entry's keys has no part in how dice fall.
        for name in filter(description.stats.__contains__, rules.stats):
            creature.base[name] = creature.values[name] = _value(run, creature, name, description.stats[name])
    for name in rules.start_order:
        for creature, description in described:
            if name not in description.stats:
                creature.base[name] = creature.values[name] = run.program.start(name)(run, creature)


def _value(run: Run, creature: Creature, name: str, stated: Expr) -> Any:
    value = run.program.evaluate(run, stated)
    if isinstance(value, Dice) and types.present(run.rules.stats[name].type) == types.NUMBER:
        return sum(run.throw(value, creature)) + value.plus
    return value
