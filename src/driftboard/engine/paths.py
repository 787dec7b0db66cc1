"""Paths, such as `box.start.cash` and `crew.Envoy.tier`, and the places in a game's data that they lead to."""

import difflib
import functools
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from driftboard.engine.errors import OptionError, quote
from driftboard.engine.shapes import Shape, either

BOX = "box"
LONGEST_PATH = 400
_DEEPEST = 12  # of keys that the data leaves out, which a model could nest for ever
_MOST_LISTED = 12


class BadChange(OptionError):
    """A change that cannot be made. The message begins with its path."""


class NoSuchPath(BadChange):
    def __init__(self, message: str, reached: "Place | None" = None) -> None:
        super().__init__(message)
        self.reached = reached  # as far as the path was right


@functools.lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    """Case, quotes and spacing make no difference to a name."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split()).strip("\"' ")


def _names(entry: Any) -> list[str]:
    """What a list's entry is called. One without a name goes by those of its parts, such as a card's two faces."""
    if not isinstance(entry, dict):
        return []
    own = [entry[key] for key in ("name", "id") if isinstance(entry.get(key), str)]
    return own or [part["name"] for part in entry.values() if isinstance(part, dict) and type(part.get("name")) is str]


def _as_words(key: str) -> str:
    return key[:1].upper() + key[1:].replace("_", " ")


@dataclass(frozen=True, eq=False)
class Place:
    """One value, table or list. Where the data leaves it out, `value` is its default, or None."""

    value: Any
    shape: Shape
    parent: "Place | None" = None
    key: str | int = ""  # in its parent. The box's own is "box", and the content's is empty
    is_given: bool = True

    @functools.cached_property
    def keys(self) -> tuple[str | int, ...]:
        return (*self.parent.keys, self.key) if self.parent else ((self.key,) if self.key else ())

    @functools.cached_property
    def _name_counts(self) -> Counter[str]:
        return Counter(name for entry in self.value for name in set(map(_folded, _names(entry))))

    def _own_name(self) -> str:
        """The name of a list's entry, if it has one that a path can use."""
        usable = (name for name in _names(self.value) if "=" not in name and not _folded(name)[:1].isdecimal())
        return next((name for name in usable if self.parent and self.parent._name_counts[_folded(name)] == 1), "")

    @functools.cached_property
    def path(self) -> str:
        last = self.key if isinstance(self.key, str) else self._own_name() or str(self.key + 1)
        return f"{self.parent.path}.{last}" if self.parent and self.parent.path else last

    def _title(self) -> str:
        notes = self.parent.shape.notes if self.parent else {}
        label = self.key if isinstance(self.key, str) else str(self.key + 1)
        titles = notes.get("entry_titles", {})
        titles = {str(n): title for n, title in enumerate(titles, 1)} if isinstance(titles, list) else titles
        if label in titles:
            return str(titles[label])
        if isinstance(self.key, int) and (names := _names(self.value)):
            return self._own_name() or f"{names[0]} ({label})"
        if "entry_title" in notes:
            return _as_words(str(notes["entry_title"]).format(label))
        made_up = ("", label.title().replace("_", " "))  # by pydantic, for a field that has no title
        return _as_words(label) if self.shape.title in made_up else self.shape.title

    @functools.cached_property
    def name(self) -> str:
        """In a player's words, such as "Buildings: City: Points"."""
        if self.parent is None:
            return ""
        title = self._title()
        joint = " " if isinstance(self.key, int) and title.isdecimal() else ": "
        return joint.join(filter(None, [self.parent.name, title]))

    @property
    def is_table(self) -> bool:
        return isinstance(self.value, dict) or (self.value is None and "object" in self.shape.types)

    @property
    def is_whole_or_nothing(self) -> bool:
        """Whether it is a table that the data leaves out, and that cannot be begun with one key."""
        return self.value is None and len(self.shape.required({})) > 1

    def at(self, key: str | int) -> "Place":
        if isinstance(key, int):
            return Place(self.value[key], self.shape.at_index(key), self, key, self.is_given)
        table = self.value if isinstance(self.value, dict) else {}
        shape = self.shape.at_key(table, key)
        return Place(table.get(key, shape.notes.get("default")), shape, self, key, self.is_given and key in table)

    def parts(self) -> list["Place"]:
        if isinstance(self.value, list):
            return [self.at(index) for index in range(len(self.value))]
        return [self.at(key) for key in self.shape.keys(self.value or {})] if self.is_table else []

    def all_within(self) -> Iterator["Place"]:
        for part in self.parts():
            yield part
            if part.is_given or (len(part.keys) < _DEEPEST and not part.is_whole_or_nothing):
                yield from part.all_within()

    @functools.cached_property
    def _called(self) -> dict[str, list[str | int]]:
        """The keys of its parts, by all that a path may call them."""
        called: dict[str, list[str | int]] = {}
        if isinstance(self.value, list):
            for index, entry in enumerate(self.value):
                for name in set(map(_folded, _names(entry))):
                    called.setdefault(name, []).append(index)
            return called | {str(index + 1): [index] for index in range(len(self.value))}
        if self.is_table or "object" in self.shape.types:
            for key in self.shape.keys(self.value if isinstance(self.value, dict) else {}):
                called.setdefault(_folded(key), []).append(key)
        return called

    def find(self, path: str) -> "Place":
        """Raises NoSuchPath, or BadChange if a name belongs to several entries."""
        place, words = self, path.split(".")
        while words:
            place, words = place._step(words)
        return place

    def _step(self, words: list[str]) -> tuple["Place", list[str]]:
        for length in range(len(words), 0, -1):  # a name may hold dots
            name = ".".join(words[:length])
            keys = self._called.get(_folded(name), [])
            if name in keys or len(keys) == 1:
                return self.at(name if name in keys else keys[0]), words[length:]
            if keys:
                numbers = either([f"{self.path}.{key + 1 if isinstance(key, int) else key}" for key in keys[:6]])
                raise BadChange(f"{self.path}.{name}: {quote(name)} is ambiguous, as {len(keys)} entries have that "
                                f"name; write {numbers}")  # fmt: skip
        if self.is_table and self.shape.takes_new_keys(self.value or {}) and words[0].strip():
            return self.at(words[0].strip()), words[1:]
        raise NoSuchPath(self._holds(), self)

    def _holds(self) -> str:
        if isinstance(self.value, list) and self.value:
            named = ", or by name" if _names(self.value[0]) else ""
            return f"the entries of {self.path} go by their number, from 1 to {len(self.value)}{named}"
        if not self.is_table:
            return f"{self.path} is " + ("an empty list" if self.value == [] else "set as a whole")
        keys = self.shape.keys(self.value or {})
        return f"{self.path or 'the content'} has {', '.join(keys[:_MOST_LISTED])}" + ", ..." * bool(
            keys[_MOST_LISTED:]
        )


def nearest(path: str, places: list[Place], reached: Place | None = None) -> list[str]:
    """The right paths that are most like a wrong one."""
    wrong = _folded(path[:120]).removeprefix(f"{BOX}.")
    by_spelling: dict[str, list[Place]] = {}
    for place in places:
        spellings = {_folded(place.path), ".".join(str(k + 1 if isinstance(k, int) else k) for k in place.keys)}
        for spelling in spellings:
            by_spelling.setdefault(spelling.removeprefix(f"{BOX}."), []).append(place)
    if wrong in by_spelling:  # "box." was forgotten, or is one too many
        return [place.path for place in by_spelling[wrong]]
    # Comparing is slow and a component file has thousands of paths, so a rough likeness chooses those to compare.
    pairs = set(pairwise(wrong))

    def rough(spelling: str) -> float:
        own = set(pairwise(spelling))
        return len(pairs & own) / max(1, len(pairs | own))

    close = difflib.get_close_matches(wrong, sorted(by_spelling, key=rough, reverse=True)[:200], n=6)
    ending = [spelling for spelling in by_spelling if spelling.endswith(f".{wrong}")][:3]
    found = [place for spelling in [*ending, *close] for place in by_spelling[spelling]]
    if reached and reached.parent:
        found.sort(key=lambda place: place.keys[: len(reached.keys)] != reached.keys)
    return list(dict.fromkeys(place.path for place in found))[:3]


@dataclass(frozen=True)
class Data:
    """All of a game that paths lead into."""

    box: Place | None
    content: Place | None

    def places(self) -> Iterator[Place]:
        for root in filter(None, [self.box, self.content]):
            yield from (place for place in root.all_within() if root is self.box or place.keys[0] != BOX)

    def guess(self, path: str, reached: Place | None = None) -> str:
        close = [near for near in nearest(path, list(self.places()), reached) if near != path]
        return f" (did you mean {either(close)}?)" if close else ""

    def find(self, path: str, guesses: bool = True) -> Place:
        if len(path) > LONGEST_PATH:
            raise BadChange(f"{path[:60]}...: a path has at most {LONGEST_PATH} characters")
        first, dot, rest = path.partition(".")
        try:
            if is_of_box(first):
                if self.box is None:
                    raise NoSuchPath("this game has no box.toml")
                return self.box.find(rest) if dot else self.box
            if self.content is None:
                raise NoSuchPath("this game has no content file, and its paths begin with 'box.'")
            return self.content.find(path)
        except NoSuchPath as error:
            guess = self.guess(path, error.reached) if guesses else ""
            raise NoSuchPath(f"{path or quote(path)}: unknown path{guess}; {error}") from None


def is_of_box(path: str) -> bool:
    return _folded(path.partition(".")[0]) == BOX
