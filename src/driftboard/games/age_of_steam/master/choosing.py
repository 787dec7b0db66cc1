"""Which insight a map gets."""

import functools
from importlib.resources import files
from pathlib import Path
from typing import cast

from driftboard.bots.master.insight import Insight
from driftboard.bots.master.observed import ObservedInsight
from driftboard.bots.strategy import Strategy
from driftboard.games.age_of_steam.master import goods
from driftboard.games.age_of_steam.master.insight import CompanyInsight
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.strategy.building import Building
from driftboard.games.age_of_steam.strategy.company import CompanyStrategy

NETWORK = "network.json"


@functools.lru_cache(maxsize=64)
def _neighbors(rough: CompanyStrategy, building: Building) -> list[list[int]]:
    return goods.neighbors(cast(SteamState, rough.game.new_state()), building, rough.tuned)


def _network_file(rough: CompanyStrategy) -> Path:
    """A map that plays unlike the others keeps a network of its own beside its weights."""
    own = files(rough.package).joinpath(NETWORK)
    return Path(str(own)) if own.is_file() else Path(__file__).with_name(NETWORK)


def insight(rough: Strategy) -> Insight:
    """A map whose strategy drafts no routes is learned through its observation."""
    building = rough.valuations["build"] if isinstance(rough, CompanyStrategy) else None
    if not (isinstance(rough, CompanyStrategy) and isinstance(building, Building)):
        return ObservedInsight(rough)
    made = CompanyInsight(rough, building, _neighbors(rough, building))
    made.shipped = _network_file(rough)
    return made
