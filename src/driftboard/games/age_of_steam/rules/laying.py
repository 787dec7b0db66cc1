"""AS19 to AS24: which tiles may be laid, and laying them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from driftboard.engine.hexes import opposite
from driftboard.games.age_of_steam.rules import runs
from driftboard.games.age_of_steam.rules.tiles import TILE_SET, Change, edges_of
from driftboard.games.age_of_steam.rules.words import ENGINEER, NONE

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.rules.hex_state import HexState


TILES_IN_A_TURN: Final = 3

ALLOWED: Final = 0
TURN_USED_UP: Final = 1
ON_A_CITY: Final = 2
HEX_USED: Final = 3
NOTHING_NEW: Final = 4
PIECE_LOST: Final = 5
UNANCHORED: Final = 6
CLOSED_EDGE: Final = 7
RIVAL_TRACK: Final = 8
LOOP: Final = 9
OUT_OF_STOCK: Final = 10
TOO_DEAR: Final = 11
# A later fault is nearer to being allowed.
FAULTS: Final = [
    "",
    "you have laid all your tiles for this turn",
    "no tile goes on a city",
    "you have already built on that hex in this turn",
    "a replacement must add or redirect a piece",
    "track there must stay: only a loose end that is yours or ownerless can be redirected, and never in a town",
    "new track must start from a city or from your own track",
    "track cannot point off the map, at water or across a barrier",
    "track cannot join another player's track",
    "a link cannot run from a stop to itself",
    "no such tile is left in the stock",
    "you cannot pay for it",
]


def tiles_left(state: HexState) -> int:
    return TILES_IN_A_TURN + int(state.roles[state.to_move] == ENGINEER) - len(state.laid)


def has_piece(state: HexState, here: int, seat: int) -> bool:
    for edge in range(6):
        if state.owner_at(here, edge) == seat:
            return True
    return False


class Site:
    """What the builder finds at one hex, as sets of edges."""

    def __init__(self, state: HexState, here: int) -> None:
        seat = state.to_move
        self.state = state
        self.here = here
        self.closed: i64 = state.closed_edges(here)
        self.met: i64 = state.met_edges[here]
        self.rival: i64 = 0
        self.anchors: i64 = 0
        self.movable: i64 = 0  # the loose ends that the builder may redirect
        self.cost_column = state.board.cost_columns[here]
        self.cash = state.cash[seat]
        tile = state.tile_at(here)
        self.in_town = tile.town and has_piece(state, here, seat)
        for edge in range(6):
            bit = i64(1) << edge
            if self.met & bit:
                there = state.board.neighbors[here * 6 + edge]
                owner = state.owner_at(there, opposite(edge))
                if owner == seat or (owner == NONE and self._may_claim(here * 6 + edge)):
                    self.anchors |= bit
                elif owner != NONE:
                    self.rival |= bit
            elif tile.edges & bit and not tile.town and state.owner_at(here, edge) in (seat, NONE):
                self.movable |= bit

    def _may_claim(self, border: int) -> bool:
        state = self.state
        stop = runs.stop_beyond(state, border)
        if stop == NONE:
            return False
        return state.colors[stop] != NONE or has_piece(state, state.board.stop_hexes[stop], state.to_move)

    def fault(self, change: Change) -> int:
        added = change.added_edges
        fixed: i64 = 0
        if change.removed_edges:
            fixed = change.removed_edges & ~self.movable
            for piece in change.removed:
                if not self.movable & piece:
                    return PIECE_LOST
            if fixed & ~added or (len(change.removed) == 2 and fixed in change.added):
                return PIECE_LOST
        if change.new.town:
            if not (self.in_town or added & self.anchors):
                return UNANCHORED
        elif not self.anchors & change.first_added or not self.anchors & change.last_added:
            return UNANCHORED
        if added & self.closed & ~fixed:
            return CLOSED_EDGE
        if added & self.rival:
            return RIVAL_TRACK
        joined = added & self.met
        if joined & (joined - 1) or (joined and change.new.town):  # a loop needs both of its ends met
            for piece in change.added:
                if not ~self.met & piece and self._loops(piece):
                    return LOOP
        if not self._in_stock(change.new.pool, change) or not self._in_stock(change.new.second_pool, change):
            return OUT_OF_STOCK
        return TOO_DEAR if change.costs[self.cost_column] > self.cash else ALLOWED

    def _loops(self, piece: i64) -> bool:
        reached = self.state.board.stop_at[self.here]
        for edge in range(6):
            if piece >> edge & 1:
                stop = runs.stop_beyond(self.state, self.here * 6 + edge)
                if stop == reached:
                    return True
                reached = stop
        return False

    def _in_stock(self, pool: int, change: Change) -> bool:
        return self.state.stock[pool] > 0 or pool == change.old.pool or pool == change.old.second_pool


def _hex_fault(state: HexState, here: int) -> int:
    if tiles_left(state) <= 0:
        return TURN_USED_UP
    if state.city_at(here) != NONE:
        return ON_A_CITY
    return HEX_USED if here in state.laid else ALLOWED


def fault(state: HexState, here: int, change: Change) -> int:
    found = _hex_fault(state, here)
    if not found and not change.conceivable():
        return PIECE_LOST if change.removed else NOTHING_NEW
    return found or Site(state, here).fault(change)


def changes_at(state: HexState, here: int) -> list[Change]:
    if not state.tiles[here] and state.board.stop_at[here] != NONE:
        return TILE_SET.first_on_town
    return TILE_SET.conceivable[state.tiles[here]]


def why_no_tile(state: HexState, here: int) -> str:
    """What keeps the most nearly legal tile off a hex."""
    nearest = _hex_fault(state, here)
    if not nearest:
        nearest = max([fault(state, here, change) for change in changes_at(state, here)] or [NOTHING_NEW])
    return FAULTS[nearest]


def legal_lays(state: HexState) -> list[int]:
    actions: list[int] = []
    if tiles_left(state) <= 0:
        return actions
    board = state.board
    for here in board.land:
        if not (state.met_edges[here] or state.tiles[here]) or state.city_at(here) != NONE or here in state.laid:
            continue
        site = Site(state, here)
        starts: i64 = 63 if site.in_town else site.anchors
        if not site.in_town and not starts & ~(state.tile_at(here).edges) and not site.movable:
            continue
        barred = site.rival | (site.closed & ~state.tile_at(here).edges)
        for change in changes_at(state, here):
            # Most tiles fail these quick tests.
            if change.added_edges & starts and not change.added_edges & barred:
                if (not change.removed_edges or change.removed_edges & site.movable) and not site.fault(change):
                    actions.append(board.lay_action(here, change.new))
    return actions


def lay(state: HexState, here: int, change: Change) -> None:
    fixed = change.removed_edges & state.met_edges[here]
    state.put_tile(here, change.new)
    state.laid.append(here)
    for piece in change.added:
        ends = [here * 6 + edge for edge in edges_of(piece)]
        if not piece & fixed:
            state.extensions.extend(ends)
        path = runs.follow(state, ends[0])
        starts_at_stop = True
        if len(ends) == 2:
            behind = runs.follow(state, ends[1])
            starts_at_stop = runs.stop_beyond(state, behind[-1]) != NONE
            path = [state.board.other_side(border) for border in reversed(behind)] + path
        runs.hand_over(state, path, state.to_move)
        link = runs.link_along(state, path) if starts_at_stop else None
        if link is not None:
            state.add_link(link)
