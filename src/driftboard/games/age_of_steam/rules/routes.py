"""Finding the track that would join stops in this turn. Bots and the table's route drawing both use it.

A survey is quick and hopeful. `realize` then puts every tile to the rules themselves.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.hexes import opposite
from driftboard.games.age_of_steam.rules import laying
from driftboard.games.age_of_steam.rules.hex_state import HexState
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.tiles import TILE_SET, TILES, TOWN, Change
from driftboard.games.age_of_steam.rules.words import NONE


def _additions() -> list[list[Change | None]]:
    """By tile, then by a set of edges: the change that adds just that track."""
    table: list[list[Change | None]] = [[None] * 64 for _ in TILES]
    for changes in TILE_SET.conceivable:
        for change in changes:
            if not change.removed and (change.new.town or len(change.added) == 1):
                table[change.old.number][change.added_edges] = change
    return table


ADDITIONS: Final = _additions()
_FIRST_ON_TOWN: Final = {int(change.added_edges): change for change in TILE_SET.first_on_town}
BARE_TOWN: Final = [_FIRST_ON_TOWN.get(edges) for edges in range(64)]


class Route:
    """New links in a row. `track` holds hex * 64 + the edges to add there."""

    def __init__(self, links: list[Link], track: list[int], tiles: int, cost: int) -> None:
        self.links = links
        self.track = track
        self.tiles = tiles
        self.cost = cost


class Survey:
    """The cheapest route for each row of stops, beside the track that is already `drafted` for this turn."""

    def __init__(self, state: HexState, drafted: list[int], tiles: int, cash: int, sharp: bool) -> None:
        self.state = state
        self.board = state.board
        self.seat = state.to_move
        self.tiles = tiles
        self.cash = cash
        self.sharp = sharp  # whether to try sharp curves, which are seldom of use
        self.drafted = [0] * state.board.grid.size
        for entry in drafted:
            self.drafted[entry >> 6] |= entry & 63
        self.busy = [False] * state.board.grid.size
        self.routes: dict[int, Route] = {}
        self.links: list[Link] = []
        self.track: list[int] = []

    def from_stop(self, stop: int) -> None:
        here = self.board.stop_hexes[stop]
        self.busy[here] = True
        if self.state.colors[stop] != NONE:
            for edge in range(6):
                self._cross(here * 6 + edge, stop, 0, 0, 0, 1, False)
        else:
            self._leave_town(here, 0, 0, 0)
        self.busy[here] = False

    def _town_cost(self, here: int, edges: int) -> int:
        """What these edges add to the price of the town's tile, or NONE if there can be no such tile."""
        if not edges:
            return 0
        tile = self.state.tiles[here]
        changes = ADDITIONS[tile] if tile else BARE_TOWN
        before, after = changes[self.drafted[here]], changes[self.drafted[here] | edges]
        if after is None or edges & (self.drafted[here] | self.state.closed_edges(here)) or here in self.state.laid:
            return NONE
        return after.costs[0] - (0 if before is None else before.costs[0])

    def _leave_town(self, here: int, entry: int, tiles: int, cost: int) -> None:
        state = self.state
        stop = self.board.stop_at[here]
        for edge in range(6):
            is_new = state.tile_at(here).leads[edge] == NONE
            if entry >> edge & 1 or not (is_new or state.owner_at(here, edge) in (self.seat, NONE)):
                continue
            edges = entry | (1 << edge if is_new else 0)
            price = self._town_cost(here, edges)
            used = tiles + int(edges != 0 and not self.drafted[here])
            if price != NONE and used <= self.tiles:
                self.track.append(here * 64 + edges)
                self._cross(here * 6 + edge, stop, used, cost + price, 1, 1, is_new)
                self.track.pop()

    def _cross(self, border: int, start: int, tiles: int, cost: int, pieces: int, levels: int, is_new: bool) -> None:
        state = self.state
        here = self.board.neighbors[border]
        if here == NONE or self.busy[here] or cost > self.cash:
            return
        levels += state.border_levels(border)
        entry = opposite(border % 6)
        stop = self.board.stop_at[here]
        if stop != NONE and state.colors[stop] != NONE:
            if is_new:
                self._record(Link(start, stop, self.seat, pieces, levels, []), 0, tiles, cost)
            return
        lead = state.tile_at(here).leads[entry]
        if lead != NONE and state.owner_at(here, entry) not in (self.seat, NONE):
            return
        self.busy[here] = True
        if stop != NONE:
            if is_new or lead == NONE:
                link = Link(start, stop, self.seat, pieces + 1, levels, [])
                self._enter_town(here, 0 if lead == TOWN else 1 << entry, link, tiles, cost)
        elif lead != NONE:
            self._cross(here * 6 + lead, start, tiles, cost, pieces + 1, levels, is_new)
        elif tiles < self.tiles and not self.drafted[here] and here not in state.laid:
            closed: i64 = state.closed_edges(here)
            changes = ADDITIONS[state.tiles[here]]
            for turn in range(1 if self.sharp else 2, 6 if self.sharp else 5):
                out = (entry + turn) % 6
                piece: i64 = 1 << entry | 1 << out
                change = changes[piece]
                if change is not None and not closed & piece and state.stock[change.new.pool] > 0:
                    price = change.costs[self.board.cost_columns[here]]
                    self.track.append(here * 64 + int(piece))
                    self._cross(here * 6 + out, start, tiles + 1, cost + price, pieces + 1, levels, True)
                    self.track.pop()
        self.busy[here] = False

    def _enter_town(self, here: int, entry: int, link: Link, tiles: int, cost: int) -> None:
        price = self._town_cost(here, entry)
        used = tiles + int(entry != 0 and not self.drafted[here])
        if price != NONE and used <= self.tiles and cost + price <= self.cash:
            self._record(link, here * 64 + entry, used, cost + price)
            self.links.append(link)
            self._leave_town(here, entry, tiles, cost)
            self.links.pop()

    def _record(self, link: Link, last: int, tiles: int, cost: int) -> None:
        key = 1
        for earlier in self.links:
            key = key * 512 + earlier.start
        key = (key * 512 + link.start) * 512 + link.end
        known = self.routes.get(key)
        if known is None or (cost, tiles) < (known.cost, known.tiles):
            track = [entry for entry in self.track + [last] if entry & 63]
            self.routes[key] = Route(self.links + [link], track, tiles, cost)


def _cheapest_tile(state: HexState, here: int, edges: int, exact: bool) -> int:
    """The cheapest legal action that adds this track. A town whose own tile is out of stock may take a spare stub."""
    best, lowest = NONE, 1000
    for change in laying.changes_at(state, here):
        spare = change.new.town and not exact and change.added_edges & edges == edges
        if (change.added_edges == edges or spare) and not change.removed:
            price = change.costs[state.board.cost_columns[here]] * 8 + len(change.added)
            if price < lowest and not laying.fault(state, here, change):
                best, lowest = state.board.lay_action(here, change.new), price
    return best


def realize(state: HexState, track: list[int]) -> list[int]:
    """The actions that lay this track, in an order that the rules allow. Empty if there is none."""
    wanted: dict[int, int] = {}
    for entry in track:
        wanted[entry >> 6] = wanted.get(entry >> 6, 0) | entry & 63
    trial = state.clone()
    actions: list[int] = []
    while wanted:
        action = NONE
        for exact in (True, False):
            for here, edges in wanted.items():
                if action == NONE:
                    action = _cheapest_tile(trial, here, edges, exact)
        if action == NONE:
            return []
        trial.play(action)
        actions.append(action)
        del wanted[state.board.lay_hex(action)]
    return actions


def cheapest_routes(state: HexState, stop: int) -> dict[int, list[int]]:
    """For each stop that this one can be joined to now, the actions that do it most cheaply."""
    survey = Survey(state, [], laying.tiles_left(state), state.cash[state.to_move], True)
    survey.from_stop(stop)
    found: dict[int, list[int]] = {}
    for route in sorted(survey.routes.values(), key=lambda route: route.cost * 8 + route.tiles):
        end = route.links[-1].end
        if end not in found:
            actions = realize(state, route.track)
            if actions:
                found[end] = actions
    return found
