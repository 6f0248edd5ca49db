from collections import Counter
from itertools import product

import icepool
import pytest
from support import problem_of, words

import trollkit

D6 = range(1, 7)
DARO = icepool.map(lambda a, b: a + b + icepool.Again if a == b else a + b, icepool.d6, icepool.d6, again_depth=16)
TARO = icepool.map(
    lambda a, b, c: a + b + c + icepool.Again if a == b == c else a + b + c, *[icepool.d6] * 3, again_depth=9
)


@pytest.fixture(scope="module")
def tnt():
    return trollkit.load_ruleset("tnt")


def chances(die):
    return {value: ways / die.denominator() for value, ways in die.items()}


def assert_exactly(odds, expected):
    assert odds.method == "exact"
    assert 0 <= odds.remainder <= 1e-9
    assert sum(odds.distribution.values()) + odds.remainder == pytest.approx(1, abs=1e-12)
    for value in {*expected, *odds.distribution}:
        assert odds.distribution.get(value, 0) == pytest.approx(expected.get(value, 0), abs=1e-9), value


def save_chance(needed):
    return sum(chance for total, chance in chances(DARO).items() if total >= max(4, needed))


def encounter(folder, rules, *creatures, scene="{}"):
    text = f"rules: [{rules}]\nscene: {scene}\nsides:\n  us: [{', '.join(creatures)}]"
    return trollkit.load_encounter(folder.write("encounter.yaml", text))


@pytest.mark.parametrize(
    ("dice", "die"),
    [
        ("4d6+3", 4 @ icepool.d6 + 3),
        ("1d20-25", icepool.d20 - 25),
        ("100d6", 100 @ icepool.d6),
        ("2d6+3d4+1d10", 2 @ icepool.d6 + 3 @ icepool.d4 + icepool.d10),
        ("daro", DARO),
        ("taro", TARO),
        ("daro+1d8+2", DARO + icepool.d8 + 2),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_dice_agree_with_icepool(tnt, dice, die):
    odds = trollkit.odds(tnt, dice)
    assert_exactly(odds, chances(die))
    assert odds.mean == pytest.approx(float(die.mean()))


def test_the_published_daro_table(tnt):
    # knightsky-alienshores.blogspot.com/2011/01/trollslayers-probabilities.html, which stops after two more throws.
    published = [5.56, 5.56, 11.27, 11.27, 17.13, 11.58, 12.05, 6.36, 6.83, 0.99, 1.47]
    odds = trollkit.odds(tnt, "daro")
    assert [100 * odds.distribution[total] for total in range(3, 14)] == pytest.approx(published, abs=0.05)
    assert odds.mean == pytest.approx(7 * 6 / 5)


def test_3d6_below_9(tnt):
    distribution = trollkit.odds(tnt, "3d6").distribution
    assert sum(distribution[total] for total in range(3, 9)) == pytest.approx(56 / 216)


def test_dice_past_the_budget_are_sampled(tnt):
    odds = trollkit.odds(tnt, "200d1000", samples=400, seed=3)
    assert (odds.method, odds.samples, odds.seed) == ("sampled", 400, 3)
    assert odds.mean == pytest.approx(200 * 500.5, abs=4 * 4083 / 20)
    assert odds == trollkit.odds(tnt, "200d1000", samples=400, seed=3)


def test_one_save_in_18_fails_whatever_the_score(folder):
    start = encounter(folder, "tnt", "{name: Ann, lk: 90}")
    assert_exactly(trollkit.odds(start, "saving_roll", ["Ann", "lk", 1], of="success"), {False: 1 / 18, True: 17 / 18})


@pytest.mark.parametrize(("light", "penalty"), [("dim", 0), ("bright", 2), ("sunlight", 4)])
def test_a_save_with_a_modifier(folder, light, penalty):
    ann = "{name: Ann, kindred: draugr, level: 1, lk: 12}"
    start = encounter(folder, "wall-kindreds", ann, scene=f"{{light: {light}}}")
    chance = save_chance(20 - 12 - 1 + penalty)
    assert_exactly(
        trollkit.odds(start, "saving_roll", ["Ann", "lk", 1], of="success"), {True: chance, False: 1 - chance}
    )


@pytest.mark.parametrize(("place", "bonus"), [("wild", 0), ("built", 2), ("city", 4)])
def test_a_save_with_a_reaction_that_can_be_used_once(folder, place, bonus):
    ann = "{name: Ann, kindred: volozule, level: 1, lk: 12}"
    start = encounter(folder, "wall-kindreds", ann, scene=f"{{surroundings: {place}}}")
    chance = save_chance(25 - 12 - 1 - bonus)
    assert_exactly(
        trollkit.odds(start, "saving_roll", ["Ann", "lk", 2], of="success"), {True: chance, False: 1 - chance}
    )


def test_one_spirit_exchange(folder):
    start = encounter(folder, "spirit-combat", "{name: Shade, kindred: ghost, mr: 33}", "{name: Ann, spook: 30}")
    odds = trollkit.odds(start, "spirit_combat", ["Shade", "Ann"], of="margin")
    assert_exactly(odds, chances(abs(DARO + 33 - (DARO + 30))))


@pytest.mark.parametrize(("keep", "triples", "mean"), [("yes", 7 / 72, 13.19), ("no", 11 / 216, 12.79)])
def test_a_rolled_attribute(folder, keep, triples, mean):
    def score(*faces):
        face, count = Counter(faces).most_common(1)[0]
        kept = [face] * 3 if count >= 3 and keep == "yes" else sorted(faces)[1:]
        return -(sum(kept) + TARO) if len(set(kept)) == 1 else sum(kept)

    start = encounter(folder, "epic-humans", "{name: Ann}")
    # One search answers both questions, since the score is negated after a triple.
    of = "if more exists then -sum(faces) else sum(faces)"
    odds = trollkit.odds(start, "roll_attribute", ["Ann", "str"], of=of, options={"keep_triples": keep})
    assert_exactly(odds, chances(icepool.map(score, *[icepool.d6] * 4)))
    assert sum(chance for value, chance in odds.distribution.items() if value < 0) == pytest.approx(triples)
    assert sum(abs(value) * chance for value, chance in odds.distribution.items()) == pytest.approx(mean, abs=0.005)


def test_a_rolled_rating_counts_where_it_matters(folder):
    start = encounter(folder, "tnt", "{name: Ogre, mr: 2d6+12}")
    odds = trollkit.odds(start, "attack", ["Ogre"], of="total")
    attack = (2 @ icepool.d6 + 12).map(lambda mr: (mr // 10 + 1) @ icepool.d6 + (mr + 1) // 2)
    assert_exactly(odds, chances(attack))


def test_the_rolled_ratings_of_bystanders_leave_a_save_exact(folder):
    start = encounter(folder, "tnt", "{name: Ann, level: 1, lk: 12}", "{name: Orc, mr: 3d6+12, count: 6}")
    odds = trollkit.odds(start, "saving_roll", ["Ann", "lk", 1], of="success")
    assert_exactly(odds, {True: save_chance(7), False: 1 - save_chance(7)})


def test_a_table_over_a_stat_and_an_input(folder):
    start = encounter(folder, "tnt", "{name: Ann, level: 1, attributes: {lk: 3}}")
    vary = {"Ann.lk": [5, 17, 30], "level": [1, 4]}
    table = trollkit.odds_table(start, "saving_roll", ["Ann", "lk"], vary=vary, of="success")
    expected = {(lk, level): save_chance(15 + 5 * level - lk - 1) for lk, level in product(*vary.values())}
    assert {mix: odds.chance for mix, odds in table.cells.items()} == pytest.approx(expected, abs=1e-9)


def test_a_table_over_two_stats(folder):
    start = encounter(folder, "tnt", "{name: Ann, lk: 3}")
    vary = {"Ann.lk": [5, 9], "Ann.level": [1, 4]}
    table = trollkit.odds_table(start, "saving_roll", ["Ann", "lk", 1], vary=vary, of="success")
    expected = {(lk, level): save_chance(20 - lk - level) for lk, level in product(*vary.values())}
    assert {mix: odds.chance for mix, odds in table.cells.items()} == pytest.approx(expected, abs=1e-9)


def test_a_berserker_is_sampled_since_the_dice_go_on(folder):
    start = encounter(folder, "gallery/berserk", "{name: Ulf, weapons: [2d6], personal_adds: 0, abilities: [berserk]}")
    odds = trollkit.odds(start, "attack", ["Ulf"], of="total", samples=2000, seed=1)
    # The lower die is doubled, and then comes a DARO.
    mean = sum(2 * min(faces) for faces in product(D6, D6)) / 36 + 8.4
    assert (odds.method, odds.mean) == ("sampled", pytest.approx(mean, abs=0.45))


@pytest.mark.parametrize(
    ("inputs", "of", "advice"),
    [(["Ann", "lk"], None, "success"), (["Ann", "lk"], "sucess", "success"), (["Ann", "lk"], "dice", "dice.total")],
)
def test_a_wrong_step_gets_advice(folder, inputs, of, advice):
    start = encounter(folder, "tnt", "{name: Ann, lk: 3}")
    assert advice in words(problem_of(trollkit.odds, start, "saving_roll", inputs, of=of))
