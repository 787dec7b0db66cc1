"""The lab's measures, from the map that a game is played on."""

from typing import Any

from driftboard.engine.game import Game
from driftboard.games.age_of_steam.maps.registry import MAPS
from driftboard.games.age_of_steam.measures import SteamMeasures


class MapMeasures(SteamMeasures):
    """Declares what any map measures. Called with a game, it gives the measures of that game's map."""

    declared = tuple(
        dict.fromkeys(measure for steam_map in MAPS.values() for measure in steam_map.part("measures").declared)
    )

    def __new__(cls, game: Game) -> Any:
        return MAPS[game.edition].part("measures")(game)
