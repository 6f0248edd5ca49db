"""The command line: a thin shell over the Python API. Only this package prints."""

import gc
import io
import sys

import click

from trollkit.cli import analysing, authoring, playing
from trollkit.cli.output import show_problems
from trollkit.problems import TrollkitError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except TrollkitError as error:
            show_problems(error.problems)
            ctx.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_Commands,
    commands=[*playing.COMMANDS, *analysing.COMMANDS, *authoring.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Try:  trollkit fight goblin-ambush",
)
@click.version_option(package_name="trollkit")
def trollkit() -> None:
    """Tunnels & Trolls rules as data: play them, fork them, test them. Unofficial."""


def main() -> None:
    # Loading makes many objects and no garbage, so frequent collections would only slow the start.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a character shows `?` for it, instead of failing.
            stream.reconfigure(errors="replace")
    try:
        trollkit(prog_name="trollkit")
    finally:
        gc.freeze()
