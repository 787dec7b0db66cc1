"""The model that `maskable_ppo.py --save miner` wrote, as the bot trained_bot:Trained."""

import functools

from sb3_contrib import MaskablePPO

import driftboard
from driftboard.adapters.policies import PolicyBot

load_once = functools.cache(MaskablePPO.load)  # each game gets a new bot


class Trained(PolicyBot):
    def __init__(self, game: driftboard.Game, seed: int) -> None:
        super().__init__(game, load_once("miner"), skip_forced=True, dense_actions=True, scaled=True)
