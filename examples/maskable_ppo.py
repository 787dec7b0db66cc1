"""Teach sb3-contrib's MaskablePPO to beat `easy` at two-player Ice Miners. It needs the `sb3` extra."""

import argparse
import math
import time

import numpy as np
import torch
from sb3_contrib import MaskablePPO

from driftboard.adapters import gymnasium
from driftboard.adapters.gymnasium.sb3 import vec_env

OPTIONS = {"skip_forced": True, "dense_actions": True, "scaled": True}
GAMES_AT_ONCE = 256


def share_of_wins(model: MaskablePPO, games: int) -> float:
    """Against `easy`, on seeds that training never had. A tie is half a win."""
    envs = gymnasium.vector_env("ice-miners", games, "easy", **OPTIONS)
    seen, _ = envs.reset(seed=10**9)
    wins, playing = 0.0, np.ones(games, bool)
    while playing.any():  # only the first game in each place counts, or short games would count more often
        actions, _ = model.predict(seen, action_masks=envs.action_masks(), deterministic=True)
        seen, rewards, terminated, truncated, _ = envs.step(actions)
        wins += rewards[playing].sum()
        playing &= ~(terminated | truncated)
    return wins / games


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--steps", type=int, default=3_000_000, help="the learner's decisions in training")
parser.add_argument("--games", type=int, default=2000, help="to judge it by")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--save", metavar="FILE")
args = parser.parse_args()

torch.set_num_threads(1)
began = time.monotonic()
model = MaskablePPO(
    "MlpPolicy",
    vec_env("ice-miners", GAMES_AT_ONCE, "easy", reward={"win": 1, "lead": 0.1}, **OPTIONS),
    n_steps=32,
    batch_size=1024,
    n_epochs=3,
    learning_rate=lambda left: 2e-3 * left,
    gae_lambda=0.8,
    ent_coef=0.01,
    policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
    seed=args.seed,
)
print(f"untrained: {share_of_wins(model, args.games):.1%} of {args.games} games against easy", flush=True)
model.learn(args.steps)
share = share_of_wins(model, args.games)
margin = 1.96 * math.sqrt(share * (1 - share) / args.games)
print(f"trained: {share:.1%} ± {margin:.1%}, after {model.num_timesteps:,} steps and {time.monotonic() - began:.0f} s")
if args.save:
    model.save(args.save)
