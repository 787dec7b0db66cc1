"""A game's values as people see them: by name, in words, and beside the usual ones."""

import functools
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from driftboard.engine import registry
from driftboard.engine.changes import SET, changes_in, content_place, file_changes, file_numbers
from driftboard.engine.edits import follow
from driftboard.engine.errors import Error
from driftboard.engine.game import Game
from driftboard.engine.numbers import usual_numbers
from driftboard.engine.paths import BOX, BadChange, Data, Place, is_of_box
from driftboard.engine.shapes import Shape, either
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


def worded(value: Any, shape: Shape) -> str:
    """Like `in_words`, with the `words` and the `phrase` of its model."""
    if value is not None and (words := shape.notes.get("words", {}).get(as_text(value))):
        return str(words)
    if not (value and isinstance(value, list) and shape.admits(value)):
        return in_words(value)
    entries = [worded(entry, shape.at_index(index)) for index, entry in enumerate(value)]
    if "phrase" in shape.notes:
        return str(shape.notes["phrase"].format(*entries, any=either(entries)))
    return ", ".join(entries) if "phrase" in shape.at_index(0).notes else in_words(value)


@functools.lru_cache(maxsize=64)
def usual_at(game: Game) -> Data:
    """The box of a game's rules version, and its content as it was given."""
    kind = registry.content_format(game.name)
    content = content_place(kind, game.options[kind.option] if kind else None)
    return Data(usual_numbers(registry.box(game.name), game.rules_version), content)


def _before_set(game: Game) -> Data:
    """The same, under the content's own `[box]`."""
    kind = registry.content_format(game.name)
    own = file_changes(kind, game.options[kind.option] if kind else None)
    return Data(file_numbers(registry.box(game.name), game.rules_version, own), usual_at(game).content)


@dataclass(frozen=True)
class Difference:
    path: str
    name: str
    value: Any
    usual: Any
    shape: Shape = field(compare=False)

    def words_for(self, value: Any) -> str:
        return textwrap.shorten(worded(value, self.shape), _LONGEST, placeholder=" ...")

    def beside_usual(self) -> str:
        return f"{self.words_for(self.value)} (usually {self.words_for(self.usual)})"


def _are_alike_lists(place: Place, before: Any) -> bool:
    """Whether they can be compared entry by entry."""
    are_lists = isinstance(place.value, list) and isinstance(before, list)
    return are_lists and len(before) == len(place.value) and "phrase" not in place.shape.notes


def _differing(place: Place, usual: Place | None) -> Iterator[Difference]:
    before = usual.value if usual else None
    if place.value == before and type(place.value) is type(before):
        return
    if usual and isinstance(place.value, dict) and usual.is_table:
        for key in dict.fromkeys([*place.value, *(before or {})]):
            if place.parent or place.key == BOX or key not in (BOX, "rules_version"):
                yield from _differing(place.at(key), usual.at(key))
    elif usual and _are_alike_lists(place, before):
        for part, usual_part in zip(place.parts(), usual.parts(), strict=True):
            yield from _differing(part, usual_part)
    else:
        yield Difference(place.path, place.name, place.value, before, place.shape)


def between(changed: Data, usual: Data) -> list[Difference]:
    pairs = [(changed.box, usual.box), (changed.content, usual.content)]
    return [difference for place, before in pairs if place for difference in _differing(place, before)]


@functools.lru_cache(maxsize=64)
def differences(game: Game) -> list[Difference]:
    """What `set` and the content's `[box]` have changed."""
    force = registry.in_force_at(game)
    return between(force.data, usual_at(game)) if force.is_changed else []


@functools.lru_cache(maxsize=64)
def changed_by_set(game: Game) -> list[Difference]:
    """Here the usual numbers are those of the game's own content."""
    force = registry.in_force_at(game)
    return between(force.data, _before_set(game)) if force.edited else []


@functools.lru_cache(maxsize=64)
def own_numbers(game: Game) -> list[Difference]:
    """Those of the content's `[box]` that are in force. They are its rules, and no change to it."""
    changed = {difference.path for difference in changed_by_set(game)}
    own = between(_before_set(game), usual_at(game)) if registry.in_force_at(game).is_changed else []
    return [difference for difference in own if difference.path not in changed]


@functools.lru_cache(maxsize=64)
def content_name(game: Game) -> str:
    """Of its map or components, unless they are those that the edition's title stands for."""
    kind, edition = registry.content_format(game.name), registry.edition_of(game)
    if kind is None:
        return ""
    usual = [registry.completed(game.name, edition.options | more, None)[kind.option] for more in ({}, edition.offered)]
    name = str(registry.in_force_at(game).content.get("name", ""))
    is_usual = any(game.options[kind.option] == one and name == one.get("name") for one in usual)
    return "" if is_usual or name == edition.title else name


@functools.lru_cache(maxsize=64)
def warnings_from_set(game: Game) -> list[str]:
    """The cautions, and the warnings about its content, that a game would not have without its changes."""
    if not changes_in(registry.box(game.name), game.options):
        return []
    unchanged = {key: value for key, value in game.options.items() if key != SET}
    try:
        before = registry.warnings_of(registry.create(game.name, game.players, unchanged, game.rules_version))
    except Error:  # only the changes make it a game, as when they allow this many players
        before = []
    return [warning for warning in registry.warnings_of(game) if warning not in before]


def warnings_in_play(game: Game) -> list[str]:
    """About what was chosen for this one game."""
    return list(dict.fromkeys([*registry.cautions_of(game).values(), *warnings_from_set(game)]))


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
    before = usual.value if usual.keys == place.keys else None
    return Difference(place.path, place.name, place.value, before, place.shape)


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
    words: str  # the value, as one would say it
    guide: list[str]  # to the language that it is written in, line by line
    also_called: str  # what the game's own numbers name it, such as "duranium" for "blue"


def _is_offered(place: Place) -> bool:
    """A table is offered key by key, and a list entry by entry, but also whole if its length can change."""
    if place.keys == ("house",) or (len(place.shape.forms) == len(place.shape.choices) == 1):
        return False
    if isinstance(place.value, list):
        return not (place.shape.has_fixed_length or any(isinstance(entry, dict) for entry in place.value))
    if place.is_table:
        return not place.value and (place.is_whole_or_nothing or not place.parts())
    return True


def _value(place: Place, names: dict[Any, str]) -> Value:
    shape, types = place.shape, place.shape.types - {"null"}
    is_open = any("enum" not in form and "const" not in form and form["type"] != "boolean" for form in shape.filled)
    choices = [as_text(choice) for choice in shape.choices] + ["true", "false"] * ("boolean" in types)
    kind: Any = "number" if types in ({"integer"}, {"number"}) and is_open else "text" if is_open else "choice"
    notes = [outer.shape.notes.get("description") for outer in (place, place.parent) if outer]
    text = "" if place.value is None else as_text(place.value)
    return Value(
        place.path, place.name, place.value, text, kind if types else "text", shape.wanted(), *shape.range,
        list(dict.fromkeys(choices)), next(filter(None, notes), ""), worded(place.value, shape),
        shape.notes.get("guide", []), names.get(place.key, ""),
    )  # fmt: skip


def listed(data: Data, search: str = "") -> list[Value]:
    """Those whose path or name holds every word of the search."""
    words = search.casefold().split()
    tables = [part.value for part in (data.box.parts() if data.box else []) if part.shape.notes.get("names_keys")]
    names = {key: name for table in tables for key, name in table.items()}

    def is_wanted(place: Place) -> bool:
        return all(word in f"{place.path} {place.name} {names.get(place.key, '')}".casefold() for word in words)

    return [_value(place, names) for place in data.places() if _is_offered(place) and is_wanted(place)]
