"""How Age of Steam's bots fare under changed numbers, against bots whose weights ignore the change.

    python benchmarks/settings.py

Two `easy` bots of each kind share a table of four. Both kinds ask the rules for prices and for what is legal.
"""

import argparse
import statistics

import driftboard
from driftboard.bots.bot import PlanningBot
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.engine import registry

PLAYERS = 4
SETTINGS = [
    {"box.engineer.percent_off": 100},
    {"box.expenses.locomotive": 3},
    {"box.expenses.share": 2},
    {"box.share_price": 3},
    {"box.growth": False},
    {"box.scoring.locomotive": 6},
]


def compare(changes, games):
    game = driftboard.load("age-of-steam", PLAYERS, set=changes)
    unaware = registry.box(game.name).part("strategy")(game)
    unaware.tables = driftboard.load("age-of-steam", PLAYERS).tables
    unaware.tune(unaware.weights)
    kinds = [seeded_maker("easy", game, None, None), lambda seed: PlanningBot(game, seed, unaware, 0.0)]
    leads, bankrupt = [], [0, 0]
    for seed in range(games):
        seated = [(seed + seat) % 2 for seat in range(PLAYERS)]
        end = play_game(game, [kinds[kind] for kind in seated], seed)
        leads.append(sum(-score if kind else score for kind, score in zip(seated, end.scores(), strict=True)) / 2)
        for seat, kind in enumerate(seated):
            bankrupt[kind] += seat not in end.order
    margin = 1.96 * statistics.stdev(leads) / games**0.5
    ours, theirs = (count / (2 * games) for count in bankrupt)
    return f"leads by {statistics.mean(leads):.0f} ± {margin:.0f} points; bankrupt {ours:.0%} against {theirs:.0%}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for changes in SETTINGS:
        print(f"{changes}: {compare(changes, games)}", flush=True)
