"""Age of Steam's map files, as the rest of Driftboard sees them."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from driftboard.engine.content import ContentFormat, refuse
from driftboard.engine.errors import ContentError, unknown
from driftboard.engine.models import validate
from driftboard.games.age_of_steam import BOX, HERE
from driftboard.games.age_of_steam.files import faults, quality
from driftboard.games.age_of_steam.files.models import Board, PackIceMap, SolarMap, StandardMap
from driftboard.games.age_of_steam.rules.maps import create

FORMATS: dict[str, tuple[type[Board], Callable[[dict[str, Any]], Iterator[str]]]] = {
    "standard": (StandardMap, faults.hex_faults),
    "solar-system": (SolarMap, faults.solar_faults),
    "pack-ice": (PackIceMap, faults.hex_faults),
}


class MapFormat(ContentFormat):
    option = "map"
    schema_name = "map"
    editor = HERE / "editor"

    def shipped(self) -> dict[str, Path]:
        return {name: HERE / f"content/{name}.toml" for name in FORMATS}

    def recognizes(self, data: dict[str, Any]) -> bool:
        return bool({"rules", "grid", "orbit", "city", "planet"} & data.keys())

    def read(self, data: Any) -> dict[str, Any]:
        rules = str(data.get("rules", "standard")).strip().lower()
        if rules not in FORMATS:
            raise ContentError("rules: " + unknown("rules", data["rules"], FORMATS))
        model, check = FORMATS[rules]
        board = validate(model, data, ContentError).model_dump(exclude_none=True)
        board["players"] = sorted(set(board["players"]))
        for planet in board.get("planet", []):
            planet.setdefault("goods", 3 if planet.get("column") in ("light-3", "light-4") else 2)  # SS3
        edition = BOX.edition(rules)
        found = [
            f"players: {edition.title} is for {edition.players[0]} to {edition.players[-1]} players, not {count}"
            for count in board["players"]
            if count not in edition.players
        ]
        refuse(found + list(check(board)))
        return board

    def warnings(self, data: dict[str, Any]) -> list[str]:
        return list(quality.warnings(create(data["players"][0], {"map": data})))

    def player_counts(self, data: dict[str, Any]) -> list[int]:
        return list(data["players"])

    def schema(self) -> dict[str, Any]:
        return TypeAdapter(StandardMap | SolarMap | PackIceMap).json_schema()
