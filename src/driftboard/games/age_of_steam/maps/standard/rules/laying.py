"""AS19 to AS24: which tiles may be laid, and laying them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.hexes import ALL_EDGES, EDGE_COUNT, border, edge_of, hex_of, opposite
from driftboard.engine.sets import has, has_several, members, only, set_of
from driftboard.games.age_of_steam.maps.standard.rules import runs
from driftboard.games.age_of_steam.maps.standard.rules.board import Offer
from driftboard.games.age_of_steam.maps.standard.rules.events import LinkCompleted, TrackClaimed, TrackLaid
from driftboard.games.age_of_steam.maps.standard.rules.position import HexPosition
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE, Change, pool_set, spell
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import ENGINEER, NONE

ALLOWED: Final = 0
TURN_USED_UP: Final = 1
ON_A_CITY: Final = 2
HEX_USED: Final = 3
NOT_OPEN: Final = 4
NOTHING_NEW: Final = 5
PIECE_LOST: Final = 6
UNANCHORED: Final = 7
CLOSED_EDGE: Final = 8
RIVAL_TRACK: Final = 9
LOOP: Final = 10
OUT_OF_STOCK: Final = 11
MAP_RULE: Final = 12
TOO_DEAR: Final = 13
# A later fault is nearer to being allowed.
FAULTS: Final = [
    "",
    "you have laid all your tiles for this turn",
    "no tile goes on a city",
    "you have already built on that hex in this turn",
    "that terrain is not open yet",
    "a replacement must add or redirect a piece",
    "track there must stay: only a loose end that is yours or ownerless can be redirected, and never in a town",
    "new track must start from a city or from your own track",
    "track cannot point off the map, at water or across a barrier",
    "track cannot join another player's track",
    "a link cannot run from a stop to itself",
    "no such tile is left in the stock",
    "this map does not allow it",
    "you cannot pay for it",
]


def tiles_left(position: HexPosition) -> int:
    extra = position.tables.engineer.extra_tiles if position.roles[position.to_move] == ENGINEER else 0
    return position.board.tiles_in_a_turn + extra - len(position.laid) - position.bought


class Site:
    """What the builder finds at one hex, as sets of edges."""

    def __init__(self, position: HexPosition, here: int) -> None:
        seat = position.to_move
        self.position = position
        self.here = here
        self.closed: i64 = position.closed_edges(here)
        self.met: i64 = position.met_edges[here]
        self.rival: i64 = 0
        self.anchors: i64 = 0
        self.movable: i64 = 0  # the loose ends that the builder may redirect
        tile = position.tile_at(here)
        self.in_town = position.is_in_town(here, seat)
        to_cities: i64 = position.board.city_edges[here]
        for edge in range(EDGE_COUNT):
            way = only(edge)
            if self.met & to_cities & way:
                self.anchors |= way
            elif self.met & way:
                there = position.board.grid.neighbor(here, edge)
                owner = position.owner_at(there, opposite(edge))
                if owner == seat or (owner == NONE and self._may_claim(border(here, edge))):
                    self.anchors |= way
                elif owner != NONE:
                    self.rival |= way
            elif tile.edges & way and not tile.town and position.owner_at(here, edge) in (seat, NONE):
                self.movable |= way

    def _may_claim(self, side: int) -> bool:
        position = self.position
        stop = runs.stop_beyond(position, side)
        if stop == NONE:
            return False
        return position.colors[stop] != NONE or position.is_in_town(position.board.stop_hexes[stop], position.to_move)

    def fault(self, change: Change) -> int:
        return self.misfit(change) or _supply_fault(self.position, self.here, change)

    def fitting(self) -> list[Change]:
        """The changes that the board allows here, whatever the stock and the price."""
        position, tile = self.position, self.position.tile_at(self.here)
        found: list[Change] = []
        starts: i64 = ALL_EDGES if self.in_town else self.anchors
        if not self.in_town and not starts & ~tile.edges and not self.movable:
            return found
        barred = self.rival | (self.closed & ~tile.edges)
        tile_set = position.board.tile_set
        changes = tile_set.first_on_town if position.is_bare_town(self.here) else tile_set.anchored(tile.number, starts)
        for change in changes:
            # Most tiles fail these quick tests.
            if change.added_edges & starts and not change.added_edges & barred:
                if (not change.removed_edges or change.removed_edges & self.movable) and not self.misfit(change):
                    found.append(change)
        return found

    def misfit(self, change: Change) -> int:
        added = change.added_edges
        fixed: i64 = 0
        if change.removed_edges:
            fixed = change.removed_edges & ~self.movable
            for piece in change.removed:
                if not self.movable & piece:
                    return PIECE_LOST
            if fixed & ~added or (len(change.removed) == 2 and fixed in change.added):
                return PIECE_LOST
        if not ((change.new.town and self.in_town) or change.starts_from(self.anchors)):
            return UNANCHORED
        if added & self.closed & ~fixed:
            return CLOSED_EDGE
        if added & self.rival:
            return RIVAL_TRACK
        joined = added & self.met
        if has_several(joined) or (joined and change.new.town):  # a loop needs both of its ends met
            for piece in change.added:
                if not ~self.met & piece and self._loops(piece):
                    return LOOP
        return ALLOWED

    def _loops(self, piece: i64) -> bool:
        reached = self.position.board.stop_at[self.here]
        for edge in range(EDGE_COUNT):
            if has(piece, edge):
                stop = runs.stop_beyond(self.position, border(self.here, edge))
                if stop == reached:
                    return True
                reached = stop
        return False


def _in_stock(stock: list[int], change: Change) -> bool:
    """The tile that comes off goes back first."""
    new, old = change.new, change.old
    if stock[new.pool] <= 0 and new.pool != old.pool and new.pool != old.second_pool:
        return False
    return stock[new.second_pool] > 0 or new.second_pool == old.pool or new.second_pool == old.second_pool


def _supply_fault(position: HexPosition, here: int, change: Change) -> int:
    if not _in_stock(position.stock, change):
        return OUT_OF_STOCK
    if position.track_obstacle(here, change):
        return MAP_RULE
    return TOO_DEAR if position.to_pay(position.track_cost(here, change)) > position.cash[position.to_move] else ALLOWED


def _hex_fault(position: HexPosition, here: int) -> int:
    if tiles_left(position) <= 0:
        return TURN_USED_UP
    if position.city_at(here) != NONE:
        return ON_A_CITY
    if position.round < position.board.opens[here]:
        return NOT_OPEN
    return HEX_USED if here in position.laid else ALLOWED


def fault(position: HexPosition, here: int, change: Change) -> int:
    """ALLOWED, or the number in FAULTS of what is wrong with a change."""
    found = _hex_fault(position, here)
    if not found and not change.conceivable():
        return PIECE_LOST if change.removed else NOTHING_NEW
    return found or Site(position, here).fault(change)


def obstacle(position: HexPosition, here: int, change: Change) -> str:
    """What is wrong with a change, in words, or ""."""
    found = fault(position, here, change)
    if found == MAP_RULE:
        return position.track_obstacle(here, change)
    return position.why_closed(here) if found == NOT_OPEN else FAULTS[found]


def changes_at(position: HexPosition, here: int) -> list[Change]:
    """The changes that the tile on a hex could undergo on some board."""
    if position.is_bare_town(here):
        return position.board.tile_set.first_on_town
    return position.board.tile_set.conceivable[position.tiles[here]]


def why_no_tile(position: HexPosition, here: int) -> str:
    """What keeps the most nearly legal tile off a hex."""
    changes = changes_at(position, here)
    if not changes:
        return FAULTS[_hex_fault(position, here) or NOTHING_NEW]
    faults = [fault(position, here, change) for change in changes]
    return obstacle(position, here, changes[faults.index(max(faults))])


def _offer(position: HexPosition, here: int) -> Offer | None:
    """For an empty hex that touches only printed cities, as most to build on do. It is worked out once for a board."""
    board = position.board
    if position.closed_edges(here) != board.closed_edges[here]:
        return None
    if board.printed_links and board.stop_at[here] != NONE:  # a ferry may lead to the town
        return None
    offer = board.offers[here]
    if offer is None:
        changes = Site(position, here).fitting()
        actions = [int(board.lay.action(here, change.new.slot)) for change in changes]
        offer = board.offers[here] = Offer(changes, actions, board.cost_columns[here])
    return offer


def may_lay(position: HexPosition) -> bool:
    """False if the builder surely has no tile to lay."""
    is_poor = position.cash[position.to_move] < position.board.tile_set.cheapest
    return tiles_left(position) > 0 and not (is_poor and position.has_base_prices())


def is_legal_lay(position: HexPosition, here: i64, slot: i64) -> bool:
    """For any slot on any land hex. It is quick to turn down the many that touch nothing."""
    met: i64 = position.met_edges[here]
    is_stop = position.board.stop_at[here] != NONE
    if not met and not is_stop:
        return False
    tile_set, tile = position.board.tile_set, position.tiles[here]
    changes = tile_set.first_on_town if is_stop and tile == NO_TILE else tile_set.changes[tile]
    if slot >= len(changes):
        return False
    change = changes[slot]
    may_start = change.starts_from(met) or (is_stop and position.is_in_town(here, position.to_move))
    return may_start and fault(position, here, change) == ALLOWED


def legal_lays(position: HexPosition) -> list[int]:
    actions: list[int] = []
    if not may_lay(position):
        return actions
    board, cash, has_base_prices = position.board, position.cash[position.to_move], position.has_base_prices()
    tiles, met_edges, has_ferries = position.tiles, position.met_edges, len(board.printed_links) > 0
    empty_pools = pool_set([pool for pool, left in enumerate(position.stock) if left <= 0])
    for here in board.land:
        met, is_empty = met_edges[here], tiles[here] == NO_TILE
        if not met and is_empty and not (has_ferries and position.is_in_town(here, position.to_move)):
            continue
        if position.round < board.opens[here] or position.city_at(here) != NONE:
            continue
        offer = _offer(position, here) if has_base_prices and is_empty and met == board.city_edges[here] else None
        if offer is None:
            if is_empty or here not in position.laid:
                _add_supplied(position, here, Site(position, here).fitting(), has_base_prices, actions)
        elif offer.dearest <= cash and not offer.pools & empty_pools:
            actions.extend(offer.actions)
        else:
            _add_supplied(position, here, offer.changes, has_base_prices, actions)
    return actions


def _add_supplied(
    position: HexPosition, here: int, changes: list[Change], has_base_prices: bool, actions: list[int]
) -> None:
    """Add the lays for those of these changes that are in stock and can be paid for."""
    board, stock, cash = position.board, position.stock, position.cash[position.to_move]
    column = board.cost_columns[here]
    for change in changes:
        if has_base_prices:
            is_allowed = change.costs[column] <= cash and _in_stock(stock, change)
        else:
            is_allowed = not _supply_fault(position, here, change)
        if is_allowed:
            actions.append(board.lay.action(here, change.new.slot))


def report_link(position: HexPosition, link: Link, cause: str) -> None:
    position.report(LinkCompleted(link.owner, cause, position.tables.ends_of(link), link.pieces))


def _report_laying(
    position: HexPosition, here: int, change: Change, price: int, discount: int, takes_over: bool
) -> None:
    """Before the track next door changes hands. `takes_over` is for a redirected piece that was ownerless."""
    grid, seat = position.board.grid, position.to_move
    how = "redirected" if change.removed else "added" if change.old.pieces else "new"
    added = spell(change.added)
    position.report(TrackLaid(seat, "building", grid.names[here], change.new.name, added, how, price, discount))
    claimed = [here] if takes_over else []
    for edge in members(change.added_edges & ~change.removed_edges & position.met_edges[here]):
        there = grid.neighbor(here, edge)
        if position.city_at(there) == NONE and position.owner_at(there, opposite(edge)) == NONE:
            claimed.append(there)
    for where in claimed:
        position.report(TrackClaimed(seat, "building", grid.names[where]))


def _run_through(position: HexPosition, here: int, piece: int) -> tuple[list[int], bool]:
    """The path of a piece's whole run, and whether it starts at a stop."""
    ends: list[int] = [border(here, edge) for edge in members(piece)]
    path = runs.follow(position, ends[0])
    if len(ends) == 1:
        return path, True
    behind = runs.follow(position, ends[1])
    before = [int(position.board.grid.other_side(side)) for side in reversed(behind)]
    return before + path, runs.stop_beyond(position, behind[-1]) != NONE


def _left_ownerless(position: HexPosition, here: int, change: Change, ownerless: i64) -> i64:
    """AS28: of the fixed ends of redirected ownerless pieces, those whose pieces the builder does not get."""
    own: i64 = sum([piece for piece in change.added if not piece & ownerless])
    left: i64 = 0
    for piece in change.added:
        if piece & ownerless:
            path, starts_at_stop = _run_through(position, here, piece)
            is_claimed = starts_at_stop and runs.stop_beyond(position, path[-1]) != NONE
            for side in runs.piece_ends(position, path):
                if hex_of(side) == here and has(change.added_edges, edge_of(side)):
                    is_claimed = is_claimed or has(own, edge_of(side))
                else:
                    is_claimed = is_claimed or position.owner_at(hex_of(side), edge_of(side)) == position.to_move
            if not is_claimed:
                left |= ownerless & piece
    return left


def lay(position: HexPosition, here: int, change: Change, price: int, discount: int = 0) -> None:
    fixed: i64 = change.removed_edges & position.met_edges[here]
    ownerless = set_of([edge for edge in members(fixed) if position.owner_at(here, edge) == NONE])
    position.put_tile(here, change.new)
    position.laid.append(here)
    unclaimed: i64 = _left_ownerless(position, here, change, ownerless) if position.tables.strict else 0
    if position.listening:
        _report_laying(position, here, change, price, discount, ownerless != unclaimed)
    for piece in change.added:
        if not piece & fixed:
            position.extensions.extend([border(here, edge) for edge in members(piece)])
        path, starts_at_stop = _run_through(position, here, piece)
        runs.hand_over(position, path, NONE if piece & unclaimed else position.to_move)
        link = runs.link_along(position, path) if starts_at_stop else None
        if link is not None:
            position.add_link(link)
            if position.listening:
                report_link(position, link, "building")
