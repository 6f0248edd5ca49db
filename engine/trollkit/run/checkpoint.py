"""Remembers a state so that it can be put back in place: for a refusal, and between simulated fights."""

from trollkit.run.state import Copy, State


class Checkpoint:
    """Values are never altered once made, so shallow copies of what holds them are enough."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.creatures = [
            (
                each,
                dict(each.base),
                dict(each.values),
                dict(each.loose_changes),
                list(each.copies),
                each.held,
                each.kinds,
            )
            for each in state.creatures
        ]
        stored = [value for holder in (state.scene, *(c.values for c in state.creatures)) for value in holder.values()]
        copies = [copy for each in state.creatures for copy in each.copies]
        copies += [value for value in stored if isinstance(value, Copy)]
        self.copies = [(copy, copy.values, copy.uses) for copy in copies]
        self.scene, self.clocks, self.watched = dict(state.scene), dict(state.clocks), list(state.watched)
        self.timers = {clock: list(heap) for clock, heap in state.timers.items()}
        self.timers_set, self.upheavals = state.timers_set, state.upheavals

    def restore(self) -> None:
        state = self.state
        for each, base, values, loose_changes, copies, held, kinds in self.creatures:
            each.base, each.values, each.loose_changes = base.copy(), values.copy(), loose_changes.copy()
            each.copies, each.held, each.kinds = copies.copy(), held, kinds
        for copy, values, uses in self.copies:
            copy.values, copy.uses = values, uses
        state.scene.update(self.scene)
        state.clocks, state.watched = self.clocks.copy(), self.watched.copy()
        state.timers = {clock: heap.copy() for clock, heap in self.timers.items()}
        state.timers_set = self.timers_set
        if state.upheavals != self.upheavals:
            state.forget()
            self.upheavals = state.upheavals
