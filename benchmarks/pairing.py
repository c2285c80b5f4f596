"""Pairing each round of a large tournament, from its position's JSON to the next one and the summary."""

import random

import nlgm
from benchmarks.clocks import cpu_time
from benchmarks.figures import scaled, under
from nlgm.games.tournoi.options import MAX_ROUNDS
from tests.games.tournoi.field import match, registered

TEAMS = 128


def measure(share):
    rng = random.Random(1)
    teams = [f"Équipe {number}-" for number in range(4 * scaled(TEAMS / 4, share))]
    rounds, times = [], []

    def pair():
        return nlgm.adjudicate(registered(teams, rounds=rounds), [], seed="bench")["position"]["rounds"][len(rounds)]

    for _ in range(MAX_ROUNDS):
        times.append(cpu_time(pair))
        rounds.append({"matches": [match(each["teams"], *_scores(rng)) for each in pair()["matches"]]})
    yield under(f"Pairing {len(teams)} teams, the slowest of {MAX_ROUNDS} rounds", max(times), 2)


def _scores(rng):
    return [[rng.randint(0, 20), rng.randint(0, 20)] for _ in range(4)]
