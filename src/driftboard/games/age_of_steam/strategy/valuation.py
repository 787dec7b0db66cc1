"""How a company rates the choices of one step."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from driftboard.bots.strategy import Plan
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.strategy.weights import Weights

RUIN: Final = 60.0  # the points that a likely bankruptcy is taken to cost


class Whim:
    """How far chance may sway the choice among plans that are close, in points."""

    def __init__(self, rng: Rng, noise: float) -> None:
        self.rng = rng
        self.noise = noise


@mypyc_attr(allow_interpreted_subclasses=True)
class Valuation:
    def plans(self, state: SteamState, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        """Up to `most`, the best first."""
        raise NotImplementedError
