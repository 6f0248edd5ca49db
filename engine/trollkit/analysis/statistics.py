"""How sure a count of random trials lets us be."""

import math
from typing import NamedTuple

_Z = 1.959963984540054  # 95% of a normal distribution lies within this many deviations


class Rate(NamedTuple):
    """An estimate, with its 95% interval."""

    value: float
    low: float
    high: float


def rate(hits: int, trials: int) -> Rate:
    """Wilson's score interval, which stays sound near 0 and 1."""
    if not trials:
        return Rate(0.0, 0.0, 1.0)
    share, weight = hits / trials, _Z**2 / trials
    middle = (share + weight / 2) / (1 + weight)
    half = _Z * math.sqrt(share * (1 - share) / trials + weight / (4 * trials)) / (1 + weight)
    return Rate(share, max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half)))


def difference(before: Rate, after: Rate) -> Rate:
    """Newcombe's interval for `after` less `before`. If it holds 0, the difference may be noise."""
    change = after.value - before.value
    down = math.hypot(after.value - after.low, before.high - before.value)
    up = math.hypot(after.high - after.value, before.value - before.low)
    return Rate(change, change - down, change + up)
