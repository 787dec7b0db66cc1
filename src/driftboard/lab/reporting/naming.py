"""Variants by what differs between them, in the words that the browser has for it."""

import contextlib
import math
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import PurePath

from driftboard.drawing.widgets import count
from driftboard.engine import registry
from driftboard.engine.changes import changes_in
from driftboard.engine.errors import Error
from driftboard.engine.game import Game
from driftboard.engine.values import Difference, between, in_words, mentioned
from driftboard.lab.lineup import Lineup

MOST_KEYS = 3  # whose values can be told apart without their titles
LONGEST_TOLD = 60  # letters, in which a name can say how two files differ
MOST_TOLD = 4  # differences in a note


@dataclass(frozen=True)
class Key:
    """Something that is varied, with its value in each variant."""

    key: str
    title: str
    values: list[str]
    notes: list[str] = field(default_factory=list)  # on what the values have no room for

    def levels(self) -> dict[str, list[int]]:
        """The variants that have each value."""
        return {value: [n for n, own in enumerate(self.values) if own == value] for value in self.values}


def titled_values(game: Game) -> dict[str, tuple[str, str]]:
    """By key, the plain name and the value in words of all that can be varied, as far as it is set."""
    box, notes = registry.box(game.name), registry.option_notes_of(game)
    found = {"players": ("Players", str(game.players)), "rules_version": ("Rules version", str(game.rules_version))}
    for option in box.options:
        label = notes[option.name].label if option.name in notes else ""
        value = game.options.get(option.name, option.default)
        words = str(value.get("name", "")) if option.kind == "content" else in_words(value)
        found[option.name] = (label or option.label).split(" (")[0], words
    for path in changes_in(box, game.options):
        with contextlib.suppress(Error):  # a changed name leaves its own path behind
            value = mentioned(game, path)
            found[path] = value.name, value.words_for(value.value)
    return found


def _differences(game: Game, other: Game) -> list[Difference]:
    return between(registry.in_force_at(game).data, registry.in_force_at(other).data)


def _written(key: str, label: str) -> str:
    found = re.search(rf"(?:^|, ){re.escape(key)}=([^,]*)", label)
    return PurePath(found[1]).name if found else ""


def _told_apart(key: Key, variants: list[Lineup]) -> Key:
    """Two versions of a file often have one name. Then they go by their files' names, and by what differs."""
    contents = [variant.options[key.key] for variant in variants]
    files = [_written(key.key, variant.label) for variant in variants]
    values, notes = list[str](), dict[str, None]()
    for n, (name, variant) in enumerate(zip(key.values, variants, strict=True)):
        namesakes = key.levels()[name]
        first = namesakes[0]
        if any(
            contents[other] != contents[n] and files[other].split(" (")[0] != files[n].split(" (")[0]
            for other in namesakes
        ):
            name = files[n]
        if contents[n] == contents[first]:
            values.append(name)
            continue
        data = (registry.in_force_for(variant.name, {key.key: contents[one]}, None).data for one in (n, first))
        changed = between(*data)
        told = "; ".join(f"{one.name}: {one.words_for(one.value)}" for one in changed)
        values.append(f"{name} ({told if 0 < len(told) <= LONGEST_TOLD else count(len(changed), 'change')})")
        listed = [
            f"{one.name}: {one.words_for(one.value)} in place of {one.words_for(one.usual)}"
            for one in changed[:MOST_TOLD]
        ]
        more = f"; and {len(changed) - MOST_TOLD} more" * (len(changed) > MOST_TOLD)
        if len(told) > LONGEST_TOLD:
            notes[f"Unlike “{values[first]}”, “{values[n]}” has {'; '.join(listed)}{more}."] = None
    return Key(key.key, key.title, values, list(notes))


def _keys(variants: list[Lineup], games: list[Game]) -> list[Key]:
    """Those that the labels name, in their order."""
    described = [titled_values(game) for game in games]
    content = registry.content_format(games[0].name)
    keys: dict[int, Key] = {}
    for key, (title, _) in {key: one for own in reversed(described) for key, one in own.items()}.items():
        places = [re.search(rf"(?:^|, ){re.escape(key)}=", variant.label) for variant in variants]
        if place := next(filter(None, places), None):
            found = Key(key, title, [own.get(key, (title, "as usual"))[1] for own in described])
            keys[len(keys) + len(described[0]) * place.start()] = (
                _told_apart(found, variants) if content and key == content.option else found
            )
    return [keys[place] for place in sorted(keys)]


class Naming:
    def __init__(self, variants: list[Lineup]) -> None:
        games = [variant.game() for variant in variants]
        keys = _keys(variants, games)
        self.keys = [key for key in keys if len(key.levels()) > 1] or keys
        self.notes = [note for key in keys for note in key.notes]
        plain = [
            "; ".join(f"{key.title}: {key.values[n]}" for key in self.keys) or variant.label
            for n, variant in enumerate(variants)
        ]
        self.repeats = [plain[: n + 1].count(name) for n, name in enumerate(plain)]
        self.names = [name + f" ({again})" * (again > 1) for name, again in zip(plain, self.repeats, strict=True)]
        paths = {one.path for game in games[1:] for one in _differences(game, games[0])}
        self._changed = {part.casefold() for path in paths for part in path.split(".")}

    @property
    def short_head(self) -> str:
        """What stands over the short names, which then need only the values."""
        return " · ".join(key.title for key in self.keys) if len(self.keys) <= MOST_KEYS else ""

    @property
    def short_names(self) -> list[str]:
        if not self.short_head:
            return self.names
        values = zip(zip(*(key.values for key in self.keys), strict=True), self.repeats, strict=True)
        return [" · ".join(own) + f" ({again})" * (again > 1) for own, again in values]

    def is_changed(self, label: str) -> bool:
        """Whether the variants differ in a card or an action of this name."""
        return label.casefold() in self._changed

    @property
    def factors(self) -> list[Key]:
        """The keys that have main effects: several, of which every combination is played equally often."""
        keys = [key for key in self.keys if len(key.levels()) > 1]
        combinations = Counter(zip(*(key.values for key in keys), strict=True))
        is_whole = len(combinations) == math.prod(len(key.levels()) for key in keys)
        return keys if len(keys) > 1 and is_whole and len(set(combinations.values())) == 1 else []
