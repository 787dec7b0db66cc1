"""Places worth weighing for a tile. Each free hex is sized up once, for all of a turn's tiles."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.bots import clock
from driftboard.bots.strategy import HOPELESS_MERIT, Plan, best_first
from driftboard.engine.hexes import EDGE_COUNT, opposite
from driftboard.engine.sets import has, only, size
from driftboard.games.flotilla.master.deeds import Catalog
from driftboard.games.flotilla.rules import sea
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.place import points_for
from driftboard.games.flotilla.rules.words import GUILD_COUNT, NONE, SINKSIDE

CIRCLES: Final = [8.0, 3.5]  # by side: an artifact, or a step of the sonar
PAIRS: Final = [1.5, 0.6]
FAR: Final = 0.5  # for each step from home
OPEN_DECK: Final = 1.2  # for each of the first two
SHUT_DECK: Final = 0.8  # of the tile's own district. Any other counts half


class Spot:
    """A free hex beside the player's tiles, with sets of its edges."""

    def __init__(self, position: Position, catalog: Catalog, here: int) -> None:
        tables = position.tables
        self.here = here
        self.steps = catalog.steps(position.player.home(), here)
        self.free: i64 = 0
        self.tiled: i64 = 0
        self.decks: i64 = 0  # where a neighbor's deck ends
        self.decks_of: list[int] = [0] * GUILD_COUNT  # by district
        for edge in range(EDGE_COUNT):
            there = tables.beside(here, edge)
            placed = position.sea[there] if there != NONE else None
            if placed is None:
                self.free |= only(edge) if there != NONE else 0
            elif placed.tile != NONE:
                tile = tables.tiles[placed.tile]
                self.tiled |= only(edge)
                if has(tile.decks[placed.turn], opposite(edge)):
                    self.decks |= only(edge)
                    self.decks_of[tile.district] |= only(edge)


class Placer:
    def __init__(self, position: Position, catalog: Catalog) -> None:
        self.position = position
        self.catalog = catalog
        self.side = position.player.side
        self.spots: dict[int, Spot] = {}
        self.anywhere: list[int] = []  # a Skysider's tiles all fit the same hexes

    def _spots(self, tile: int) -> list[Spot]:
        if self.side == SINKSIDE or not self.anywhere:
            self.anywhere = sea.spots(self.position, tile)
        found: list[Spot] = []
        for here in self.anywhere:
            spot = self.spots.get(here)
            if spot is None:
                spot = self.spots[here] = Spot(self.position, self.catalog, here)
            found.append(spot)
        if self.side == SINKSIDE:
            return found
        district = self.position.tables.tiles[tile].district
        return [spot for spot in found if spot.decks_of[district]] or found

    def _wedges(self, tile: int, spot: Spot, turn: int) -> float:
        merit, printed = 0.0, self.position.tables.tiles[tile]
        for corner in range(EDGE_COUNT):
            if printed.wedges[turn][corner] != NONE if self.side == SINKSIDE else has(printed.sonars[turn], corner):
                edges = only(corner) | only((corner + 1) % EDGE_COUNT)
                if spot.tiled & edges:
                    count = sea.wedges_meeting(self.position, tile, spot.here, turn, corner)
                    if count == sea.CIRCLE:
                        merit += CIRCLES[self.side]
                    elif count > 1 and spot.free & edges:
                        merit += PAIRS[self.side]
        return merit

    def _decks(self, tile: int, spot: Spot, turn: int, points: dict[int, int]) -> float:
        """`points` has what the tile scores, by the edges at which it joins."""
        printed = self.position.tables.tiles[tile]
        deck: i64 = printed.decks[turn]
        kin: i64 = spot.decks_of[printed.district]
        joined = deck & spot.decks
        if kin and not joined & kin:
            return HOPELESS_MERIT
        if joined not in points:
            points[joined] = points_for(self.position, tile, spot.here, turn)
        open_decks, shut = int(size(deck & spot.free)), int(size(spot.decks & ~deck) + size(kin & ~deck))
        merit = points[joined] + OPEN_DECK * (min(2, open_decks) + open_decks) / 2 - SHUT_DECK * shut / 2
        return merit if kin else merit - SHUT_DECK * int(size(joined))  # it takes another district's deck

    def placements(self, tile: int, opening: list[int], most: int) -> list[Plan]:
        """The best hexes, each with its best turn."""
        tables = self.position.tables
        plans: list[Plan] = []
        alone: dict[int, int] = {}
        for spot in self._spots(tile):
            if clock.cuts_short(len(plans)):
                break
            points = {} if spot.decks else alone
            best, highest = 0, 2 * HOPELESS_MERIT
            for turn in tables.tiles[tile].turns[self.side]:
                merit = -FAR * spot.steps if self.side == SINKSIDE else self._decks(tile, spot, turn, points)
                if merit > HOPELESS_MERIT:
                    merit += self._wedges(tile, spot, turn)
                if merit > highest:
                    best, highest = turn, merit
            plans.append(Plan(opening + [tables.place.action(spot.here, best)], highest))
        return best_first(plans, most)
