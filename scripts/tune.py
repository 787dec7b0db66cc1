"""Tune a game's strategy by self-play on its house content, and write its weights.json.

    python scripts/tune.py age-of-steam --edition pack-ice --minutes 10

The weights follow an evolution strategy: every seat of every game plays its own small random change, and the weights
move toward the changes that scored well. The outlook is then fitted to the final scores by least squares.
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
            plans = strategy.plans(state, rng)[:4]
            actions = plans[rng.below(len(plans))].actions
        else:
            actions = strategy.quick(state, rng)
        for action in actions:
            state.play(action)
    return state


def evolve(games: list[Game], start: dict[str, float], seconds: float, rivalry: float, seed: int) -> dict[str, float]:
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
                    strategy.tune(dict(zip(names, (weights + sizes * change).tolist(), strict=True)))
                results.append(seats[0].outlook(play(game, seats, rng)))
            scores = np.array(results)
            fitness = scores - rivalry * scores.mean(axis=1, keepdims=True)
            fitness = (fitness - fitness.mean(axis=0)) / (fitness.std() or 1)
            pull += np.einsum("gs,gsw->w", fitness, changes) / fitness.size / len(games)
            means.append(round(float(scores.mean()), 1))
        weights += sizes * pull * (3.5 - 3 * progress)
        print(f"{progress:4.0%} mean scores {means}", flush=True)
    return {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)}


def fit(games: list[Game], weights: dict[str, float], seconds: float, seed: int) -> dict[str, list]:
    rng = Rng(seed)
    strategies = [strategy_for(game, weights) for game in games]
    rows: dict[int, list[list[float]]] = {}
    began = time.time()
    while time.time() - began < seconds:
        strategy, positions = strategies[rng.below(len(games))], []
        finals = strategy.outlook(play(strategy.game, [strategy] * strategy.game.players, rng, positions))
        for state in positions:
            for seat, final in enumerate(finals):
                rows.setdefault(strategy.stage(state), []).append([*strategy.features(state, seat), final])
    outlook, doubt = [], []
    for stage in range(max(rows) + 1):
        data = np.array(rows[min((key for key in rows if len(rows[key]) > 200), key=lambda key: abs(key - stage))])
        features, finals = data[:, :-1], data[:, -1]
        ridge = np.diag([1e-6] + [0.1 * len(data) ** 0.5] * (features.shape[1] - 1))
        coefficients = np.linalg.solve(features.T @ features + ridge, features.T @ finals)
        outlook.append([round(float(value), 4) for value in coefficients])
        doubt.append(round(max(0.3, 0.85 * float((finals - features @ coefficients).std())), 2))
    return {"outlook": outlook, "doubt": doubt}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--edition", default="")
    parser.add_argument("--minutes", type=float, default=5, help="for the weights")
    parser.add_argument("--fit-minutes", type=float, default=1, help="for the outlook")
    parser.add_argument(
        "--rivalry",
        type=float,
        default=0.5,
        help="1 seeks only a lead, 0 a high score, and below 0 a high score for all",
    )
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    edition = registry.box(args.game).edition(args.edition)
    games = [registry.load(args.game, count, **edition.options) for count in edition.players]
    installed = registry.box(args.game).part("strategy")(games[0])
    path = SOURCE / installed.package.replace(".", "/") / "weights.json"
    weights = json.loads(path.read_text())[installed.section]["weights"]
    if args.minutes:
        weights = evolve(games, weights, args.minutes * 60, args.rivalry, args.seed)
    section = {"weights": weights} | fit(games, weights, args.fit_minutes * 60, args.seed)
    path.write_text(json.dumps(json.loads(path.read_text()) | {installed.section: section}, indent=1) + "\n")


if __name__ == "__main__":
    main()
