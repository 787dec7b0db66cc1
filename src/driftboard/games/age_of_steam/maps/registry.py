"""The maps by their keys, and each part of the game from the map that it is played on."""

from typing import Any

from driftboard.engine.game import Game, State
from driftboard.engine.versions import RulesVersion
from driftboard.games.age_of_steam.maps import pack_ice, solar_system, standard

MAPS = {steam_map.key: steam_map for steam_map in (standard.MAP, solar_system.MAP, pack_ice.MAP)}


def create(players: int, options: dict[str, Any], version: RulesVersion) -> Any:
    return MAPS[options["map"]["rules"]].part("rules")(players, options["map"], version.box)


def strategy(game: Game) -> Any:
    return MAPS[game.edition].part("strategy")(game)


def view(game: Game) -> Any:
    return MAPS[game.edition].part("view")(game)


def observe(state: State, seat: int) -> Any:
    return MAPS[state.game.edition].part("observe")(state, seat)
