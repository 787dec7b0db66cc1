"""What a player holds, and what lies on the sea."""

from __future__ import annotations

from driftboard.games.flotilla.rules.words import HOLD, SINKSIDE, SOURCES


class Placed:
    """A tile on the sea, or with `tile` NONE a starting tile. It never changes once made."""

    def __init__(self, tile: int, turn: int, owner: int, depleted: bool = False, outpost: bool = False) -> None:
        self.tile = tile
        self.turn = turn
        self.owner = owner
        self.depleted = depleted
        self.outpost = outpost

    def __reduce__(self) -> tuple[object, ...]:
        return Placed, (self.tile, self.turn, self.owner, self.depleted, self.outpost)


class Player:
    """Lists of four are by guild. Cargo is by skiff * 4 + guild."""

    def __init__(self, old: Player | None = None) -> None:
        self.side: int = old.side if old else SINKSIDE
        self.turned_in: int = old.turned_in if old else 0  # the round
        self.currency: int = old.currency if old else 0
        self.points: list[int] = old.points.copy() if old else [0] * len(SOURCES)
        self.resources: list[int] = old.resources.copy() if old else [0] * 4
        self.hand: list[int] = old.hand.copy() if old else []
        self.discards: list[int] = old.discards.copy() if old else []
        self.skiffs: list[int] = old.skiffs.copy() if old else []  # each one's hex
        self.cargo: list[int] = old.cargo.copy() if old else []
        self.hexes: list[int] = old.hexes.copy() if old else []  # the starting tile first
        self.reserve: list[int] = old.reserve.copy() if old else []  # of tiles
        self.outposts: int = old.outposts if old else 0
        self.disks: list[int] = old.disks.copy() if old else [0] * 4
        self.seals: list[int] = old.seals.copy() if old else [0] * 4
        self.tracker: int = old.tracker if old else 0
        self.marker: int = old.marker if old else 0

    def add_skiff(self) -> None:
        self.skiffs.append(self.hexes[0])
        self.cargo += [0] * 4

    def barrels(self, skiff: int) -> int:
        cargo = self.cargo
        return cargo[skiff * 4] + cargo[skiff * 4 + 1] + cargo[skiff * 4 + 2] + cargo[skiff * 4 + 3]

    def room(self, skiff: int) -> int:
        return HOLD - self.barrels(skiff)

    def unload(self, skiff: int) -> None:
        for guild in range(4):
            self.resources[guild] += self.cargo[skiff * 4 + guild]
            self.cargo[skiff * 4 + guild] = 0

    def crew(self) -> list[int]:
        return self.hand + self.discards

    def __reduce__(self) -> tuple[object, ...]:
        return Player, (), self.__getstate__()
