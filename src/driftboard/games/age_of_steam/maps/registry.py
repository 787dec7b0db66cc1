"""The maps by their keys, and each part of the game from the map that it is played on."""

import warnings
from importlib.metadata import entry_points
from typing import Any

from driftboard.engine.game import Game, State
from driftboard.engine.observation import Observation, observer_behind
from driftboard.engine.observers import Observer
from driftboard.engine.versions import RulesVersion
from driftboard.games.age_of_steam.maps import pack_ice, solar_system, standard
from driftboard.games.age_of_steam.maps.steam_map import SteamMap

ENTRY_POINTS = "driftboard.steam_maps"


def _find_maps() -> dict[str, SteamMap]:
    """Ours, and then those of other packages. One that is broken takes no other with it."""
    maps = {steam_map.key: steam_map for steam_map in (standard.MAP, solar_system.MAP, pack_ice.MAP)}
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        try:
            found = point.load()
            if not isinstance(found, SteamMap):
                raise TypeError("it is no SteamMap, such as hooks.hex_map makes")
            if any(found.key in other.boards() for other in maps.values()):
                raise ValueError(f"another map has the key '{found.key}'")
        except Exception as error:
            warnings.warn(f"the map {point.name} ({point.value}) is left out: {error}", stacklevel=1)
        else:
            maps[found.key] = found
    return maps


MAPS = _find_maps()


def create(players: int, options: dict[str, Any], version: RulesVersion) -> Any:
    box = version.box | {"strict": True} if options.get("strict") else version.box
    return MAPS[options["map"]["rules"]].part("rules")(players, options["map"], box)


def strategy(game: Game) -> Any:
    return MAPS[game.edition].part("strategy")(game)


def view(game: Game) -> Any:
    return MAPS[game.edition].part("view")(game)


def planes(game: Game) -> Any:
    steam_map = MAPS[game.edition]
    return steam_map.part("planes")(game) if steam_map.planes else None


class _MapObservation(Observation):
    def __init__(self) -> None:
        """Each map has its own observer, or none."""

    def __call__(self, state: State, seat: int) -> Any:
        return MAPS[state.game.edition].part("observe")(state, seat)

    def observer(self, game: Game) -> Observer | None:
        return observer_behind(MAPS[game.edition].part("observe"), game)


observe = _MapObservation()
