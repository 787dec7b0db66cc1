"""A completed link between two stops."""

from __future__ import annotations

from driftboard.games.age_of_steam.rules.words import NONE


class Link:
    """It never changes once made. `path` is the map's own note of where it runs."""

    def __init__(
        self,
        start: int,
        end: int,
        owner: int,
        pieces: int,
        levels: int,
        path: list[int],
        income: int = 1,
        printed: int = NONE,
    ) -> None:
        self.start = start
        self.end = end
        self.owner = owner
        self.pieces = pieces
        self.levels = levels  # of the locomotive, to cross it
        self.path = path
        self.income = income  # that its owner gains by each cube
        self.printed = printed  # which of the board's ferries and city links it is, or NONE for track

    def beyond(self, stop: int) -> int:
        return self.end if stop == self.start else self.start

    def ownerless(self) -> Link:
        return Link(self.start, self.end, NONE, self.pieces, self.levels, self.path, self.income, self.printed)

    def __reduce__(self) -> tuple[object, ...]:
        return Link, (self.start, self.end, self.owner, self.pieces, self.levels, self.path, self.income, self.printed)
