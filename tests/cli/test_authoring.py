from support import cli, cli_json

WRONG = "formulas:\n  bonus: 1\n  total: 2 + bonsu"
EXAMPLES = "formulas: {x: 1, y: 2}\nexamples: {one: {expect: {x: 1}}, two: {expect: {y: 2}}}"


def test_check_shows_the_place_the_line_a_caret_and_a_hint(folder):
    heading, line, caret, hint = cli("check", folder.write("bad.yaml", WRONG), status=1).stderr.splitlines()
    assert heading.startswith("bad.yaml:3:14: error: ")
    assert line[caret.index("^") :] == "bonsu"
    assert "`bonus`" in hint


def test_check_gives_its_problems_as_json(folder):
    (problem,) = cli_json("check", folder.write("bad.yaml", WRONG), status=1)["problems"]
    assert [problem[key] for key in ("file", "line", "column", "severity")] == ["bad.yaml", 3, 14, "error"]
    assert "`bonsu`" in problem["message"]
    assert "`bonus`" in problem["hint"]


def test_check_passes_a_sound_file(folder):
    assert cli_json("check", folder.write("good.yaml", EXAMPLES))["problems"] == []


def test_a_warning_does_not_fail_check(folder):
    (folder.path / "old.yaml").write_bytes("text: Zoë".encode("cp1252"))
    assert [each["severity"] for each in cli_json("check", "old.yaml")["problems"]] == ["warning"]


def test_checking_one_file_checks_its_folder_and_the_encounters_in_it(folder):
    folder.write("table/ruleset.yaml", "stats: {level: 1}")
    folder.write("table/more.yaml", "stats: {might: my.level}")
    folder.write("table/fight.yaml", "rules: [.]\nsides: {us: [{name: Ann, levl: 2}]}")
    (problem,) = cli_json("check", "table/more.yaml", status=1)["problems"]
    assert problem["file"].endswith("fight.yaml")


def test_only_a_failed_example_fails_test(folder):
    folder.write("base.yaml", EXAMPLES)
    fork = "extends: [base]\nchange: {formulas.x: 5}"
    folder.write("fork.yaml", fork)
    folder.write("wrong.yaml", fork, "examples: {three: {expect: {x: 6}}}")
    counts = [cli_json("test", name, status=status) for name, status in (("base", 0), ("fork", 0), ("wrong", 1))]
    assert [(each["passed"], each["failed"], each["changed"]) for each in counts] == [(2, 0, 0), (1, 0, 1), (1, 1, 1)]
    assert "wrong.yaml:3:" in cli("test", "wrong", status=1).stderr


def test_list_names_what_the_other_commands_take():
    listed = cli_json("list")
    assert "tnt" in [item["id"] for item in listed["rulesets"]]
    encounter = listed["encounters"][0]["id"]
    assert encounter in cli("list").stdout
    assert cli_json("sheet", encounter)["creatures"]


def test_list_shows_one_section(folder):
    listed = cli_json("list", "formulas", "-r", folder.write("rules.yaml", EXAMPLES))
    assert {section: [item["id"] for item in items] for section, items in listed.items()} == {"formulas": ["x", "y"]}
