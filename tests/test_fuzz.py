"""A quick, seeded run of each fuzzer. `fuzz.outcome` lets anything but a result or a diagnostic escape."""

from collections import Counter

import fuzz
import pytest


@pytest.mark.parametrize(("target", "inputs"), [("reader", 1000), ("parser", 3000), ("checker", 80), ("importer", 50)])
def test_any_input_gives_a_result_or_a_diagnostic(target, inputs):
    """For the checker this includes playing each ruleset that passes, which must never raise a Python error."""
    outcomes = Counter(fuzz.outcome(fuzz.TARGETS[target], seed) for seed in range(inputs))
    assert outcomes["results"] > inputs / 20
    assert outcomes.total() == inputs
