"""Measures trollkit's speed, each figure beside its yardstick in the same run.

Run it with: python tools/environment.py tools/benchmark.py [PART ...]
Two contenders take short turns, and the turn with the middle ratio counts, so a busy machine slows both alike.
"""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import icepool
import past_a_limit
import plain_fight

import trollkit

HOUSE_RULES = ("spirit-combat", "epic-humans", "damage-shares", "wall-kindreds")
TURNS = 11
PEAK_MEMORY = """
import resource, sys, trollkit
trollkit.simulate(trollkit.load_encounter("crossroads"), int(sys.argv[1]), seed=1, jobs=1)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def middle_turn(one: Callable[[], float], other: Callable[[], float], turns: int = TURNS) -> tuple[float, float]:
    return sorted(((one(), other()) for _ in range(turns)), key=lambda times: times[0] / times[1])[turns // 2]


def per_round(encounter: trollkit.Encounter, fights: int) -> Callable[[], float]:
    def measure() -> float:
        result = trollkit.simulate(encounter, fights, seed=1, jobs=1)
        return result.seconds / (result.fights * result.mean_rounds)

    return measure


def command(*arguments: str) -> float:
    return timed(
        lambda: subprocess.run([sys.executable, "-m", "trollkit", *arguments], capture_output=True, check=True)
    )


def start_up() -> None:
    for arguments in (("roll", "daro"), ("fight", "crossroads")):
        times = [command(*arguments) for _ in range(15)]
        print(f"{' '.join(arguments)}: best {min(times):.2f} s, median {statistics.median(times):.2f} s")


def one_core() -> None:
    crossroads = trollkit.load_encounter("crossroads")
    plain, ours = middle_turn(
        lambda: timed(lambda: plain_fight.play(1000, 1)) / 1000,
        lambda: trollkit.simulate(crossroads, 300, seed=1, jobs=1).seconds / 300,
    )
    print(f"one core: {ours / plain:.1f} times the plain script ({1 / ours:,.0f} and {1 / plain:,.0f} fights a second)")


def house_rules() -> None:
    base, forked = (trollkit.load_encounter("crossroads", rules) for rules in ((), HOUSE_RULES))
    plain, housed = middle_turn(per_round(base, 200), per_round(forked, 100))
    print(f"all four house-rule sets: {housed / plain:.1f} times tnt's time per round")


def two_cores() -> None:
    crossroads = trollkit.load_encounter("crossroads")
    one, two = middle_turn(
        lambda: trollkit.simulate(crossroads, 6000, seed=1, jobs=1).seconds,
        lambda: trollkit.simulate(crossroads, 6000, seed=1, jobs=2).seconds,
        turns=5,
    )
    print(f"two cores: {one / two:.2f} times the speed of one")


def crowds() -> None:
    def crowd(size: int) -> trollkit.Encounter:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "crowd.yaml")
            delvers = f"name: Delver, count: {size // 2}, weapons: [3d6], personal_adds: 40, attributes: {{con: 900}}"
            foes = f"name: Foe, count: {size // 2}, mr: 40, hit_points: 900"
            path.write_text(f"options: {{round_limit: 10}}\nsides:\n  delvers: [{{{delvers}}}]\n  foes: [{{{foes}}}]")
            return trollkit.load_encounter(path)

    small, large = middle_turn(per_round(crowd(20), 100), per_round(crowd(200), 10))
    print(f"a round of 200 fighters: {large / small:.1f} times a round of 20")


def big_forks() -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{size}.yaml") for size in (1_000, 10_000)]
        for path in paths:
            entry = "{name: Beast %d, mr: %d, protection: 2, abilities: ['special_spite(2, 3)']}"
            lines = (f"  beast_{n}: {entry % (n, 10 + n % 300)}\n" for n in range(int(path.stem)))
            path.write_text("extends: [tnt]\nmonsters:\n" + "".join(lines))
        few, many = middle_turn(
            lambda: command("check", str(paths[0])), lambda: command("check", str(paths[1])), turns=3
        )
    print(f"check: {few:.2f} s for 1,000 monsters, and {many / few:.1f} times that for 10,000")


def refusals() -> None:
    def refusing(message: str, files: dict[str, str]) -> tuple[float, str]:
        with tempfile.TemporaryDirectory() as folder:
            for name, text in files.items():
                Path(folder, name).write_text(text)
            line = [sys.executable, "-m", "trollkit", "run", "go", "--in", "fight.yaml"]
            return timed(lambda: subprocess.run(line, cwd=folder, capture_output=True, check=False)), message

    seconds, message = max(refusing(*case) for case in past_a_limit.CASES.items())
    print(f"slowest refusal of input past a limit: {seconds:.2f} s ({message})")


def memory() -> None:
    if sys.platform != "linux":
        print("memory: measured only on Linux")
        return
    few, many = (
        int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, n])) / 1024 for n in ("1000", "100000")
    )
    print(f"peak memory: {few:.0f} MB for 1,000 fights, {many:.0f} MB for 100,000")


def hundred_dice() -> None:
    tnt = trollkit.load_ruleset()

    def theirs() -> object:
        # A new die each time, since icepool keeps the sums that it has worked out on the die.
        return (100 @ icepool.Die(range(1, 7))).probabilities()

    ours, icepools = middle_turn(lambda: timed(lambda: trollkit.odds(tnt, "100d6")), lambda: timed(theirs))
    print(
        f"odds 100d6: {ours / icepools:.2f} times icepool's time ({1000 * ours:.1f} against {1000 * icepools:.1f} ms)"
    )


PARTS = {
    part.__name__: part
    for part in (start_up, one_core, house_rules, two_cores, crowds, hundred_dice, big_forks, refusals, memory)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        sys.exit(f"There is no part {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.system()} {platform.machine()}")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
