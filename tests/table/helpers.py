"""What the tests of the table share."""

import json

from click.testing import CliRunner

import trollkit
from trollkit.cli import trollkit as command_line

HOUSE_RULES = "spirit-combat, epic-humans, damage-shares, wall-kindreds"
# No score is outside 9 to 12 but CON and WIZ, which give no adds. So Ann has none, and is of level 1.
ANN = "name: Ann, attributes: {str: 10, con: 30, dex: 12, spd: 11, int: 10, wiz: 10, lk: 10, chr: 10}"
OGRE = "name: Ogre, mr: 20"
TINY = """
    time: {second: {}, minute: 60 seconds}
    stats:
      gold: {stored: 0}
    sheet: [gold]
    procedures:
      earn:
        inputs: {who: creature}
        steps:
          pay: {set: {who.gold: who.gold + 1}}
    """


def encounter(folder, rules="tnt", us=f"{{{ANN}}}", them=f"{{{OGRE}}}", setting=""):
    return folder.write("e.yaml", f"rules: [{rules}]\nsides:\n  us: [{us}]\n  them: [{them}]", setting)


def tiny(folder):
    folder.write("tiny.yaml", TINY)
    return encounter(folder, "tiny.yaml", "{name: Ann}", "{name: Bob}")


def table_of(file, seed=1):
    start = file if isinstance(file, trollkit.Encounter) else trollkit.load_encounter(file)
    return trollkit.Table(trollkit.Game(start, seed=seed))


def do(table, *lines):
    """Takes every default, and gives all that was said."""
    return "\n".join(said for line in lines for said in table.do(line, ask=False).lines)


def value(table, creature, stat):
    return table.sheet(creature).stats[stat]


def resumed(table):
    return trollkit.table_from_text(trollkit.saved_text(table), ruleset=table.game.encounter.ruleset)


def play(commands, *arguments, status=0):
    result = CliRunner().invoke(command_line, ["play", *map(str, arguments)], input=commands, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def played(commands, *arguments, status=0):
    return json.loads(play(commands, *arguments, "--json", status=status).stdout)["creatures"]
