"""This installation's speed as a share of another's, such as an earlier commit's, in one run.

    python benchmarks/against.py OTHER_ENVIRONMENT/bin/python

Both run the same seeded trials in short turns, so that a machine whose speed drifts slows them alike.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import driftboard
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game

TURN_SECONDS = 0.1
GAMES = {
    "Ice Miners": ("ice-miners", 2, {}),
    "Age of Steam": ("age-of-steam", 4, {"map": "standard"}),
    "Solar System": ("age-of-steam", 4, {"map": "solar-system"}),
    "Pack Ice": ("age-of-steam", 4, {"map": "pack-ice"}),
    "Flotilla": ("flotilla", 4, {}),
}


def bot_games(title: str, bot: str) -> Callable[[int], object]:
    name, players, options = GAMES[title]
    game = driftboard.load(name, players, **options)
    makers = [seeded_maker(bot, game, None, None)] * players
    return lambda seed: play_game(game, makers, seed)


def replays(folder: Path) -> Callable[[int], object]:
    """As in speed.py: parsing each move, listing the legal actions, and applying it with checks."""
    records = [driftboard.read_record(path) for path in sorted(folder.glob("*.json"))]

    def replay(seed: int) -> None:
        for record in records:
            state = record.game.new_state()
            for move in record.moves:
                state.legal_actions()
                state.apply(state.parse(move))

    return replay


def trials(records: Path) -> dict[str, Callable[[int], object]]:
    found = {f"{title}, {bot} bots": bot_games(title, bot) for bot in ("random", "easy", "medium") for title in GAMES}
    return found | ({"Age of Steam, replaying records": replays(records)} if records.is_dir() else {})


def serve(records: Path) -> None:
    """For each line "GAMES TRIAL" that comes in, print the seconds that they take."""
    known = trials(records)
    for line in sys.stdin:
        games, name = line.strip().split(" ", 1)
        began = time.process_time()
        for seed in range(int(games)):
            known[name](seed)
        print(time.process_time() - began, flush=True)


def seconds(worker: subprocess.Popen[str], games: int, name: str) -> float:
    print(games, name, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", nargs="?", help="the other installation's; without it, this is a worker")
    parser.add_argument("--records", type=Path, default=Path(__file__).parents[2] / "shared/games")
    parser.add_argument("--rounds", type=int, default=21)
    args = parser.parse_args()
    if args.python is None:
        return serve(args.records)
    ours, theirs = (
        subprocess.Popen(
            [python, __file__, "--records", args.records], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        for python in (sys.executable, args.python)
    )
    print(f"Our speed as a share of theirs: the median of {args.rounds} rounds, and the middle half of them")
    with ours, theirs:
        for name in trials(args.records):
            games = 1
            while seconds(theirs, games, name) < TURN_SECONDS / 2:
                games *= 2
            shares = [seconds(theirs, games, name) / seconds(ours, games, name) for _ in range(args.rounds)]
            low, median, high = statistics.quantiles(shares)
            print(f"{name:34}{median:6.0%} ({low:.0%} to {high:.0%})", flush=True)


if __name__ == "__main__":
    main()
