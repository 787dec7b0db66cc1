"""Tune a game's strategy by self-play on its house content, and write its weights.json.

    python scripts/tune.py age-of-steam --edition pack-ice --minutes 10

The weights follow an evolution strategy: every seat of every game plays its own small random change, and the weights
move toward the changes that scored well. The outlook is then fitted by least squares to TD(lambda) returns.
"""

import argparse
import json
import time
from pathlib import Path

import numpy as np

from driftboard import CHANCE, OVER, Game, State
from driftboard.bots.strategy import TunedStrategy
from driftboard.engine import registry
from driftboard.engine.rng import Rng

SPREAD = 0.25  # of each weight's size
BATCH = 240  # games for each move of the weights
LAMBDA = 0.4
SWEEPS = 15
SOURCE = Path(__file__).parents[1] / "src"


def strategy_for(game: Game, weights: dict[str, float]) -> TunedStrategy:
    strategy: TunedStrategy = registry.box(game.name).part("strategy")(game)
    strategy.tune(weights)
    return strategy


def play(game: Game, seats: list[TunedStrategy], rng: Rng, positions: list[State] | None = None) -> State:
    """With `positions`, seats stray now and then so that the fit sees poor play too, and positions are kept."""
    state = game.new_state()
    while state.to_move != OVER:
        if state.to_move == CHANCE:
            state.play(state.sample_chance(rng))
            continue
        strategy = seats[state.to_move]
        if positions is not None and (not positions or strategy.worth_fitting(positions[-1], state)):
            positions.append(state.clone())
        if positions is not None and rng.unit() < 0.12:
            plans = strategy.plans(state, rng, 4)
            actions = plans[rng.below(len(plans))].actions
        else:
            actions = strategy.quick(state, rng)
        for action in actions:
            state.play(action)
    return state


def evolve(
    games: list[Game], start: dict[str, float], lots: dict[str, list[float]], seconds: float, rivalry: float, seed: int
) -> dict[str, float]:
    """Each seat draws the weights in `lots` from their lists, and those are not tuned."""
    names, weights = list(start), np.array(list(start.values()))
    noise, rng = np.random.default_rng(seed), Rng(seed)
    tables = [[strategy_for(game, start) for _ in range(game.players)] for game in games]
    began = time.time()
    while (progress := (time.time() - began) / seconds) < 1:
        sizes = SPREAD * np.maximum(np.abs(weights), 0.3 * np.abs(list(start.values())) + 0.03)
        pull, means = np.zeros(len(names)), []
        for game, seats in zip(games, tables, strict=True):
            changes = noise.standard_normal((BATCH // len(games), game.players, len(names)))
            results = []
            for table in changes:
                for strategy, change in zip(seats, table, strict=True):
                    changed = dict(zip(names, (weights + sizes * change).tolist(), strict=True))
                    strategy.tune(changed | {name: float(noise.choice(lot)) for name, lot in lots.items()})
                results.append(seats[0].outlook(play(game, seats, rng)))
            scores = np.array(results)
            fitness = scores - rivalry * scores.mean(axis=1, keepdims=True)
            fitness = (fitness - fitness.mean(axis=0)) / (fitness.std() or 1)
            pull += np.einsum("gs,gsw->w", fitness, changes) / fitness.size / len(games)
            means.append(round(float(scores.mean()), 1))
        weights += sizes * pull * (3.5 - 3 * progress) * [name not in lots for name in names]
        print(f"{progress:4.0%} mean scores {means}", flush=True)
    return {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)}


def sample(
    games: list[Game], weights: dict[str, float], lots: dict[str, list[float]], seconds: float, seed: int
) -> list[np.ndarray]:
    """For each seat of each game, a row for each position: its stage, its features and the final score."""
    rng, began = Rng(seed), time.time()
    tables, courses = [[strategy_for(game, weights) for _ in range(game.players)] for game in games], []
    while time.time() - began < seconds:
        seats, positions = tables[rng.below(len(games))], []
        for strategy in seats:
            strategy.tune(weights | {name: lot[rng.below(len(lot))] for name, lot in lots.items()})
        finals = strategy.outlook(play(strategy.game, seats, rng, positions))
        for seat, final in enumerate(finals):
            courses.append(np.array([[strategy.stage(s), *strategy.features(s, seat), final] for s in positions]))
    return courses


def fit(courses: list[np.ndarray], names: list[str]) -> dict[str, list]:
    """Each position is fitted mostly to the outlook of the next, which is far less noisy than the final score."""
    data = np.concatenate(courses)
    stages, features, finals = data[:, 0].astype(int), data[:, 1:-1], data[:, -1]
    still_to_come = np.concatenate([np.arange(len(course))[::-1] for course in courses])
    common = np.flatnonzero(np.bincount(stages) > 200)
    members = [stages == common[np.abs(common - stage).argmin()] for stage in range(stages.max() + 1)]
    targets = finals.copy()
    for _ in range(SWEEPS):
        rows = []
        for member in members:
            ridge = np.diag([1e-6] + [0.1 * member.sum() ** 0.5] * (features.shape[1] - 1))
            rows.append(
                np.linalg.solve(features[member].T @ features[member] + ridge, targets[member] @ features[member])
            )
        outlook = np.einsum("pf,pf->p", features, np.array(rows)[stages])
        for distance in range(1, still_to_come.max() + 1):
            later = np.flatnonzero(still_to_come == distance) + 1
            targets[later - 1] = LAMBDA * targets[later] + (1 - LAMBDA) * outlook[later]
    doubts = [max(0.3, 0.85 * (finals - outlook)[member].std()) for member in members]
    named = [dict(zip(names, row, strict=True)) for row in np.round(rows, 4).tolist()]
    return {"outlook": named, "doubt": np.round(doubts, 2).tolist()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--edition", default="")
    parser.add_argument("--option", action="append", default=[], help="as in components=house-2")
    parser.add_argument("--minutes", type=float, default=5, help="for the weights")
    parser.add_argument("--fit-minutes", type=float, default=1, help="for the outlook")
    parser.add_argument(
        "--rivalry",
        type=float,
        default=0.5,
        help="1 seeks only a lead, 0 a high score, and below 0 a high score for all",
    )
    parser.add_argument("--draw", action="append", default=[], help="a weight that seats draw by lot, as in name=5,10")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    edition = registry.box(args.game).edition(args.edition)
    options = edition.options | dict(option.split("=") for option in args.option)
    games = [registry.load(args.game, count, **options) for count in edition.players]
    installed = registry.box(args.game).part("strategy")(games[0])
    path = SOURCE / installed.package.replace(".", "/") / "weights.json"
    weights = json.loads(path.read_bytes())[installed.section]["weights"]
    lots = {name: [float(v) for v in lot.split(",")] for name, lot in (draw.split("=") for draw in args.draw)}
    if args.minutes:
        weights = evolve(games, weights, lots, args.minutes * 60, args.rivalry, args.seed)
    courses = sample(games, weights, lots, args.fit_minutes * 60, args.seed)
    section = {"weights": weights} | fit(courses, list(installed.labels))
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {installed.section: section}, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
