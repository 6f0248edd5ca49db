from support import pointed_at, problem_of, problems_of

import trollkit


def test_all_problems_come_at_once_in_reading_order(folder):
    problems = problems_of(
        folder.ruleset,
        """
        stats:
          a: my.gone
          b: 1 +
          c: {stord: 1}
        formula: {}
        formulas:
          d: yes + 1
          d: 2
        procedures:
          go:
            steps:
              e: missing
              f: absent
        """,
    )
    assert [problem.place.line for problem in problems] == [2, 3, 4, 5, 7, 8, 12, 13]


def test_what_uses_a_broken_rule_is_not_blamed_too(folder):
    problem = problem_of(
        folder.ruleset,
        """
        formulas:
          broken: 1 + gone
          user: broken * 2
        stats:
          might: if user > 3 then broken else 0
        procedures:
          go:
            inputs: {who: creature}
            steps:
              die: {roll: (who.might)d6}
              more: {when: broken, value: die.total + user}
        """,
    )
    assert pointed_at(problem.place) == "gone"


def test_a_creature_with_a_count_and_a_file_named_twice_are_reported_once(folder):
    folder.write("rules.yaml", "stats: {level: 1}")
    folder.write("e.yaml", "rules: [rules.yaml]\nsides: {us: [{name: Rat, count: 9, levl: 2}]}")
    assert [pointed_at(each.place)[:4] for each in trollkit.check_files("e.yaml", "e.yaml")] == ["levl"]


def test_each_unreadable_file_of_a_folder_is_reported(folder):
    folder.write("rules/ruleset.yaml", "format: 1")
    folder.write("rules/a.yaml", "formulas: [")
    folder.write("rules/b.yaml", "formulas: 'x")
    assert [each.place.source_line for each in trollkit.check_files("rules")] == ["formulas: [", "formulas: 'x"]


def test_the_caret_finds_a_name_inside_a_folded_expression(folder):
    problem = problem_of(folder.ruleset, "formulas:\n  x: >\n    1 + 2\n    + 3 * gone + 4")
    assert problem.place[1:] == (4, 11)


def test_a_change_that_breaks_its_parent_points_at_the_fork(folder):
    folder.write("base.yaml", "formulas: {target: 20, hard: target + 5}")
    problem = problem_of(folder.ruleset, "extends: [base]\nchange:\n  formulas.target: 1 > 2")
    assert ("rules.yaml", 3) in [(each.place.source.path, each.place.line) for each in (problem, *problem.notes)]
