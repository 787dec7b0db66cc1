"""Steps a second on one core, beside Catanatron's random games in the same run. Run it with `make benchmark`."""

import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

from catanatron import Color, Game, RandomPlayer

import driftboard


def catanatron(seconds: float) -> float:
    steps, spent = 0, 0.0
    while spent < seconds:
        game = Game([RandomPlayer(color) for color in Color], seed=steps + 1)
        began = time.perf_counter()
        game.play()
        spent += time.perf_counter() - began
        steps += len(game.state.actions)
    return steps / spent


def simulate(*flags: str) -> float:
    command = [sys.executable, "-m", "driftboard", "simulate", *flags, "--workers", "1", "--json"]
    result = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return result["steps"] / result["seconds"]


def replay(records: list[driftboard.Record], seconds: float) -> float:
    """Parsing each move, listing the legal actions, and applying it with checks."""
    steps, began = 0, time.perf_counter()
    while time.perf_counter() - began < seconds:
        for record in records:
            state = record.game.new_state()
            for move in record.moves:
                state.legal_actions()
                state.apply(state.parse(move))
            steps += len(record.moves)
    return steps / (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=Path, default=Path(__file__).parents[2] / "shared/games")
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    trials = {
        "Ice Miners, 2 random players": lambda: simulate("ice-miners", "--games", "15000"),
        "Flotilla, 4 random players": lambda: simulate("flotilla", "--players", "4", "--games", "600"),
    }
    if records := [driftboard.read_record(path) for path in sorted(args.records.glob("*.json"))]:
        trials["Age of Steam, replaying records"] = lambda: replay(records, 2)
    else:
        print(f"No records in {args.records}, so Age of Steam is left out; name a folder with --records")
    print("compiled" if driftboard.is_compiled() else "interpreted", f"build; medians of {args.rounds} rounds")
    rounds = [(catanatron(2), {name: trial() for name, trial in trials.items()}) for _ in range(args.rounds)]
    print(f"{'Catanatron, 4 random players':34}{statistics.median(base for base, _ in rounds):12,.0f} steps/s")
    for name in trials:
        ratios = [speeds[name] / base for base, speeds in rounds]
        speed = statistics.median(speeds[name] for _, speeds in rounds)
        print(
            f"{name:34}{speed:12,.0f} steps/s {statistics.median(ratios):6.1f} times "
            f"({min(ratios):.1f} to {max(ratios):.1f})"
        )


if __name__ == "__main__":
    main()
