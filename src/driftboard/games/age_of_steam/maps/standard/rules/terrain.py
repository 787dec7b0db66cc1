"""The kinds of land: those of the box, and a map's own."""

from __future__ import annotations

from typing import Any, Final

from driftboard.games.age_of_steam.maps.standard.rules.tiles import PLAIN

WATER: Final = "-"
PRINTED_NAMES: Final = {".": "plain", "~": "river", "^": "mountain", "*": "ice"}
_COST_COLUMNS: Final = {"~": 1, "^": 2}  # all other land is priced as plain
_ONE_PIECE: Final = "one_piece"
_TWO_PIECES: Final = ["side_by_side", "crossing"]


class Terrain:
    def __init__(self, mark: str, name: str) -> None:
        self.mark = mark
        self.name = name
        self.cost_column: int = _COST_COLUMNS.get(mark, PLAIN)
        self.opens = 1  # the first round in which it can be built on
        self.paint = ""  # for drawing, if the map gives a color


def read_terrains(data: dict[str, Any], costs: dict[str, Any]) -> tuple[dict[str, Terrain], dict[str, Any]]:
    """The kinds by their marks, and the box's costs with a further column for each that the map prices."""
    kinds = {mark: Terrain(mark, name) for mark, name in PRINTED_NAMES.items()}
    rows: dict[str, list[int]] = {row: list(costs[row]) for row in [_ONE_PIECE, *_TWO_PIECES]}
    for entry in data.get("terrain", []):
        kind = kinds[entry["mark"]] = Terrain(entry["mark"], entry["name"])
        kind.opens = entry.get("opens", 1)
        kind.paint = entry.get("color", "")
        usual = kind.cost_column
        cost: int = entry.get("cost", rows[_ONE_PIECE][usual])
        for row in _TWO_PIECES:  # as much more than one piece as they are in the box
            rows[row].append(entry.get(row, max(0, cost + rows[row][usual] - rows[_ONE_PIECE][usual])))
        kind.cost_column = len(rows[_ONE_PIECE])
        rows[_ONE_PIECE].append(cost)
    return kinds, costs | rows
