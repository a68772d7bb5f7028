"""Prints the seconds that the Axelrod library needs for a league of all 133 on one core.

It plays a seeded sample of the pairings and scales the time up. Each is one Match played ten times,
as in the library's Tournament, whose further time for files and tables is left out.
"""

import csv
import itertools
import pathlib
import random
import time

import axelrod

SAMPLE, GAMES, ROUNDS = 900, 10, 200
THIRTY = """TitForTat Cooperator Defector Grudger WinStayLoseShift GTFT TitFor2Tats Random
    SuspiciousTitForTat Prober NaiveProber RemorsefulProber Gradual TwoTitsForTat Alternator Bully
    GoByMajority HardGoByMajority HardTitForTat ForgivingTitForTat OmegaTFT OriginalGradual
    SoftGrudger FoolMeOnce FirstByShubik FirstByDavis Handshake CyclerCCD CyclerDDC EvolvedFSM16"""

with open(pathlib.Path(__file__).parent / "../reference/dilemma-catalogue.tsv") as table:
    names = THIRTY.split() + [row["name_in_axelrod"] for row in csv.DictReader(table, delimiter="\t")]
pairings = list(itertools.combinations_with_replacement(names, 2))
sample = [[getattr(axelrod, name)() for name in pair] for pair in random.Random(1).sample(pairings, SAMPLE)]

start = time.perf_counter()
for seed, players in enumerate(sample):
    match = axelrod.Match(players, turns=ROUNDS, seed=seed)
    for _ in range(GAMES):
        match.play()
        match.final_score()
print((time.perf_counter() - start) * len(pairings) / SAMPLE)
