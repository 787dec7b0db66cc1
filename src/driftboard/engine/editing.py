"""What an editor is told about a game's box, so that it restates no range and no usual value."""

import contextlib
from collections.abc import Iterator
from typing import Any

from driftboard.engine import registry
from driftboard.engine.edits import Edited
from driftboard.engine.numbers import overlay, usual_numbers, validated
from driftboard.engine.paths import BOX, BadChange, Data, Place
from driftboard.engine.values import worded


def _usual(game: str, version: int) -> Place:
    numbers = usual_numbers(registry.box(game), version)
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


def with_entries(place: Place) -> dict[str, Any]:
    """A list also says what each of its entries holds, be that a table or a row."""
    shape = place.shape.at_index(0)
    entry = Place([None] * len(shape.notes["entry_titles"]) if "entry_titles" in shape.notes else None, shape)
    return _described(place) | {"entry": [_described(part) for part in entry.parts()]}


def _settings(place: Place) -> Iterator[dict[str, Any]]:
    for part in place.parts():
        if part.is_table or part.shape.has_fixed_length:
            yield from _settings(part)
        else:
            yield with_entries(part)


def numbers_by_version(game: str) -> dict[int, list[dict[str, Any]]]:
    versions = range(1, registry.box(game).newest_version() + 1)
    return {version: list(_settings(_usual(game, version))) for version in versions}


def _by_path(table: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if value and isinstance(value, dict):
            yield from ((f"{key}.{path}", inner) for path, inner in _by_path(value))
        else:
            yield key, value


def with_plain_box(game: str, content: dict[str, Any]) -> dict[str, Any]:
    """Content, faulty or not, whose `[box]` has only its changes, in nested tables. What is faulty stays."""
    if not isinstance(content.get(BOX), dict):
        return content
    box, version = registry.box(game), content.get("rules_version")
    usual = _usual(game, version if type(version) is int and 1 <= version <= box.newest_version() else 1)
    edited, strays = Edited(Data(usual, None)), {}
    for path, value in _by_path(content[BOX]):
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
    return content | {BOX: changes} if changes else {key: value for key, value in content.items() if key != BOX}
