"""How a bot cracks the ice."""

from __future__ import annotations

from typing import Final, cast

from driftboard.bots.strategy import Plan, best_first
from driftboard.games.age_of_steam.maps.pack_ice.rules import PackIceGame, PackIceState
from driftboard.games.age_of_steam.maps.standard.strategy import HexBuilding
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.strategy.company import CompanyStrategy
from driftboard.games.age_of_steam.strategy.valuation import Valuation, Whim
from driftboard.games.age_of_steam.strategy.weights import Weights

OWN_LINK: Final = -2.0  # lengthened, against 1 for a rival's
RICH_RIVAL: Final = 20.0  # with this income, a rival's link counts double


def _merit(state: PackIceState, action: int) -> float:
    merit = 0.0
    for link in state.links_across(state.sheet.moves.crack(action)):
        if link.owner != NONE:
            merit += OWN_LINK if link.owner == state.to_move else 1.0 + state.income[link.owner] / RICH_RIVAL
    return merit


class Cracks(Valuation):
    def plans(self, state: SteamState, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        ice = cast(PackIceState, state)
        return best_first([Plan([action], _merit(ice, action)) for action in ice.legal_actions()], 1)


def strategy(game: PackIceGame) -> CompanyStrategy:
    return CompanyStrategy(
        game, "driftboard.games.age_of_steam.maps.pack_ice", {"build": HexBuilding(), "cracks": Cracks()}
    )
