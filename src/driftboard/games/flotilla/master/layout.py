"""What a player's tiles on the sea come to, and what their districts could still score."""

from __future__ import annotations

from typing import Final

from driftboard.engine.hexes import EDGE_COUNT
from driftboard.engine.sets import has
from driftboard.games.flotilla.rules import objectives, sea
from driftboard.games.flotilla.rules.components import Tile
from driftboard.games.flotilla.rules.pieces import Placed, Player
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import GUILD_COUNT, GUILDS, SINKSIDE, SKYSIDE

# Those of objectives that can change while no tile is placed.
CHANGING_NEEDS: Final[list[str]] = ["skiffs", "crew", "seals", "outposts", "depleted"] + GUILDS
PAYABLE: Final = 2  # tiles, as many as most cards build


class Cluster:
    """The largest row of one district's tiles that can still grow."""

    def __init__(self, size: int, buildings: int, open_edges: int) -> None:
        self.size = size
        self.buildings = buildings  # of the district, on its whole watercraft
        self.open_edges = open_edges


_NO_CLUSTER: Final[Cluster] = Cluster(0, 0, 0)


class Layout:
    """It holds until the player places a tile, or the round ends."""

    def __init__(self, position: Position, seat: int) -> None:
        player = position.players[seat]
        self.newest: Placed = position.placed(player.hexes[-1])
        self.side = player.side
        self.round = position.round
        self.standings: dict[str, int] = {}
        self.clusters = [_NO_CLUSTER] * GUILD_COUNT
        self.pairs = -1  # counted only when asked for
        if player.side == SKYSIDE:
            self._find_clusters(position, seat, player.ocean())

    def holds_for(self, position: Position, player: Player) -> bool:
        is_same = self.newest is position.sea[player.hexes[-1]]
        return is_same and self.side == player.side and self.round == position.round

    def standing(self, position: Position, player: Player, need: str) -> int:
        found = self.standings.get(need, -1)
        if found < 0:
            found = objectives.standing(position, need, player)
            if need not in CHANGING_NEEDS:
                self.standings[need] = found
        return found

    def open_pairs(self, position: Position, player: Player) -> int:
        if self.pairs < 0:
            tables, wedges = position.tables, 0
            for here in player.ocean():
                placed = position.placed(here)
                for corner in range(EDGE_COUNT):
                    if sea.wedges_on(position, self.side, placed.tile, here, placed.turn, corner) == sea.CIRCLE - 1:
                        for edge in (corner, (corner + 1) % EDGE_COUNT):
                            wedges += int(sea.is_open_to(position, placed.owner, tables.beside(here, edge)))
            self.pairs = wedges // 2
        return self.pairs

    def _find_clusters(self, position: Position, seat: int, ocean: list[int]) -> None:
        tiles = position.tables.tiles
        hex_of = {position.placed(here).tile: here for here in ocean}
        counted: list[Placed] = []
        for here in ocean:
            placed = position.placed(here)
            if placed in counted:
                continue
            district = tiles[placed.tile].district
            joined = sea.watercraft(position, here, placed, district)
            counted += joined
            if len(joined) > self.clusters[district].size:
                open_edges = 0
                for member in joined:
                    for edge in range(EDGE_COUNT):
                        if has(tiles[member.tile].decks[member.turn], edge):
                            there = position.tables.beside(hex_of[member.tile], edge)
                            open_edges += int(sea.is_open_to(position, seat, there))
                if open_edges:
                    buildings = 0
                    for member in sea.watercraft(position, here, placed):
                        buildings += int(tiles[member.tile].building and tiles[member.tile].district == district)
                    self.clusters[district] = Cluster(len(joined), buildings, open_edges)


class Prospect:
    """What one district would score if the player's tiles of it were joined to its cluster, the buildings first."""

    def __init__(self, position: Position, district: int, cluster: Cluster) -> None:
        self.district = district
        self.cluster = cluster
        self.highest = position.tables.highest_dial
        self.factor = min(self.highest, position.dials[district] + cluster.buildings)
        self.next_points = self.factor * (cluster.size + 1)
        self.tiles: list[Tile] = []
        self.buildings = 0
        self.hope = 0
        # What `pay_with` finds.
        self.lacking = 0
        self.nearly = 0
        self.shopping: list[int] = [0] * GUILD_COUNT  # the resources that `nearly` counts
        self.payable = 0
        self.best_build = 0

    def add(self, tile: Tile) -> None:
        if tile.building:
            self.tiles.insert(0, tile)
            self.buildings += 1
        else:
            self.tiles.append(tile)

    def sum_up(self) -> None:
        factor, size = self.factor, self.cluster.size
        for tile in self.tiles:
            factor, size = min(self.highest, factor + int(tile.building)), size + 1
            self.hope += factor * size

    def promise(self) -> int:
        return self.hope + 2 * self.next_points

    def in_reach(self, position: Position, resources: list[int], currency: int) -> int:
        """The points for as many tiles as could be paid, if what they lack were bought at today's prices."""
        left, factor, size, points = resources.copy(), self.factor, self.cluster.size, 0
        for tile in self.tiles:
            for guild in range(GUILD_COUNT):
                currency -= max(0, tile.cost[guild] - left[guild]) * position.price(guild)
                left[guild] = max(0, left[guild] - tile.cost[guild])
            if currency < 0:
                break
            factor, size = min(self.highest, factor + int(tile.building)), size + 1
            points += factor * size
        return points

    def pay_with(self, resources: list[int]) -> None:
        for guild in range(GUILD_COUNT):
            lacking = -resources[guild]
            for tile in self.tiles:
                lacking += tile.cost[guild]
            self.lacking += max(0, lacking)
        left, waiting = resources.copy(), self.tiles.copy()
        factor, size = self.factor, self.cluster.size
        for _ in range(min(PAYABLE, len(waiting))):
            tile = waiting[0]
            for other in waiting:
                if missing(other, left) < missing(tile, left):
                    tile = other
            waiting.remove(tile)
            self.nearly += missing(tile, left)
            if not self.nearly:
                factor, size = min(self.highest, factor + int(tile.building)), size + 1
                self.payable += factor * size
                self.best_build = self.best_build or factor * size
            for guild in range(GUILD_COUNT):
                self.shopping[guild] += max(0, tile.cost[guild] - left[guild])
                left[guild] = max(0, left[guild] - tile.cost[guild])


def missing(tile: Tile, resources: list[int]) -> int:
    count = 0
    for guild in range(GUILD_COUNT):
        if tile.cost[guild] > resources[guild]:
            count += tile.cost[guild] - resources[guild]
    return count


def prospects(position: Position, player: Player, layout: Layout) -> list[Prospect]:
    """The most promising first. A Sinksider's are those of turning now."""
    tiles = position.tables.tiles
    found = [Prospect(position, district, cluster) for district, cluster in enumerate(layout.clusters)]
    for number in player.reserve:
        found[tiles[number].district].add(tiles[number])
    if player.side == SINKSIDE:
        for here in player.ocean():
            tile = tiles[position.placed(here).tile]
            found[tile.district].add(tile)
    ranked: list[Prospect] = []
    for prospect in found:
        prospect.sum_up()
        place = len(ranked)
        while place and ranked[place - 1].promise() < prospect.promise():
            place -= 1
        ranked.insert(place, prospect)
    return ranked
