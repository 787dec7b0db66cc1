"""Finding the track that would join stops in this turn. Bots and the table's route drawing both use it.

A survey is quick and hopeful. `realize` then puts every tile to the rules themselves.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.hexes import EDGE_COUNT, border, edge_of, opposite
from driftboard.engine.sets import has, only
from driftboard.games.age_of_steam.maps.standard.rules import buying, laying
from driftboard.games.age_of_steam.maps.standard.rules.state import HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import TOWN
from driftboard.games.age_of_steam.planning import Route, total_price
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import NONE

# How far round from its entry a piece may leave a hex, in edges.
_GENTLE_TURNS: Final = [2, 3, 4]
_ALL_TURNS: Final = [1, 2, 3, 4, 5]
_ANY_COST: Final = 1_000_000


class Track:
    """A set of edges to add on a hex, or else a `printed` link to buy. Its cost is before any discount."""

    def __init__(self, here: int, edges: int, cost: int = 0, printed: int = NONE) -> None:
        self.here = here
        self.edges = edges
        self.cost = cost
        self.printed = printed


class HexRoute(Route):
    def __init__(self, links: list[Link], track: list[Track], tiles: int, cost: int) -> None:
        super().__init__(links, tiles, cost)
        self.track = track


class Survey:
    """The cheapest route for each row of stops, beside the track that is already `drafted` for this turn."""

    def __init__(self, state: HexState, drafted: list[Track], tiles: int, cash: int, sharp: bool) -> None:
        """`sharp` is whether to try sharp curves, which are seldom of use."""
        self.state = state
        self.board = state.board
        self.seat = state.to_move
        self.tiles = tiles
        self.cash = cash
        self.most_cost = _ANY_COST if state.has_discount() else cash  # a discount is known only for a whole route
        self.before = drafted
        self.turns = _ALL_TURNS if sharp else _GENTLE_TURNS
        self.drafted = [0] * state.board.grid.size
        for track in drafted:
            if track.edges:
                self.drafted[track.here] |= track.edges
        self.busy = [False] * state.board.grid.size
        self.routes: dict[tuple[int, ...], HexRoute] = {}
        self.wants_detours = False
        self.detours: dict[tuple[int, ...], HexRoute] = {}  # the routes with the most tiles
        self.links: list[Link] = []
        self.track: list[Track] = []

    def from_stop(self, stop: int) -> None:
        """Add the routes that begin at a stop."""
        here = self.board.stop_hexes[stop]
        self.busy[here] = True
        if self.state.colors[stop] != NONE:
            for edge in range(EDGE_COUNT):
                self._cross(border(here, edge), stop, tiles=0, cost=0, pieces=0, levels=1, is_new=False)
        else:
            self._leave_town(here, entry=0, tiles=0, cost=0)
        self.busy[here] = False
        if self.tiles > 0:
            self._add_printed_links(stop)

    def _add_printed_links(self, stop: int) -> None:
        for printed, spot in enumerate(self.board.printed_links):
            if stop in (spot.start, spot.end) and not buying.board_obstacle(self.state, printed):
                if not any(track.printed == printed for track in self.before):
                    link = self.state.printed_link(printed, self.seat)
                    self.track.append(Track(NONE, 0, spot.cost, printed))
                    self._record(self._link(stop, link.beyond(stop), link.pieces, link.levels), 1, spot.cost)
                    self.track.pop()

    def _link(self, start: int, end: int, pieces: int, levels: int) -> Link:
        return Link(start, end, self.seat, pieces, levels, [], self.state.tables.link_income)

    def _town_cost(self, here: int, edges: int) -> int:
        """What these edges add to the price of the town's tile, or NONE if there can be no such tile."""
        if not edges:
            return 0
        state, tile_set = self.state, self.board.tile_set
        changes = tile_set.town_additions if state.is_bare_town(here) else tile_set.additions[state.tiles[here]]
        before, after = changes[self.drafted[here]], changes[self.drafted[here] | edges]
        if after is None or edges & (self.drafted[here] | state.closed_edges(here)) or here in state.laid:
            return NONE
        if state.round < self.board.opens[here] or state.track_obstacle(here, after):
            return NONE
        return max(0, state.track_cost(here, after) - (0 if before is None else state.track_cost(here, before)))

    def _leave_town(self, here: int, entry: i64, tiles: int, cost: int) -> None:
        """`entry` is the set of edges, if any, that is added to get into the town."""
        state = self.state
        stop = self.board.stop_at[here]
        for edge in range(EDGE_COUNT):
            is_new = state.tile_at(here).leads[edge] == NONE
            if has(entry, edge) or not (is_new or state.owner_at(here, edge) in (self.seat, NONE)):
                continue
            edges = entry | only(edge) if is_new else entry
            price = self._town_cost(here, edges)
            used = tiles + int(edges != 0 and not self.drafted[here])
            if price != NONE and used <= self.tiles:
                self.track.append(Track(here, edges, price))
                self._cross(border(here, edge), stop, used, cost + price, pieces=1, levels=1, is_new=is_new)
                self.track.pop()

    def _cross(self, side: int, start: int, tiles: int, cost: int, pieces: int, levels: int, is_new: bool) -> None:
        state = self.state
        here = self.board.grid.neighbors[side]
        if here == NONE or self.busy[here] or cost > self.most_cost:
            return
        levels += state.border_levels(side)
        entry = opposite(edge_of(side))
        stop = self.board.stop_at[here]
        if stop != NONE and state.colors[stop] != NONE:
            if is_new:
                self._record(self._link(start, stop, pieces, levels), tiles, cost)
            return
        lead = state.tile_at(here).leads[entry]
        if lead != NONE and state.owner_at(here, entry) not in (self.seat, NONE):
            return
        self.busy[here] = True
        if stop != NONE:
            if is_new or lead == NONE:
                link = self._link(start, stop, pieces + 1, levels)
                self._enter_town(here, 0 if lead == TOWN else only(entry), link, tiles, cost)
        elif lead != NONE:
            self._cross(border(here, lead), start, tiles, cost, pieces + 1, levels, is_new)
        elif tiles < self.tiles and self._is_free(here):
            closed: i64 = state.closed_edges(here)
            changes = self.board.tile_set.additions[state.tiles[here]]
            for turn in self.turns:
                out = (entry + turn) % EDGE_COUNT
                piece = only(entry) | only(out)
                change = changes[piece]
                if change is not None and not closed & piece and state.stock[change.new.pool] > 0:
                    if not state.track_obstacle(here, change):
                        price = state.track_cost(here, change)
                        self.track.append(Track(here, piece, price))
                        self._cross(border(here, out), start, tiles + 1, cost + price, pieces + 1, levels, True)
                        self.track.pop()
        self.busy[here] = False

    def _is_free(self, here: int) -> bool:
        state = self.state
        return not self.drafted[here] and here not in state.laid and state.round >= self.board.opens[here]

    def _enter_town(self, here: int, entry: i64, link: Link, tiles: int, cost: int) -> None:
        price = self._town_cost(here, entry)
        used = tiles + int(entry != 0 and not self.drafted[here])
        if price != NONE and used <= self.tiles and cost + price <= self.most_cost:
            self.track.append(Track(here, entry, price))
            self._record(link, used, cost + price)
            self.track.pop()
            self.links.append(link)
            self._leave_town(here, entry, tiles, cost)
            self.links.pop()

    def _record(self, link: Link, tiles: int, cost: int) -> None:
        if self.state.has_discount():
            cost = price_of(self.state, self.before + self.track) - price_of(self.state, self.before)
        if cost > self.cash:
            return
        row = [earlier.start for earlier in self.links]
        row.append(link.start)
        row.append(link.end)
        stops = tuple(row)
        known = self.routes.get(stops)
        if known is None or cost < known.cost or (cost == known.cost and tiles < known.tiles):
            self.routes[stops] = self._route(link, tiles, cost)
        if self.wants_detours:
            known = self.detours.get(stops)
            if known is None or tiles > known.tiles or (tiles == known.tiles and cost < known.cost):
                self.detours[stops] = self._route(link, tiles, cost)

    def _route(self, last: Link, tiles: int, cost: int) -> HexRoute:
        track = [new for new in self.track if new.edges or new.printed != NONE]
        return HexRoute(self.links + [last], track, tiles, cost)


def price_of(state: HexState, track: list[Track]) -> int:
    """What the builder would pay for it. All that is added on one hex is one tile."""
    tiles: dict[int, int] = {}
    for new in track:
        if new.edges:
            tiles[new.here] = tiles.get(new.here, 0) + new.cost
    return total_price(state, list(tiles.values()) + [new.cost for new in track if new.printed != NONE])


def _cheapest_tile(state: HexState, here: int, edges: int, exact: bool) -> int:
    """The cheapest legal action that adds this track. A town whose own tile is out of stock may take a spare stub."""
    best, lowest, fewest = NONE, 0, 0
    for change in laying.changes_at(state, here):
        spare = change.new.town and not exact and change.added_edges & edges == edges
        if (change.added_edges == edges or spare) and not change.removed:
            price, pieces = state.track_cost(here, change), len(change.added)
            better = best == NONE or price < lowest or (price == lowest and pieces < fewest)
            if better and not laying.fault(state, here, change):
                best = state.board.lay.action(here, change.new.slot)
                lowest, fewest = price, pieces
    return best


def realize(state: HexState, track: list[Track]) -> list[int]:
    """The actions that lay this track, in an order that the rules allow. Empty if there is none."""
    wanted: dict[int, int] = {}
    for new in track:
        if new.edges:
            wanted[new.here] = wanted.get(new.here, 0) | new.edges
    buys: list[int] = [state.board.buy.action(new.printed) for new in track if new.printed != NONE]
    trial = state.clone()
    actions: list[int] = []
    while wanted or buys:
        action = next((buy for buy in buys if trial.is_legal(buy)), NONE)
        for exact in (True, False):
            for here, edges in wanted.items():
                if action == NONE:
                    action = _cheapest_tile(trial, here, edges, exact)
        if action == NONE:
            return []
        trial.play(action)
        actions.append(action)
        if action in buys:
            buys.remove(action)
        else:
            del wanted[state.board.lay.hex(action)]
    return actions


def cheapest_routes(state: HexState, stop: int) -> dict[int, list[int]]:
    """For each stop that this one can be joined to now, the actions that do it most cheaply."""
    survey = Survey(state, [], laying.tiles_left(state), state.cash[state.to_move], sharp=True)
    survey.from_stop(stop)
    found: dict[int, list[int]] = {}
    for route in sorted(survey.routes.values(), key=lambda route: (route.cost, route.tiles)):
        end = route.links[-1].end
        if end not in found:
            actions = realize(state, route.track)
            if actions:
                found[end] = actions
    return found
