"""A game's values as people see them: by name, in words, and beside the usual ones."""

import functools
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from driftboard.engine import registry
from driftboard.engine.changes import content_place
from driftboard.engine.edits import follow
from driftboard.engine.game import Game
from driftboard.engine.numbers import usual_numbers
from driftboard.engine.paths import BOX, BadChange, Data, Place, is_of_box
from driftboard.engine.typed import as_text

MENTION = re.compile(r"\{\{\s*([^{}]+?)\s*\}\}")  # of a path, in a rules page or a note
_LONGEST = 160  # characters of a value that are shown


def in_words(value: Any, is_inner: bool = False) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or value in ("", [], {}):
        return "none"
    if isinstance(value, dict):
        words = ", ".join(f"{key} {in_words(entry, True)}" for key, entry in value.items())
    elif isinstance(value, list):
        has_commas = any(isinstance(entry, str) and "," in entry for entry in value)
        words = ("; " if has_commas else ", ").join(in_words(entry, True) for entry in value)
    else:
        return str(value)
    return f"({words})" if is_inner else words


@functools.lru_cache(maxsize=64)
def usual_at(game: Game) -> Data:
    """The box of a game's rules version, and its content as it was given."""
    kind = registry.content_format(game.name)
    content = content_place(kind, game.options[kind.option] if kind else None)
    return Data(usual_numbers(registry.box(game.name), game.rules_version), content)


@dataclass(frozen=True)
class Difference:
    path: str
    name: str
    value: Any
    usual: Any

    def beside_usual(self) -> str:
        value, usual = (
            textwrap.shorten(in_words(one), _LONGEST, placeholder=" ...") for one in (self.value, self.usual)
        )
        return f"{value} (usually {usual})"


def _differing(place: Place, usual: Place | None) -> Iterator[Difference]:
    before = usual.value if usual else None
    if place.value == before and type(place.value) is type(before):
        return
    if usual and isinstance(place.value, dict) and usual.is_table:
        for key in dict.fromkeys([*place.value, *(before or {})]):
            if place.parent or place.key == BOX or key not in (BOX, "rules_version"):
                yield from _differing(place.at(key), usual.at(key))
    elif usual and isinstance(place.value, list) and isinstance(before, list) and len(before) == len(place.value):
        for part, usual_part in zip(place.parts(), usual.parts(), strict=True):
            yield from _differing(part, usual_part)
    else:
        yield Difference(place.path, place.name, place.value, before)


@functools.lru_cache(maxsize=64)
def differences(game: Game) -> list[Difference]:
    """What `set` and the content's `[box]` have changed."""
    force, usual = registry.in_force_at(game), usual_at(game)
    if not force.is_changed:
        return []
    pairs = [(force.data.box, usual.box), (force.data.content, usual.content)]
    return [difference for place, before in pairs if place for difference in _differing(place, before)]


def mentioned(game: Game, path: str) -> Difference:
    """The value in force at a path, beside the usual one. Raises BadChange if there is no such path."""
    try:
        place = registry.in_force_at(game).data.find(path)
    except BadChange:
        # A page is written for its edition, and this table's content may lack what it speaks of.
        plain = registry.configure(game.name, None, registry.edition_of(game).options, None)
        if plain is game:
            raise
        return mentioned(plain, path)
    usual = follow(usual_at(game), place.keys)
    return Difference(place.path, place.name, place.value, usual.value if usual.keys == place.keys else None)


def filled_in(game: Game, text: str) -> str:
    """Plain text with the value in force for each `{{path}}`."""
    return MENTION.sub(lambda found: in_words(mentioned(game, found[1]).value), text)


def is_content_changed(game: Game) -> bool:
    return any(not is_of_box(difference.path) for difference in differences(game))


@dataclass(frozen=True)
class Value:
    """One that can be set."""

    path: str
    name: str
    value: Any  # None where the data leaves it out
    text: str  # the same, as one would type it
    kind: Literal["number", "choice", "text"]
    wanted: str  # its range or choices, in words
    low: int | float | None
    high: int | float | None
    choices: list[str]
    description: str


def _is_offered(place: Place) -> bool:
    """A table is offered key by key, and a list entry by entry, but also whole if its length can change."""
    if place.keys == ("house",) or (len(place.shape.forms) == len(place.shape.choices) == 1):
        return False
    if isinstance(place.value, list):
        return not (place.shape.has_fixed_length or any(isinstance(entry, dict) for entry in place.value))
    if place.is_table:
        return not place.value and (place.is_whole_or_nothing or not place.parts())
    return True


def _value(place: Place) -> Value:
    shape, types = place.shape, place.shape.types - {"null"}
    is_open = any("enum" not in form and "const" not in form and form["type"] != "boolean" for form in shape.filled)
    choices = [as_text(choice) for choice in shape.choices] + ["true", "false"] * ("boolean" in types)
    kind: Any = "number" if types in ({"integer"}, {"number"}) and is_open else "text" if is_open else "choice"
    notes = [outer.shape.notes.get("description") for outer in (place, place.parent) if outer]
    text = "" if place.value is None else as_text(place.value)
    return Value(
        place.path, place.name, place.value, text, kind if types else "text", shape.wanted(), *shape.range,
        list(dict.fromkeys(choices)), next(filter(None, notes), ""),
    )  # fmt: skip


def listed(data: Data, search: str = "") -> list[Value]:
    """Those whose path or name holds every word of the search."""
    words = search.casefold().split()
    places = (place for place in data.places() if _is_offered(place))
    return [_value(place) for place in places if all(w in f"{place.path} {place.name}".casefold() for w in words)]
