"""The kinds of move that every map has, with their fields by name."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.moves import Choice, Numbering, Pair
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORS, LETTERS, ROLES

HIGHEST_BID: Final = 99
MOST_SEATS: Final = 6  # in the box. Moves are numbered for these, or for all of a larger table


class ColorMoves(Choice):
    def __init__(self, numbering: Numbering, verb: str) -> None:
        super().__init__(numbering, verb, "color", COLORS)

    def color(self, action: i64) -> i64:
        return self.value(action)


class ShareMoves(Choice):
    def __init__(self, numbering: Numbering, counts: int) -> None:
        super().__init__(numbering, "shares", "count", [str(count) for count in range(counts)])

    def count(self, action: i64) -> i64:
        return self.value(action)


class BidMoves(Choice):
    def __init__(self, numbering: Numbering) -> None:
        super().__init__(numbering, "bid", "dollars", [str(n) if n else "" for n in range(HIGHEST_BID + 1)])

    def dollars(self, action: i64) -> i64:
        return self.value(action)


class RoleMoves(Choice):
    def __init__(self, numbering: Numbering, roles: list[str] = ROLES) -> None:
        super().__init__(numbering, "choose", "role", roles)

    def role(self, action: i64) -> i64:
        return self.value(action)


class SeatMoves(Choice):
    def __init__(self, numbering: Numbering, seats: int) -> None:
        super().__init__(numbering, "order", "seat", [f"p{seat + 1}" for seat in range(seats)])

    def seat(self, action: i64) -> i64:
        return self.value(action)


class PlaceMoves(Pair):
    def __init__(self, numbering: Numbering, spaces: list[str]) -> None:
        notations = [f"place {color} {space}" for space in spaces for color in COLORS]
        super().__init__(numbering, {"space": len(spaces), "color": COLOR_COUNT}, notations)

    def space(self, action: i64) -> i64:
        """Of the goods display."""
        return self.outer(action)

    def color(self, action: i64) -> i64:
        return self.inner(action)


class ShipMoves(Pair):
    def __init__(self, numbering: Numbering, stops: list[str]) -> None:
        notations = [f"ship {color} {stop}" for stop in stops for color in COLORS]
        super().__init__(numbering, {"stop": len(stops), "color": COLOR_COUNT}, notations)

    def stop(self, action: i64) -> i64:
        return self.outer(action)

    def color(self, action: i64) -> i64:
        return self.inner(action)


class ViaMoves(Pair):
    """The link's owner is a player's number from 1, or 0 for nobody."""

    def __init__(self, numbering: Numbering, stops: list[str], seats: int = MOST_SEATS) -> None:
        players = ["none"] + [f"p{seat + 1}" for seat in range(max(seats, MOST_SEATS))]
        notations = [f"via {stop} {player}" for stop in stops for player in players]
        super().__init__(numbering, {"stop": len(stops), "player": len(players)}, notations)

    def over(self, stop: i64, owner: i64) -> i64:
        """The move to a stop over a link of this seat, or of NONE."""
        return self.action(stop, owner + 1)

    def stop(self, action: i64) -> i64:
        return self.outer(action)

    def owner(self, action: i64) -> i64:
        return self.inner(action) - 1


class UrbanizeMoves(Pair):
    def __init__(self, numbering: Numbering, stops: list[str]) -> None:
        notations = [f"urbanize {stop} {letter}" for stop in stops for letter in LETTERS]
        super().__init__(numbering, {"stop": len(stops), "letter": len(LETTERS)}, notations)

    def stop(self, action: i64) -> i64:
        return self.outer(action)

    def letter(self, action: i64) -> i64:
        return self.inner(action)
