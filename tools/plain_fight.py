"""The yardstick of the benchmark: the crossroads encounter with its rules written straight into Python."""

import random
from dataclasses import dataclass


@dataclass
class Combatant:
    dice: int
    life: int
    armor: int = 0
    fixed_adds: int | None = None  # a monster has none: its adds are half of what is left of its rating


def line_up() -> tuple[list[Combatant], list[Combatant]]:
    party = [Combatant(4, 22, 6, 13), Combatant(3, 18, 5, 12), Combatant(3, 15, 3, 9), Combatant(2, 12, 0, 7)]
    return party, [Combatant(dice=1 + rating // 10, life=rating) for rating in (28, 26, 24, 22)]


def total_and_sixes(band: list[Combatant], generator: random.Random) -> tuple[int, int]:
    total = sixes = 0
    for member in band:
        thrown = [generator.randint(1, 6) for _ in range(member.dice)]
        adds = -(-member.life // 2) if member.fixed_adds is None else member.fixed_adds
        total += adds + sum(thrown)
        sixes += thrown.count(6)
    return total, sixes


def survivors(band: list[Combatant], margin: int, sixes: int) -> list[Combatant]:
    (hits, odd_hits), (spite, odd_spite) = divmod(margin, len(band)), divmod(sixes, len(band))
    for place, member in enumerate(band):
        member.life -= max(0, hits + (place < odd_hits) - member.armor) + spite + (place < odd_spite)
    return [member for member in band if member.life > 0]


def play(fights: int, seed: int) -> tuple[int, int]:
    """How many of the fights the party wins, and how many rounds they take in all."""
    generator = random.Random(seed)
    won = rounds = 0
    for _ in range(fights):
        party, monsters = line_up()
        while party and monsters:
            party_total, party_sixes = total_and_sixes(party, generator)
            monster_total, monster_sixes = total_and_sixes(monsters, generator)
            lead = party_total - monster_total
            party, monsters = (
                survivors(party, max(0, -lead), monster_sixes),
                survivors(monsters, max(0, lead), party_sixes),
            )
            rounds += 1
        won += len(party) > 0
    return won, rounds
