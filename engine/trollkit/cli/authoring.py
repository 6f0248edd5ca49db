"""Commands for people who write rules: check, test and list."""

from collections import Counter
from dataclasses import asdict, replace

import click

import trollkit
from trollkit.cli.flags import Flags, shared_flags
from trollkit.cli.output import show, show_json, show_problems
from trollkit.names import plural, suggest, to_id
from trollkit.problems import mistake
from trollkit.report import data, text
from trollkit.report.text import Styled

_STATUSES = ("passed", "failed", "changed")


@click.command(epilog="Example:  trollkit check my-table my-fight.yaml")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@shared_flags
def check(flags: Flags, paths: tuple[str, ...]) -> None:
    """Looks for mistakes in rulesets and encounters."""
    flags.refuse("options", "seed", "dice", "explain")
    problems = trollkit.check(*paths, rules=flags.rules)
    counts = Counter(problem.severity for problem in problems)
    if flags.as_json:
        show_json({"problems": [data.problem(problem) for problem in problems]})
    else:
        show_problems(problems)
        found = " and ".join(plural(count, severity) for severity, count in sorted(counts.items()))
        show([Styled(f"Found {found}." if problems else "No problems found.")])
    click.get_current_context().exit(1 if counts["error"] else 0)


@click.command(epilog="Example:  trollkit test sample-table")
@click.argument("rulesets", metavar="RULESET...", nargs=-1)
@shared_flags
def test(flags: Flags, rulesets: tuple[str, ...]) -> None:
    """Runs a ruleset's examples, and shows which inherited ones it changes."""
    flags.refuse("options", "seed", "dice")
    ruleset = trollkit.load_ruleset(*flags.rules, *rulesets)
    show_problems(ruleset.warnings)
    results = list(trollkit.run_examples(ruleset, detail="explain" if flags.explain else "quiet"))
    counts = {status: sum(result.status == status for result in results) for status in _STATUSES}
    if flags.as_json:
        examples = [
            {
                "id": each.id,
                "ruleset": each.ruleset,
                "status": each.status,
                "problems": list(map(data.problem, each.problems)),
            }
            for each in results
        ]
        show_json(counts | {"examples": examples})
    else:
        for result in sorted(results, key=lambda each: each.status):
            _show_example(result)
        show([Styled(", ".join(f"{count} {status}" for status, count in counts.items()) + ".")])
    click.get_current_context().exit(1 if counts["failed"] else 0)


def _show_example(result: trollkit.ExampleResult) -> None:
    if result.status == "changed":
        show([Styled(f"changed: {result.id}, from {result.ruleset}", "warning")])
        show(Styled(f"  {problem.message}") for problem in result.problems)
    elif result.status == "failed":
        show_problems(
            [replace(each, message=f"The example {result.id} fails. {each.message}") for each in result.problems]
        )
    if result.status != "passed":
        show(text.log_lines(result.log))


@click.command(name="list", epilog="Example:  trollkit list monsters")
@click.argument("section", required=False)
@shared_flags
def list_(flags: Flags, section: str | None) -> None:
    """Shows the shipped rulesets and encounters, or one SECTION of the rules."""
    flags.refuse("options", "seed", "dice", "explain")
    shipped = trollkit.shipped_contents()
    ruleset = trollkit.load_ruleset(*flags.rules)
    rules = trollkit.contents(ruleset)
    everything = shipped | rules
    if section and to_id(section) not in everything:
        raise mistake(
            f"There is no section `{section}`.", None, suggest(section, everything, "`trollkit list` shows them.")
        )
    chosen = {to_id(section): everything[to_id(section)]} if section else everything if flags.as_json else shipped
    if flags.as_json:
        show_json({name: [asdict(item) for item in items] for name, items in chosen.items()})
        return
    for name, items in chosen.items():
        show([Styled(name, "title"), *text.columns([(item.id, item.summary) for item in items])])
    if not section:
        counts = ", ".join(f"{name} ({len(items)})" for name, items in rules.items())
        show([Styled(f"sections of {ruleset.title}", "title"), *text.columns([("", counts)], "")])
        show([Styled("\nTo see one, name it: trollkit list options", "faint")])


COMMANDS = [check, test, list_]
