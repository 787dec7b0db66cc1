"""What the editor is told about maps and the box, so that it restates no range and no usual value."""

import contextlib
import string
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from driftboard.engine.editing import numbers_by_version, with_entries
from driftboard.engine.paths import Place
from driftboard.engine.shapes import Shape
from driftboard.games.age_of_steam.files import FEWEST_PLAYERS, MOST_PLAYERS
from driftboard.games.age_of_steam.maps.registry import MAPS
from driftboard.games.age_of_steam.maps.standard.model import TerrainKind
from driftboard.games.age_of_steam.maps.standard.rules.terrain import Terrain
from driftboard.games.age_of_steam.maps.steam_map import SteamMap

GAME = "age-of-steam"


def _kind(steam_map: SteamMap) -> dict[str, Any]:
    model = steam_map.part("model")
    return {
        "keys": [with_entries(place) for place in Place({}, Shape(model.model_json_schema())).parts()],
        "idle": model.idle_numbers,
        "boards": {board.key: board.title for board in steam_map.further_boards},
    }


def _marks() -> Iterator[str]:
    for sign in string.ascii_lowercase + string.digits + string.punctuation:
        with contextlib.suppress(ValidationError):
            yield TerrainKind.model_validate({"mark": sign, "name": "Any"}).mark


def description() -> dict[str, Any]:
    return {
        "players": list(range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
        "marks": list(_marks()),
        "cost_columns": {mark: Terrain(mark, "").cost_column for mark in _marks()},
        "kinds": {key: _kind(steam_map) for key, steam_map in MAPS.items()},
        "numbers": numbers_by_version(GAME),
    }
