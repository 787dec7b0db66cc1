"""What a player holds, and what lies on the sea."""

from __future__ import annotations

from typing import Any

from driftboard.engine.errors import Error
from driftboard.engine.game import OLD_PICKLE
from driftboard.games.flotilla.rules.words import GUILD_COUNT, SINKSIDE, SOURCES


class Placed:
    """A tile on the sea, or with `tile` NONE a starting tile. It never changes once made."""

    def __init__(self, tile: int, turn: int, owner: int, depleted: bool = False, outpost: bool = False) -> None:
        self.tile = tile
        self.turn = turn
        self.owner = owner
        self.depleted = depleted
        self.outpost = outpost

    def as_depleted(self) -> Placed:
        return Placed(self.tile, self.turn, self.owner, True, self.outpost)

    def with_outpost(self) -> Placed:
        return Placed(self.tile, self.turn, self.owner, self.depleted, True)

    def __reduce__(self) -> tuple[object, ...]:
        return Placed, (self.tile, self.turn, self.owner, self.depleted, self.outpost)


class Player:
    """Resources, disks, seals and each skiff's cargo are by guild."""

    def __init__(self, old: Player | None = None) -> None:
        self.side: int = old.side if old else SINKSIDE
        self.currency: int = old.currency if old else 0
        self.points: list[int] = old.points.copy() if old else [0] * len(SOURCES)
        self.resources: list[int] = old.resources.copy() if old else [0] * GUILD_COUNT
        self.hand: list[int] = old.hand.copy() if old else []
        self.discards: list[int] = old.discards.copy() if old else []
        self.skiffs: list[int] = old.skiffs.copy() if old else []  # each one's hex
        self._holds: list[list[int]] = old._holds.copy() if old else []  # clones share a hold, so it is replaced
        self.hexes: list[int] = old.hexes.copy() if old else []  # the starting tile first
        self.reserve: list[int] = old.reserve.copy() if old else []  # of tiles
        self.outposts: int = old.outposts if old else 0
        self.disks: list[int] = old.disks.copy() if old else [0] * GUILD_COUNT
        self.seals: list[int] = old.seals.copy() if old else [0] * GUILD_COUNT
        self.tracker: int = old.tracker if old else 0
        self.marker: int = old.marker if old else 0

    def home(self) -> int:
        """The hex of the starting tile."""
        return self.hexes[0]

    def ocean(self) -> list[int]:
        """The hexes of all other tiles."""
        return self.hexes[1:]

    def all_points(self) -> int:
        total = 0
        for points in self.points:
            total += points
        return total

    def add_skiff(self) -> None:
        self.skiffs.append(self.home())
        self._holds.append([0] * GUILD_COUNT)

    def remove_skiffs(self) -> None:
        self.skiffs = []
        self._holds = []

    def cargo(self, skiff: int) -> list[int]:
        return self._holds[skiff]

    def barrels(self, skiff: int) -> int:
        total = 0
        for count in self._holds[skiff]:
            total += count
        return total

    def all_barrels(self) -> int:
        total = 0
        for skiff in range(len(self.skiffs)):
            total += self.barrels(skiff)
        return total

    def load(self, skiff: int, guild: int) -> None:
        self._holds[skiff] = self._holds[skiff].copy()
        self._holds[skiff][guild] += 1

    def unload(self, skiff: int) -> None:
        for guild, count in enumerate(self._holds[skiff]):
            self.resources[guild] += count
        self._holds[skiff] = [0] * GUILD_COUNT

    def crew(self) -> list[int]:
        return self.hand + self.discards

    def __reduce__(self) -> tuple[object, ...]:
        return Player, (), self.__getstate__()

    def __getstate__(self) -> dict[str, Any]:
        # A compiled class has no __dict__, and mypyc writes no __getstate__ for one that has its own __setstate__.
        names = getattr(self, "__mypyc_attrs__", None) or vars(self)
        return {name: getattr(self, name) for name in names}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        if "_holds" not in fields:
            raise Error(OLD_PICKLE)
        for name, value in fields.items():
            setattr(self, name, value)
