"""Age of Steam's map files, as the rest of Driftboard sees them."""

import functools
import operator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from driftboard.engine.content import ContentFormat, refuse
from driftboard.engine.editing import with_plain_box
from driftboard.engine.errors import ContentError, unknown
from driftboard.engine.models import misplaced_keys, tidy, validate
from driftboard.engine.registry import numbers_under
from driftboard.engine.versions import RulesVersion
from driftboard.games.age_of_steam import cautions
from driftboard.games.age_of_steam.files import FEWEST_PLAYERS, MOST_PLAYERS
from driftboard.games.age_of_steam.maps.editing import GAME, description
from driftboard.games.age_of_steam.maps.registry import MAPS, create
from driftboard.games.age_of_steam.maps.writing import write_map

GAME_FOLDER = Path(__file__).parents[1]


def _rules_of(data: dict[str, Any]) -> str:
    return str(data.get("rules", "standard")).strip().lower()


class MapFormat(ContentFormat):
    option = "map"
    schema_name = "map"
    editor = GAME_FOLDER / "editor"
    sheets = "driftboard.games.age_of_steam.view.sheets:sections"
    takes_box = True

    def shipped(self) -> dict[str, Path]:
        return {key: path for steam_map in MAPS.values() for key, path in steam_map.boards().items()}

    def recognizes(self, data: dict[str, Any]) -> bool:
        return bool({"rules", "grid", "orbit", "city", "planet"} & data.keys())

    def read(self, data: Any) -> dict[str, Any]:
        key = _rules_of(data)
        if key not in MAPS:
            raise ContentError("rules: " + unknown("rules", data["rules"], MAPS) + ", or install the map's package")
        model = MAPS[key].part("model")
        refuse(misplaced_keys(model, data, numbers_under("age-of-steam", {})))
        board: dict[str, Any] = validate(model, data, ContentError).model_dump(exclude_none=True)
        model.complete(board)
        found = [
            f"players: a map is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {count}"
            for count in board["players"]
            if not FEWEST_PLAYERS <= count <= MOST_PLAYERS
        ]
        refuse(found + list(model.faults(board, numbers_under("age-of-steam", board))))
        return board

    def warnings(self, data: dict[str, Any]) -> list[str]:
        version = RulesVersion(self.rules_version(data), numbers_under("age-of-steam", data))
        game = create(data["players"][0], {"map": data}, version)
        steam_map, usual = MAPS[data["rules"]], numbers_under("age-of-steam", data | {"box": None})
        model = steam_map.part("model")
        idle = [key for key in model.idle_numbers if version.box[key] != usual[key]]
        changes = [f"box.{key} is changed, and does nothing in {steam_map.title}" for key in idle]
        fullest = create(max(data["players"]), {"map": data}, version).tables
        of_numbers = [*cautions.warnings(game, usual), *cautions.at_the_fullest(fullest, usual)]
        return self.lacks(data) + list(model.warnings(game)) + of_numbers + changes

    def lacks(self, data: dict[str, Any]) -> list[str]:
        return [f"{lack}, so no goods can be delivered" for lack in MAPS[data["rules"]].part("model").lacks(data)]

    def draft(self, data: dict[str, Any]) -> dict[str, Any]:
        steam_map = MAPS.get(_rules_of(data))
        return with_plain_box(GAME, tidy(steam_map.part("model"), data)) if steam_map else data

    def as_given(self, checked: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
        return with_plain_box(GAME, MAPS[checked["rules"]].part("model").as_given(checked, given))

    def for_editor(self) -> dict[str, Any]:
        return description()

    def write(self, data: dict[str, Any]) -> str:
        return write_map(data)

    def player_counts(self, data: dict[str, Any]) -> list[int]:
        return list(data["players"])

    def schema(self) -> dict[str, Any]:
        models = functools.reduce(operator.or_, (steam_map.part("model") for steam_map in MAPS.values()))
        return TypeAdapter(models).json_schema()
