"""What there is: shipped rulesets and encounters, and the rules of a loaded ruleset."""

from dataclasses import dataclass
from pathlib import Path

from trollkit import schema, shipped
from trollkit.layer.edits import spelled_out
from trollkit.layer.writes import ID_LISTS
from trollkit.problems import Problems
from trollkit.read import Map, Node, read_file
from trollkit.read.tree import scalars
from trollkit.ruleset import Ruleset


@dataclass(frozen=True)
class Item:
    id: str
    summary: str


def shipped_contents() -> dict[str, list[Item]]:
    """The `rulesets` and the `encounters` that come with trollkit."""

    def item(name: str, path: Path) -> Item:
        header = read_file(path / shipped.MAIN_FILE if path.is_dir() else path, Problems())
        return Item(name, _first_sentence(header.text("text")))

    found = {"rulesets": shipped.rulesets(), "encounters": shipped.encounters()}
    return {section: [item(name, path) for name, path in paths.items()] for section, paths in found.items()}


def contents(ruleset: Ruleset) -> dict[str, list[Item]]:
    """The ruleset's rules, by section."""
    tree = ruleset._catalog.tree
    own = [section for section in schema.own_keys() if section in tree and section not in ID_LISTS]
    sections = [*own, *ruleset._rules.kinds]
    return {
        each: [Item(name, _summary(ruleset, each, name, node)) for name, _, node in tree.map(each)] for each in sections
    }


def _summary(ruleset: Ruleset, section: str, name: str, node: Node) -> str:
    rule = spelled_out(node)
    facts = []
    if "inputs" in rule:
        facts.append(f"({', '.join(rule.map('inputs').entries)})")
    if section in ("options", "scene"):
        among = f" (of {_as_typed(rule, 'one_of')})" if "one_of" in rule else ""
        facts.append(f"{_as_typed(rule, 'default') or 'nothing'}{among}.")
    elif kind := ruleset._rules.kinds.get(section):
        stated = [key for key in rule.entries if f"{section}:{key}" in ruleset._rules.properties]
        stated += [key for key in rule.entries if kind.template and key in ruleset._rules.stats]
        facts.append("; ".join(f"{key} {_as_typed(rule, key)}" for key in stated if len(_as_typed(rule, key)) < 25))
    elif not rule.text("text"):
        facts.append(_as_typed(rule, "value") or _as_typed(rule, "length"))
    return "  ".join(filter(None, [*facts, _first_sentence(rule.text("text"))]))


def _as_typed(rule: Map, key: str) -> str:
    if isinstance(node := rule.get(key), Map):
        return ", ".join(f"{name} {_as_typed(node, name)}" for name in node.entries)
    return ", ".join(" ".join(text.text.split()) for text in scalars(node)) if node else ""


def _first_sentence(text: str) -> str:
    first, stop, _ = " ".join(text.split()).partition(". ")
    return first + stop.strip()
