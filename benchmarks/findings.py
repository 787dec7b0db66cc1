"""How often a report raises a false alarm, and how often it finds a planted fault.

A pool of real games is played once, and each study is drawn from it, with replacement.
"""

import argparse
import random
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from driftboard.lab import study, tally
from driftboard.lab.design import combinations
from driftboard.lab.reporting.analysis import Analysis
from driftboard.lab.reporting.evidence import games_in
from driftboard.lab.reporting.headlines import headlines, verdict
from driftboard.lab.results import Results
from driftboard.lab.runner import Machines
from driftboard.lab.watching import Watcher

TWELVE = [("goal", ["6", "7", "8", "9"]), ("supply", ["4", "6", "8"])]
ENVOY = [("crew.Envoy.sinkside.effects", ['"influence 3"', '"influence 3, points 8"'])]


class Pool:
    def __init__(self, game, players, axes, games, options=None, workers=1):
        changes = combinations(game, options or {}, axes, None)
        self.design = study.design(game, players, options or {}, changes, ["easy"], games, 1, None, skill_games=0)
        with tempfile.TemporaryDirectory() as folder:
            study.run(self.design, Path(folder), Machines(workers), lambda played: None)
            counts = [one["counts"] for one in games_in(Path(folder))]
        size = len(self.design.variants)
        self.seeds = [counts[start : start + size] for start in range(0, len(counts), size)]

    def analysis(self, variants, seeds):
        """`seeds` has each variant's counts for each seed."""
        design = replace(self.design, variants=variants, games=len(seeds), duels=[])
        spreads, tallies = Watcher(variants[0].game(), []).spreads, [{} for _ in variants]
        for counts in seeds:
            for sums, own in zip(tallies, counts, strict=True):
                tally.add_game(sums, own, spreads)
        games = enumerate((own for counts in seeds for own in counts), 1)
        return Analysis(Results(design, tallies), ({"row": row, "counts": own} for row, own in games))

    def planted(self, games, dice):
        return self.analysis(self.design.variants, dice.choices(self.seeds, k=games))

    def identical(self, variants, games, dice):
        """Copies of the first variant, with fair seats. On half of the seeds a copy has the same game as the others."""

        def draw():
            counts = dice.choice(self.seeds)[0]
            wins = dice.sample(list(counts["seats"].values()), len(counts["seats"]))
            return counts | {"seats": dict(zip(counts["seats"], wins, strict=True))}

        copies = [replace(self.design.variants[0], label=f"copy {n}") for n in range(variants)]
        shared = [draw() for _ in range(games)]
        return self.analysis(copies, [[own if dice.random() < 0.5 else draw() for _ in copies] for own in shared])


def alarms(analysis):
    seats = analysis.seats + analysis.seats_together
    return {
        "a difference": any(one.is_supported for one in analysis.contrasts),
        "an uneven seat": any(one.is_supported for one in seats),
    }


def finds_the_edge(analysis):
    ranked = headlines(analysis)
    return {
        "seat 1's edge is among the first three headlines": any("Seat 1 has an edge" in one.text for one in ranked[:3]),
        "the verdict denies any edge": "No seat shows an edge" in verdict(analysis, ranked),
        "seat 1 wins": sum(one.value for one in analysis.results.sections["seats"].rows["seat 1"]) / 12,
    }


def finds_envoy(analysis):
    ranked = headlines(analysis)
    is_proven = any(one.label == "Envoy" for one in analysis.differences("crew"))
    return {"it is proven, and the first headline": is_proven and ranked[0].label == "Envoy"}


def rates(name, studies, judge, draw):
    found = Counter()
    for _ in range(studies):
        found.update(judge(draw()))
    print(
        f"{name}, {studies} studies:", ", ".join(f"{what} {n / studies:.1%}" for what, n in found.items()), flush=True
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=200)
    parser.add_argument("--workers", type=int, default=2)
    args, dice = parser.parse_args(), random.Random(1)
    miners = Pool("ice-miners", 2, TWELVE, 3000, workers=args.workers)
    rates("12 copies of Ice Miners, 200 games", args.studies, alarms, lambda: miners.identical(12, 200, dice))
    rates(
        "12 variants of Ice Miners, 1,000 games", args.studies // 4, finds_the_edge, lambda: miners.planted(1000, dice)
    )
    flotilla = Pool("flotilla", 4, ENVOY, 1500, workers=args.workers)
    for games in (40, 200):
        rates(
            f"2 copies of Flotilla, {games} games", args.studies, alarms, lambda n=games: flotilla.identical(2, n, dice)
        )
    for games in (100, 200, 400):
        rates(f"Envoy, {games} games", args.studies // 2, finds_envoy, lambda n=games: flotilla.planted(n, dice))
