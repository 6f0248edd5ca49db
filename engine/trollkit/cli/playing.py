"""Commands that play: roll, create, sheet, run and fight."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from trollkit import Game, Outcome, RunError
from trollkit.cli.flags import Flags, pairs, shared_flags, split_inputs
from trollkit.cli.output import show, show_json, show_problems
from trollkit.report import data, text
from trollkit.report.text import Styled

_BLANK = Styled("")


@contextmanager
def _playing(flags: Flags, encounter: str | None = None) -> Iterator[Game]:
    """Reports the seed of a run that threw dice at random, even if it failed."""
    game = flags.game(encounter)
    try:
        yield game
    except RunError as error:
        show_problems(error.problems)
        raise click.exceptions.Exit(1) from None
    finally:
        if game.used_seed and not flags.as_json:
            show([Styled(f"Seed {game.seed}: add --seed {game.seed} to get these dice again.", "faint")], err=True)


def _report(flags: Flags, game: Game, outcome: Outcome, as_json: dict[str, Any], lines: Iterable[Styled]) -> None:
    show_problems(outcome.warnings)
    if flags.as_json:
        show_json(as_json | {"seed": game.seed, "log": data.log(outcome.log)})
    else:
        log, lines = list(text.log_lines(outcome.log)), list(lines)
        show([*log, *([_BLANK] if log and lines else []), *lines])


@click.command(epilog="Example:  trollkit roll 4d6+3")
@click.argument("what", metavar="DICE", nargs=-1, required=True)
@shared_flags
def roll(flags: Flags, what: tuple[str, ...]) -> None:
    """Throws dice, such as 4d6+3, daro or taro."""
    with _playing(flags) as game:
        outcome = game.roll(" ".join(what))
        dice, faces, total = (outcome.result[key] for key in ("dice", "faces", "total"))
        line = f"{' '.join(what)}: {total}  (faces {', '.join(map(str, faces)) or 'none'})"
        worked_out = [Styled(f"dice = {dice}", "faint")] if flags.explain else []
        _report(flags, game, outcome, dict(outcome.result), [*worked_out, Styled(line)])


@click.command(epilog="Example:  trollkit create name=Jax kindred=dwarf class=warrior")
@click.argument("settings", metavar="[NAME=VALUE]...", nargs=-1)
@shared_flags
def create(flags: Flags, settings: tuple[str, ...]) -> None:
    """Rolls up a character, ready to paste into an encounter."""
    named = {name.lower(): value for name, value in pairs(settings, "create").items()}
    with _playing(flags) as game:
        made = game.create(named.pop("name", "Newcomer"), **named)
        show_problems(made.warnings)
        if flags.as_json:
            show_json(data.sheet(made.sheet) | {"entry": made.entry, "seed": game.seed, "log": data.log(made.log)})
            return
        # All but the entry is comment, so the whole output can be pasted.
        told = [*text.log_lines(made.log), _BLANK, *text.sheet_lines(made.sheet, show_side=False)]
        show(Styled(f"# {each}".rstrip(), style) for line, style in told for each in line.split("\n"))
        show([Styled(made.entry.rstrip())])


@click.command(epilog="Example:  trollkit sheet goblin-ambush")
@click.argument("file")
@shared_flags
def sheet(flags: Flags, file: str) -> None:
    """Shows the creatures of an encounter."""
    with _playing(flags, file) as game:
        game.finish()
        sheets = game.sheets()
        if flags.as_json:
            explained = {name: data.log(each.log) for name, each in sheets.items()}
            show_json({"creatures": data.creatures(sheets), "seed": game.seed, "logs": explained})
        else:
            parts = ([_BLANK, *text.sheet_lines(each), *text.log_lines(each.log)] for each in sheets.values())
            show([line for part in parts for line in part][1:])


@click.command(
    epilog="Example:  trollkit run saving_roll Jax lk 2 --in goblin-ambush",
    context_settings={"ignore_unknown_options": True},
)
@click.argument("procedure")
@click.argument("inputs", metavar="[VALUE | NAME=VALUE]...", nargs=-1)
@click.option("--in", "file", metavar="FILE", help="The encounter whose creatures take part.")
@shared_flags
def run(flags: Flags, procedure: str, inputs: tuple[str, ...], file: str | None) -> None:
    """Runs any procedure of the rules."""
    in_order, named = split_inputs(procedure, inputs)
    with _playing(flags, file) as game:
        before = game.sheets()
        outcome = game.run(procedure, *in_order, **named)
        after = game.sheets()
        result = [] if outcome.log else list(text.result_lines(outcome.result))
        as_json = {"result": outcome.result, "creatures": data.creatures(after)}
        _report(flags, game, outcome, as_json, [*result, *text.change_lines(before, after)])


@click.command(epilog="Example:  trollkit fight goblin-ambush -r sample-table --seed 7")
@click.argument("file")
@click.option("--rounds", type=click.IntRange(min=0), metavar="N", help="Stops after this many rounds.")
@shared_flags
def fight(flags: Flags, file: str, rounds: int | None) -> None:
    """Plays an encounter's fight, and narrates it."""
    with _playing(flags, file) as game:
        outcome = game.fight(rounds)
        creatures = data.creatures(game.sheets()) if flags.as_json else {}
        result = [] if outcome.log else text.result_lines(outcome.result)
        _report(flags, game, outcome, {**outcome.result, "creatures": creatures}, result)


COMMANDS = [roll, create, sheet, run, fight]
