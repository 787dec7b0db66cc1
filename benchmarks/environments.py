"""Learners' decisions a second on one core, with observations and masks, beside other environments in the same run.

    make benchmark-environments ARGS="--released OTHER_ENVIRONMENT/bin/python"

Every learner picks a legal action at random, and the picking and all resets are timed too. Trials take short turns,
so that a machine whose speed drifts slows them alike.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from against import GAMES

import driftboard

BATCHES = {"Ice Miners": 96}  # games in a batch, where it is not BATCH: small observations gain by more
BATCH = 32
WARM_UP_STEPS = 300  # of a batch, so that its games are no longer all at their start

Trial = Callable[[], int]  # plays on for a little, and gives the number of decisions


def load(title: str) -> driftboard.Game:
    name, players, options = GAMES[title]
    return driftboard.load(name, players, **options)


def taking_turns(env: Any) -> Trial:
    """A game through PettingZoo, where every seat is a learner."""
    dice = random.Random(1)

    def play() -> int:
        decisions = 0
        env.reset(seed=dice.getrandbits(30))
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(dice.choice(seen["action_mask"].nonzero()[0].tolist()))
                decisions += 1
        return decisions

    return play


def alone(env: Any, legal: Callable[[dict[str, Any]], list[int]]) -> Trial:
    """A game through Gymnasium."""
    dice = random.Random(1)

    def play() -> int:
        decisions, done = 0, False
        _, info = env.reset(seed=dice.getrandbits(30))
        while not done:
            _, _, terminated, truncated, info = env.step(dice.choice(legal(info)))
            decisions, done = decisions + 1, terminated or truncated
        return decisions

    return play


def pick_in_each(masks: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    """A legal action for each row. A row with none gets any."""
    rows, width = masks.shape
    legal = masks.view(bool).ravel().nonzero()[0]
    bounds = legal.searchsorted(np.arange(0, (rows + 1) * width, width))
    chosen = bounds[:-1] + (dice.random(rows) * (bounds[1:] - bounds[:-1])).astype(int)
    return legal.take(chosen, mode="clip") % width


def batched(envs: Any) -> Trial:
    dice = np.random.default_rng(1)
    masks, restarting = envs.reset(seed=1)[1]["action_mask"], 0

    def play() -> int:
        nonlocal masks, restarting
        decisions = envs.num_envs - restarting  # a step that only resets is no decision
        _, _, terminated, truncated, infos = envs.step(pick_in_each(masks, dice))
        masks, restarting = infos["action_mask"], np.count_nonzero(terminated | truncated)
        return decisions

    for _ in range(WARM_UP_STEPS):
        play()
    return play


def through_pettingzoo(title: str) -> Trial:
    from driftboard.adapters import pettingzoo

    return taking_turns(pettingzoo.env(load(title)))


def own_trials(titles: list[str]) -> dict[tuple[str, str], Trial]:
    from driftboard.adapters import gymnasium

    trials = {}
    for title in titles:
        single = gymnasium.env(load(title), "random")
        trials[title, "PettingZoo"] = through_pettingzoo(title)
        trials[title, "env"] = alone(single, lambda info: info["action_mask"].nonzero()[0].tolist())
        trials[title, "vector_env"] = batched(gymnasium.vector_env(load(title), BATCHES.get(title, BATCH), "random"))
    return trials


def other_trials() -> dict[tuple[str, str], Trial]:
    from pettingzoo.classic.connect_four import connect_four

    trials = {("Connect Four", "PettingZoo"): taking_turns(connect_four.env())}
    try:
        from catanatron_gym.envs import CatanatronEnv
    except ImportError:
        print("Catanatron is left out: pip install --no-deps catanatron-gym==4.0.0, as the Makefile does")
    else:
        trials["Catanatron", "Gymnasium"] = alone(CatanatronEnv(), lambda info: info["valid_actions"])
    return trials


def speed(trial: Trial, seconds: float) -> float:
    decisions, began = 0, time.perf_counter()
    while time.perf_counter() - began < seconds:
        decisions += trial()
    return decisions / (time.perf_counter() - began)


class Released:
    """Another installation's PettingZoo adapter, which runs this file and answers one title at a time."""

    def __init__(self, python: str, seconds: float) -> None:
        command = [python, "-E", __file__, "--answer", "--seconds", str(seconds)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def speed(self, title: str) -> float:
        print(title, file=self.process.stdin, flush=True)
        return float(self.process.stdout.readline())


def answer(seconds: float) -> None:
    trials = {title: through_pettingzoo(title) for title in GAMES}
    for line in sys.stdin:
        print(speed(trials[line.strip()], seconds), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("titles", nargs="*", default=list(GAMES), metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--released", metavar="PYTHON", help="compare with the PettingZoo adapter installed there")
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--seconds", type=float, default=0.2, help="for a trial in a round")
    parser.add_argument("--answer", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.answer:
        return answer(args.seconds)
    if hasattr(os, "sched_setaffinity"):  # cores differ in their neighbors, so the other process gets the same one
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    released = Released(args.released, args.seconds) if args.released else None
    trials = other_trials() | own_trials(args.titles)
    speeds: dict[tuple[str, str], list[float]] = {}
    for _ in range(args.rounds):
        for (title, way), trial in trials.items():
            if released and title in GAMES and way == "PettingZoo":
                speeds.setdefault((title, "released"), []).append(released.speed(title))
            speeds.setdefault((title, way), []).append(speed(trial, args.seconds))
    print("compiled" if driftboard.is_compiled() else "interpreted", f"build; medians of {args.rounds} rounds")
    for (title, way), found in speeds.items():
        line = f"{title:14}{way:12}{statistics.median(found):10,.0f} decisions/s"
        if way != "released" and (before := speeds.get((title, "released"))):
            ratios = [ours / theirs for ours, theirs in zip(found, before, strict=True)]
            line += f"{statistics.median(ratios):7.1f} times the released ({min(ratios):.1f} to {max(ratios):.1f})"
        print(line)


if __name__ == "__main__":
    main()
