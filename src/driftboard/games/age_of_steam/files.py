"""What every map's file has, and helpers for checking one."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from driftboard.engine.models import BoxChanges, Lower, Model, Name, Prose, Version
from driftboard.games.age_of_steam.rules.words import NONE, NUMBERED

MOST_STOPS = 200

Color = Annotated[Literal["red", "blue", "purple", "yellow", "black"], Lower]
Column = Annotated[
    Literal[
        "light-1", "light-2", "light-3", "light-4", "light-5", "light-6",
        "dark-1", "dark-2", "dark-3", "dark-4", "dark-5", "dark-6",
    ],
    Lower,
]  # fmt: skip
Goods = Annotated[int, Field(ge=0, le=96)]


class MapFile(Model):
    format: Literal[1]
    name: Name
    rules: str
    players: Annotated[list[int], Field(min_length=1, max_length=6)]
    house: bool | None = Field(None, description="Marks a board of Driftboard's own design.")
    about: Prose | None = None
    rules_version: Version | None = None
    box: BoxChanges | None = None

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
    def lacks(cls, board: dict[str, Any]) -> Iterator[str]:
        """What a map needs for any delivery. These are no faults, since stored games may lie on such a map."""
        yield from ()

    @classmethod
    def warnings(cls, game: Any) -> Iterator[str]:
        """On a playable map's quality."""
        tables = game.tables
        if unused := [name for name, stop in zip(NUMBERED, tables.column_stops, strict=True) if stop == NONE]:
            yield f"no city uses these columns, so their goods never come: {', '.join(unused)}"
        if len(tables.starting_goods) > (room := sum(tables.cubes) - tables.display_size):
            yield f"the stops ask for {len(tables.starting_goods)} goods, and the bag has {room} left for them"


def entries(board: dict[str, Any], *keys: str) -> list[tuple[str, dict[str, Any]]]:
    """Each entry of these lists, with its place as a message names it."""
    return [(f"{key} {n} ({entry['name']!r})", entry) for key in keys for n, entry in enumerate(board[key], 1)]


def repeats(places: list[tuple[str, dict[str, Any]]], key: str) -> Iterator[str]:
    """Faults for entries that share a value."""
    seen: dict[str, str] = {}
    for place, entry in places:
        if key in entry and seen.setdefault(entry[key], place) != place:
            yield f"{place}, {key}: {entry[key]} is already used by {seen[entry[key]]}"


def flood(starts: Iterable[int], onward: Callable[[int], Iterable[int]]) -> set[int]:
    """All that can be reached from the starts."""
    seen = set(starts)
    frontier = list(seen)
    while frontier:
        found = set(onward(frontier.pop())) - seen
        seen |= found
        frontier += found
    return seen
