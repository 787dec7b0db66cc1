"""What the editor is told about maps and the box, so that it restates no range and no usual value."""

import contextlib
import string
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from driftboard.engine import registry
from driftboard.engine.edits import Edited
from driftboard.engine.numbers import overlay, usual_numbers, validated
from driftboard.engine.paths import BOX, BadChange, Data, Place
from driftboard.engine.shapes import Shape
from driftboard.engine.values import worded
from driftboard.games.age_of_steam.files import FEWEST_PLAYERS, MOST_PLAYERS
from driftboard.games.age_of_steam.maps.registry import MAPS
from driftboard.games.age_of_steam.maps.standard.model import TerrainKind
from driftboard.games.age_of_steam.maps.standard.rules.terrain import Terrain
from driftboard.games.age_of_steam.maps.steam_map import SteamMap

GAME = "age-of-steam"


def _usual(version: int) -> Place:
    numbers = usual_numbers(registry.box(GAME), version)
    assert numbers is not None
    return numbers


def _described(place: Place) -> dict[str, Any]:
    shape, outer = place.shape, place.parent.name if place.parent else ""
    low, high = shape.range
    return {
        "keys": place.keys,
        "name": place.name,
        "heading": outer,
        "title": place.name.removeprefix(outer).removeprefix(":").strip(),
        "about": shape.notes.get("description", ""),
        "usual": place.value,
        "usual_words": worded(place.value, shape),
        "words": shape.notes.get("words", {}),
        "types": sorted(shape.types - {"null"}),
        "choices": shape.choices,
        "low": low,
        "high": high,
    }


def _with_entries(place: Place) -> dict[str, Any]:
    """A list also says what each of its entries holds, be that a table or a row."""
    shape = place.shape.at_index(0)
    entry = Place([None] * len(shape.notes["entry_titles"]) if "entry_titles" in shape.notes else None, shape)
    return _described(place) | {"entry": [_described(part) for part in entry.parts()]}


def _settings(place: Place) -> Iterator[dict[str, Any]]:
    for part in place.parts():
        if part.is_table or part.shape.has_fixed_length:
            yield from _settings(part)
        else:
            yield _with_entries(part)


def _kind(steam_map: SteamMap) -> dict[str, Any]:
    model = steam_map.part("model")
    return {
        "keys": [_with_entries(place) for place in Place({}, Shape(model.model_json_schema())).parts()],
        "idle": model.idle_numbers,
        "boards": {board.key: board.title for board in steam_map.further_boards},
    }


def _marks() -> Iterator[str]:
    for sign in string.ascii_lowercase + string.digits + string.punctuation:
        with contextlib.suppress(ValidationError):
            yield TerrainKind.model_validate({"mark": sign, "name": "Any"}).mark


def description() -> dict[str, Any]:
    versions = range(1, registry.box(GAME).newest_version() + 1)
    return {
        "players": list(range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
        "marks": list(_marks()),
        "cost_columns": {mark: Terrain(mark, "").cost_column for mark in _marks()},
        "kinds": {key: _kind(steam_map) for key, steam_map in MAPS.items()},
        "numbers": {version: list(_settings(_usual(version))) for version in versions},
    }


def _by_path(table: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if value and isinstance(value, dict):
            yield from ((f"{key}.{path}", inner) for path, inner in _by_path(value))
        else:
            yield key, value


def with_plain_box(board: dict[str, Any]) -> dict[str, Any]:
    """A map, faulty or not, whose `[box]` has only its changes, in nested tables. What is faulty stays."""
    if not isinstance(board.get(BOX), dict):
        return board
    box, version = registry.box(GAME), board.get("rules_version")
    usual = _usual(version if type(version) is int and 1 <= version <= box.newest_version() else 1)
    edited, strays = Edited(Data(usual, None)), {}
    for path, value in _by_path(board[BOX]):
        try:
            edited.change(f"{BOX}.{path}", value)
        except BadChange:
            strays[path] = value
    assert edited.data.box is not None
    numbers = dict(edited.data.box.value)
    for key, value in numbers.items():  # one by one, so that a fault leaves the others in their usual spelling
        if value != usual.value[key]:
            with contextlib.suppress(BadChange):
                numbers[key] = validated(box, Place(usual.value | {key: value}, usual.shape, key=BOX))[key]
    changes = overlay(usual.value, numbers) | strays
    return board | {BOX: changes} if changes else {key: value for key, value in board.items() if key != BOX}
