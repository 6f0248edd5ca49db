"""Brings the creatures of a setting into a game: their traits first, then their stats, then their wounds."""

from typing import Any

from trollkit.dice import Dice
from trollkit.model import types
from trollkit.model.expressions import Constant, Expr
from trollkit.model.rules import SIDE_STAT, Description, Entrant, Setting
from trollkit.run import holding
from trollkit.run.context import Run
from trollkit.run.state import Creature

Described = list[tuple[Creature, Description]]


def bring_in(run: Run, setting: Setting) -> Described:
    """The part that throws no dice."""
    rules, state = run.rules, run.state
    blank = {name: _start(stat.value) for name, stat in rules.stats.items() if stat.stored}
    for entrant in setting.entrants:
        creature = Creature(entrant.name)
        creature.base, creature.values = dict(blank), blank | {SIDE_STAT: entrant.side}
        creature.kinds = {kind: [] for kind in rules.kinds}
        state.creatures.append(creature)
    state.choices.update(setting.choices)
    state.scene.update({name: _start(slot.default) for name, slot in rules.scene.items()})
    state.scene.update(creatures=state.creatures)
    state.scene.update({name: run.program.evaluate(run, fact) for name, fact in setting.scene.items()})
    return [(each, _equip(run, each, entrant)) for each, entrant in zip(state.creatures, setting.entrants, strict=True)]


def fill_in(run: Run, described: Described) -> None:
    rules = run.rules
    for creature, description in described:
        # In the ruleset's order, so that the order of an entry's keys has no part in how dice fall.
        for name in filter(description.stats.__contains__, rules.stats):
            creature.base[name] = creature.values[name] = _value(run, creature, name, description.stats[name])
    run.state.forget()
    for creature, _ in described:
        holding.settle_in(run, creature.copies)
    for creature, description in described:
        for name in filter(description.current.__contains__, rules.stats):
            run.program.writer(name)(run, creature, _value(run, creature, name, description.current[name]))
    holding.check_untils(run)


def _start(value: Expr | None) -> Any:
    return value.value if isinstance(value, Constant) else None


def _equip(run: Run, creature: Creature, entrant: Entrant) -> Description:
    """Attaches its traits. Returns its description, with what its templates say beneath it."""
    rules, evaluate = run.rules, run.program.evaluate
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


def _value(run: Run, creature: Creature, name: str, stated: Expr) -> Any:
    value = run.program.evaluate(run, stated)
    if isinstance(value, Dice) and types.present(run.rules.stats[name].type) == types.NUMBER:
        return run.roll(value, creature)[0]
    return value
