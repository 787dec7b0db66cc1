"""Flotilla's kinds of move, with their fields by name."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.hexes import EDGE_COUNT, EDGES
from driftboard.engine.moves import Choice, Numbering, Pair
from driftboard.games.flotilla.rules.words import GUILD_COUNT, GUILDS

MOST_PLAYERS: Final = 5


def _from_one(count: int) -> list[str]:
    return [str(number + 1) for number in range(count)]


class CardMoves(Choice):
    def __init__(self, numbering: Numbering, verb: str, names: list[str]) -> None:
        super().__init__(numbering, verb, "card", names)

    def card(self, action: i64) -> i64:
        return self.value(action)


class StackMoves(Choice):
    """A stack is a set of objectives."""

    def __init__(self, numbering: Numbering, verb: str, count: int) -> None:
        super().__init__(numbering, verb, "stack", _from_one(count))

    def stack(self, action: i64) -> i64:
        return self.value(action)


class ArtifactMoves(Choice):
    def __init__(self, numbering: Numbering, names: list[str]) -> None:
        super().__init__(numbering, "artifact", "artifact", names)

    def artifact(self, action: i64) -> i64:
        return self.value(action)


class TileMoves(Choice):
    def __init__(self, numbering: Numbering, verb: str, count: int) -> None:
        super().__init__(numbering, verb, "tile", _from_one(count))

    def tile(self, action: i64) -> i64:
        return self.value(action)


class CopyMoves(Choice):
    def __init__(self, numbering: Numbering) -> None:
        super().__init__(numbering, "copy", "seat", [f"p{seat}" for seat in _from_one(MOST_PLAYERS)])

    def seat(self, action: i64) -> i64:
        return self.value(action)


class SailMoves(Pair):
    def __init__(self, numbering: Numbering, skiffs: int) -> None:
        notations = [f"sail {skiff} {edge}" for skiff in _from_one(skiffs) for edge in EDGES]
        super().__init__(numbering, {"skiff": skiffs, "edge": EDGE_COUNT}, notations)

    def skiff(self, action: i64) -> i64:
        return self.outer(action)

    def edge(self, action: i64) -> i64:
        return self.inner(action)


class InfluenceMoves(Pair):
    def __init__(self, numbering: Numbering) -> None:
        notations = [f"influence {guild}{skip}" for skip in ["", " skip"] for guild in GUILDS]
        super().__init__(numbering, {"skipped": 2, "guild": GUILD_COUNT}, notations)

    def skipped(self, action: i64) -> i64:
        """How many spaces: 0 or 1."""
        return self.outer(action)

    def guild(self, action: i64) -> i64:
        return self.inner(action)


class GuildMoves(Choice):
    """`names` are the guilds' own, or those of their resources."""

    def __init__(self, numbering: Numbering, verb: str, names: list[str]) -> None:
        super().__init__(numbering, verb, "guild", names)

    def guild(self, action: i64) -> i64:
        return self.value(action)


class EventMoves(Choice):
    """`names` are the research events that the rules version has."""

    def __init__(self, numbering: Numbering, names: list[str]) -> None:
        super().__init__(numbering, "research", "event", names)

    def event(self, action: i64) -> i64:
        return self.value(action)


class SpendMoves(Choice):
    def __init__(self, numbering: Numbering, dice: int) -> None:
        super().__init__(numbering, "spend", "die", _from_one(dice))

    def die(self, action: i64) -> i64:
        return self.value(action)


class LoadMoves(Choice):
    def __init__(self, numbering: Numbering, skiffs: int) -> None:
        super().__init__(numbering, "load", "skiff", _from_one(skiffs))

    def skiff(self, action: i64) -> i64:
        return self.value(action)


class DepleteMoves(Choice):
    def __init__(self, numbering: Numbering, hexes: list[str]) -> None:
        super().__init__(numbering, "deplete", "hex", hexes)

    def hex(self, action: i64) -> i64:
        return self.value(action)


class PlaceMoves(Pair):
    def __init__(self, numbering: Numbering, hexes: list[str]) -> None:
        notations = [f"place {name} {turn}" if name else "" for name in hexes for turn in range(EDGE_COUNT)]
        super().__init__(numbering, {"hex": len(hexes), "turn": EDGE_COUNT}, notations)

    def hex(self, action: i64) -> i64:
        return self.outer(action)

    def turn(self, action: i64) -> i64:
        """In sixths, clockwise."""
        return self.inner(action)
