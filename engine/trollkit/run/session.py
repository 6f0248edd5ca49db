"""A game in progress: its state, its dice, and the program that suits it. A command happens whole or not at all."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from trollkit.model.expressions import Constant
from trollkit.model.rules import Rules, Setting
from trollkit.run import arrival
from trollkit.run.choices import Answerer
from trollkit.run.compile.program import Program
from trollkit.run.compile.specialty import Detail, Specialty, reachable_traits
from trollkit.run.context import Run
from trollkit.run.failures import located
from trollkit.run.state import Copy, Creature, State
from trollkit.run.throwing import Thrower

ARRIVE = "arrive"


class Session:
    def __init__(
        self,
        rules: Rules,
        program_for: Callable[[Specialty], Program],
        setting: Setting,
        uses: Iterable[str],
        thrower: Thrower,
        detail: Detail = "quiet",
        answerer: Answerer | None = None,
    ) -> None:
        """`uses` are the nodes of `Rules.uses` that the setting reads."""
        self.rules, self.program_for, self.setting = rules, program_for, setting
        self.thrower, self.detail, self.answerer = thrower, detail, answerer
        self.state = State()
        self.places = {entrant.name: entrant.place for entrant in setting.entrants}
        self.traits = reachable_traits(rules, [*uses, f"procedures.{ARRIVE}"])
        descriptions = [entrant.description for entrant in setting.entrants]
        descriptions += [rules.traits[key].description for key in self.traits]
        self.stated = frozenset(name for each in descriptions for name in each.stats)
        self.standing = frozenset(name for each in descriptions for name in each.choices).union(setting.choices)
        defaults = {
            name: slot.default.value for name, slot in rules.options.items() if isinstance(slot.default, Constant)
        }
        self.options: Mapping[str, Any] = defaults | dict(setting.options)

    def program(self, uses: Iterable[str] = ()) -> Program:
        self.traits = reachable_traits(self.rules, [*self.traits, *uses])
        asked = None if self.answerer else self.standing
        return self.program_for(Specialty(self.traits, self.stated, asked, self.options, self.detail))

    def new_run(self, program: Program) -> Run:
        return Run(program, self.state, self.thrower, self.answerer, self.places)

    def start(self, greet: bool = True) -> Run:
        """Brings in the creatures. The ruleset's `arrive` procedure, if it has one, then looks each over."""
        with located():
            run = self.new_run(self.program())
            arrival.arrive(run, self.setting)
            if greet and ARRIVE in self.rules.procedures:
                for creature in self.state.creatures:
                    run.program.procedure(ARRIVE)(run, creature)
        return run

    @contextmanager
    def command(self, uses: Iterable[str] = ()) -> Iterator[Run]:
        state, dice = snapshot(self.state), (self.thrower.generator.getstate(), copy.copy(self.thrower.scripts))
        used = [(script, script.used) for script in dice[1].values()]
        try:
            with located():
                yield self.new_run(self.program(uses))
                self.thrower.finish()
        except BaseException:
            self.state, self.thrower.scripts = state, dice[1]
            self.thrower.generator.setstate(dice[0])
            for script, count in used:
                script.used = count
            raise


def snapshot(state: State) -> State:
    """A deep copy. Creatures are made first, since following one to the next would go as deep as the crowd is long."""
    twins: dict[int, Any] = {id(creature): Creature(creature.name) for creature in state.creatures}
    for creature in state.creatures:
        twins.update((id(each), Copy(each.key, each.name, {})) for each in creature.copies)
    originals: list[Creature | Copy] = [*state.creatures, *(each for c in state.creatures for each in c.copies)]
    for original in originals:
        for name in original.__slots__:
            setattr(twins[id(original)], name, copy.deepcopy(getattr(original, name), twins))
    return copy.deepcopy(state, twins)
