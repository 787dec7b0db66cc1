"""What every map's file has, and helpers for checking one."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from driftboard.engine.models import BoxChanges, Lower, Model, Name, Prose, Version
from driftboard.games.age_of_steam.rules.stops import listed
from driftboard.games.age_of_steam.rules.words import COLORS, NONE, NOT_GIVEN, NUMBERED

MOST_STOPS = 200
FEWEST_PLAYERS = 2
MOST_PLAYERS = 8
MOST_ROUNDS = 30


def either(wanted: str) -> WrapValidator:
    """For a value that has several forms: one message, in place of one for each form."""

    def check(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        try:
            return handler(value)
        except ValidationError:
            raise ValueError(f"should be {wanted}") from None

    return WrapValidator(check)


def _one_or_several(value: Any) -> Any:
    """One word stands alone and several in a list, whether they are written as one or as in "red, blue"."""
    words = re.split(r"[\s,+/]+", value.strip()) if isinstance(value, str) else value
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        return value
    words = list(dict.fromkeys(word.strip().lower() for word in words))
    return words if len(words) > 1 else words[0] if words else NOT_GIVEN


Color = Annotated[Literal["red", "blue", "purple", "yellow", "black"], Lower]
Column = Annotated[
    Literal[
        "light-1", "light-2", "light-3", "light-4", "light-5", "light-6",
        "dark-1", "dark-2", "dark-3", "dark-4", "dark-5", "dark-6",
    ],
    Lower,
]  # fmt: skip
Colors = Annotated[
    Color | Literal["none"] | list[Color],
    BeforeValidator(_one_or_several),
    either(f"{', '.join(map(repr, COLORS))}, a list of those, or 'none'"),
]
Columns = Annotated[
    Column | Literal["none"] | list[Column],
    BeforeValidator(_one_or_several),
    either("one of 'light-1' to 'light-6' and 'dark-1' to 'dark-6', a list of those, or 'none'"),
]
Goods = Annotated[int, Field(ge=0, le=96)]
Dollars = Annotated[int, Field(ge=0, le=99)]
Round = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]


class MapFile(Model):
    format: Literal[1]
    name: Name
    rules: str
    players: Annotated[list[int], Field(min_length=1, max_length=MOST_PLAYERS)]
    house: bool | None = Field(None, description="Marks a board of Driftboard's own design.")
    about: Prose | None = None
    rules_version: Version | None = None
    box: BoxChanges | None = None

    # Keys of the box that this kind of map never reads.
    idle_numbers: ClassVar[tuple[str, ...]] = ("solar-system", "pack-ice")

    @classmethod
    def complete(cls, board: dict[str, Any]) -> None:
        """Put a well-formed file into its usual spelling."""
        board["players"] = sorted(set(board["players"]))

    @classmethod
    def as_given(cls, board: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
        """A completed map without what `complete` has derived from other keys."""
        return board

    @classmethod
    def faults(cls, board: dict[str, Any], box: dict[str, Any]) -> Iterator[str]:
        """What makes a well-formed map unplayable, each with its place and cause."""
        raise NotImplementedError

    @classmethod
    def faulty_numbers(cls, board: dict[str, Any], box: dict[str, Any], players: int) -> Iterator[str]:
        """Numbers of the box that this map cannot be played with, each with its path and cause."""
        yield from ()

    @classmethod
    def lowest_price(cls, board: dict[str, Any], box: dict[str, Any]) -> int:
        """Of anything that can be built on the empty board."""
        return 0

    @classmethod
    def lacks(cls, board: dict[str, Any]) -> Iterator[str]:
        """What a map needs for any delivery. These are no faults, since stored games may lie on such a map."""
        yield from ()

    @classmethod
    def warnings(cls, game: Any) -> Iterator[str]:
        """On a playable map's quality."""
        tables = game.tables
        columns = zip(NUMBERED, tables.column_stops, tables.column_spaces, strict=False)
        if unused := [name for name, stop, spaces in columns if stop == NONE and spaces]:
            yield f"no city uses these columns, so their goods never come: {', '.join(unused)}"
        if len(tables.starting_goods) > (room := max(0, sum(tables.cubes) - tables.display_size)):
            yield f"the stops ask for {len(tables.starting_goods)} goods, and the bag has {room} left for them"


def entries(board: dict[str, Any], *keys: str) -> list[tuple[str, dict[str, Any]]]:
    """Each entry of these lists, with its place as a message names it."""
    return [(f"{key} {n} ({entry['name']!r})", entry) for key in keys for n, entry in enumerate(board[key], 1)]


def repeats(places: list[tuple[str, dict[str, Any]]], key: str) -> Iterator[str]:
    """Faults for entries that share a value."""
    seen: dict[str, str] = {}
    for place, entry in places:
        for value in listed(entry.get(key)) if key == "column" else [entry[key]]:
            if seen.setdefault(value, place) != place:
                yield f"{place}, {key}: {value} is already used by {seen[value]}"


def flood(starts: Iterable[int], onward: Callable[[int], Iterable[int]]) -> set[int]:
    """All that can be reached from the starts."""
    seen = set(starts)
    frontier = list(seen)
    while frontier:
        found = set(onward(frontier.pop())) - seen
        seen |= found
        frontier += found
    return seen
