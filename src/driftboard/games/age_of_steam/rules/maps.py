"""Which rules a map file asks for."""

from typing import Any, Final

from driftboard.games.age_of_steam.rules.game import SteamGame
from driftboard.games.age_of_steam.rules.hex_board import HexGame
from driftboard.games.age_of_steam.rules.pack_ice import PackIceGame
from driftboard.games.age_of_steam.rules.solar_system import SolarGame

RULES: Final[dict[str, Any]] = {"standard": HexGame, "solar-system": SolarGame, "pack-ice": PackIceGame}


def create(players: int, options: dict[str, Any]) -> SteamGame:
    game: SteamGame = RULES[options["map"]["rules"]](players, options["map"])
    return game
