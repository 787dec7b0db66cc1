"""Which insight a map gets."""

import functools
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


@functools.lru_cache(maxsize=64)
def _neighbors(rough: CompanyStrategy, building: Building) -> list[list[int]]:
    return goods.neighbors(cast(SteamState, rough.game.new_state()), building, rough.tuned)


def insight(rough: Strategy) -> Insight:
    """A map whose strategy drafts no routes is learned through its observation."""
    building = rough.valuations["build"] if isinstance(rough, CompanyStrategy) else None
    if not (isinstance(rough, CompanyStrategy) and isinstance(building, Building)):
        return ObservedInsight(rough)
    made = CompanyInsight(rough, building, _neighbors(rough, building))
    made.shipped = Path(__file__).with_name("network.json")
    return made
