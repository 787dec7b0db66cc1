"""A board of hexes."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from driftboard.drawing.markup import NOTHING, Markup, join, tag
from driftboard.drawing.paper import hex_scale
from driftboard.drawing.scene import Look, Panel
from driftboard.drawing.shapes import (
    INK,
    Frame,
    Point,
    frame_around,
    group,
    hex_corner,
    hex_edge,
    hexagon,
    icon,
    line,
    points,
    stroke,
    token,
)
from driftboard.drawing.widgets import who
from driftboard.engine.hexes import edge_of, hex_of
from driftboard.engine.sets import members
from driftboard.games.age_of_steam.maps.standard.rules.printed import CITY_LINK, FERRY
from driftboard.games.age_of_steam.maps.standard.rules.state import HexGame, HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE
from driftboard.games.age_of_steam.maps.standard.view import (
    cities,
    closures,
    ferries,
    landscape,
    legend,
    own_signs,
    terrains,
    track,
)
from driftboard.games.age_of_steam.maps.standard.view.scenery import COUNTRYSIDE
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS, piece_path, rails
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import COLORLESS, HELD_COLORS, NONE, OTHER_COLORS
from driftboard.games.age_of_steam.view import demand, pieces
from driftboard.games.age_of_steam.view.drawing import Drawing, Sign
from driftboard.games.age_of_steam.view.room import Room
from driftboard.games.age_of_steam.view.stamps import printed

_TOKEN = 9.5
_UNSEEN = {"fill": "none", "pointer_events": "all"}


class HexDrawing(Drawing):
    scenery = COUNTRYSIDE
    print_scale = hex_scale(RADIUS)
    spare_margin = 29.0

    def __init__(self, game: HexGame) -> None:
        self.board = board = game.board
        self.centers = [board.grid.center(here, RADIUS) for here in range(board.grid.size)]
        frame = frame_around([self.centers[here] for here in board.land] or [(0, 0)], landscape.MARGIN)
        super().__init__(game.tables, [self.centers[here] for here in board.stop_hexes], frame)
        self.backdrop = self.scenery.sea
        self.plates = [cities.name_plate(board, self.stops, stop) for stop in range(len(self.stops))]
        self.lands = terrains.lands(board.terrains, self.scenery)
        self._first_tiles = legend.first_tiles(board)
        self._open_country = [here for here in board.land if board.stop_at[here] == NONE]
        self._late = [here for here in board.land if board.opens[here] > 1]
        self._start = game.new_state()
        towns = [at for stop, at in zip(self.stops, self.places, strict=True) if stop.color == NONE]
        self.ground = join(
            tag("defs", self.cube_defs, cities.defs(self.scenery)),
            landscape.Landscape(board, self.scenery, frame).draw(),
            printed(self.scenery.village, towns),
            tag("g", (self._hex_tip(here, self._printed_price(here)) for here in board.land), **_UNSEEN),
            map(self._wall, board.walls),
        )
        self.legend = join(legend.prices(board, self.scenery), legend.signs(board, self.stops))
        self._piece_path = functools.lru_cache(4000)(piece_path)
        self._stop = functools.lru_cache(1000)(self._draw_stop)
        self._owners = functools.lru_cache(100)(self._draw_owners)

    def border_path(self, side: int) -> str:
        edge = edge_of(side)
        return line(hex_corner(RADIUS, corner, self.centers[hex_of(side)]) for corner in (edge - 1, edge))

    def middle(self, side: int) -> Point:
        """Of a border."""
        return hex_edge(RADIUS, edge_of(side), self.centers[hex_of(side)])

    def place_named(self, name: str) -> Point | None:
        here = self.board.grid.numbers.get(name)
        return None if here is None else self.centers[here]

    @functools.cached_property
    def _signs(self) -> list[Frame]:
        faces = (self.face(self._start, stop) for stop in range(len(self.stops)))
        locks = [closures.frame(self._lock_place(here)) for here in self._closed(self._start)]
        return [frame for pair in zip(self.plates, faces, strict=True) for frame in cities.lettering(*pair)] + locks

    def reserved(self) -> list[Frame]:
        """Where a map's own pieces may come to lie."""
        return []

    @functools.cached_property
    def lines(self) -> list[ferries.Line]:
        """The ferries and city links."""
        return ferries.lay_out(self.board, self.stops, self.frame, self._signs + self.reserved())

    def lettering(self) -> list[Frame]:
        return self._signs + [shown.frame for shown in self.lines]

    def _printed_price(self, here: int) -> int:
        return min(tile.costs[self.board.cost_columns[here]] for tile in self._first_tiles)

    def _hex_tip(self, here: int, price: int, more: str = "") -> Markup:
        board = self.board
        tip = f"{board.grid.names[here]}: {self.lands[board.terrain[here]].name}. Track from ${price}{more}"
        return hexagon(RADIUS, self.centers[here], data_tip=tip)

    def _changed_tips(self, state: HexState) -> Iterator[Markup]:
        """For the hexes that are closed, marked, or priced by a rule of the map's own."""
        board, markers, simplest = self.board, state.markers(), self._first_tiles[0]
        for here in self._open_country:
            is_closed, marker = state.round < board.opens[here], markers.get(board.grid.names[here])
            is_repriced = (
                state.to_move >= 0 and state.track_cost(here, simplest) != simplest.costs[board.cost_columns[here]]
            )
            if is_closed or marker or is_repriced:
                prices = (state.track_cost(here, tile) for tile in self._first_tiles)
                more = f". Closed until round {board.opens[here]}" * is_closed + f". Marked: {marker}" * bool(marker)
                yield self._hex_tip(here, min(prices) if is_repriced else self._printed_price(here), more)

    def _closed(self, state: HexState) -> list[int]:
        return [here for here in self._late if state.round < self.board.opens[here] and state.city_at(here) == NONE]

    def _lock_place(self, here: int) -> Point:
        return closures.lock_place(self.centers[here], self.board.stop_at[here] != NONE)

    def _wall(self, side: int) -> Markup:
        path = self.border_path(side)
        stones = stroke(path, "#a9a59b", 5, stroke_dasharray="7 2", stroke_linecap=None)
        return tag("g", stroke(path, INK, 9), stones, data_tip="A wall: no track crosses it")

    def describe(self, state: Any, stop: int) -> str:
        here = self.board.stop_hexes[stop]
        closed = f". Closed until round {self.board.opens[here]}" * (here in self._late and here in self._closed(state))
        return f"{super().describe(state, stop)}{closed}. Hex {self.stops[stop].label}"

    def face(self, state: HexState, stop: int) -> cities.Face:
        printed, columns = self.stops[stop], self.columns(state, stop)
        tones, accepted = demand.tones(state, stop), demand.accepted(state, stop)
        as_painted = tuple(color for color in dict.fromkeys(tones + accepted) if color in accepted)
        own = tuple(tone for tone in tones if tone not in (COLORLESS, *accepted))
        refused = own if printed.accepts == OTHER_COLORS else ()
        return cities.Face(tones, as_painted, printed.accepts == HELD_COLORS, columns, printed.bonus, refused)

    def _lines_of(self, state: HexState, *verbs: str) -> list[tuple[ferries.Line, int | None]]:
        """Each with its owner, or None while it is for sale."""
        owners = {link.printed: link.owner for link in state.links} if self.lines else {}
        return [(shown, owners.get(n)) for n, shown in enumerate(self.lines) if shown.printed.verb in verbs]

    def draw(self, state: HexState, look: Look) -> Markup:
        stops = (
            self._stop(stop, self.face(state, stop), self.describe(state, stop)) for stop in range(len(self.stops))
        )
        tips = list(self._changed_tips(state))
        return join(
            (closures.veil(self.centers[here]) for here in self._closed(state)),
            tips and tag("g", tips, **_UNSEEN),
            self.under_track(state),
            itertools.starmap(ferries.way, self._lines_of(state, FERRY)),
            self._track(state),
            stops,
            itertools.starmap(ferries.way, self._lines_of(state, CITY_LINK)),
            itertools.starmap(ferries.tip, self._lines_of(state, FERRY, CITY_LINK)),
        )

    def under_track(self, state: Any) -> Markup:
        return NOTHING

    def _track(self, state: HexState) -> Markup:
        """All of an owner's track is one path. The second piece of a crossing lies on a bridge over the first."""
        paths: dict[tuple[bool, int], str] = defaultdict(str)
        ends = []
        for here in self.board.land:
            if state.tiles[here] == NO_TILE:
                continue
            tile, at = state.tile_at(here), self.centers[here]
            for n, piece in enumerate(tile.pieces):
                paths[tile.crossing and n > 0, state.owner_at(here, members(piece)[0])] += self._piece_path(piece, at)
            if loose := state.loose_edges(here):
                ends += [track.buffer_stop(edge, at, _loose_end(state.owner_at(here, edge))) for edge in members(loose)]
        drawn = (tag("g", rails(paths[bridge, owner], owner), pointer_events="none") for bridge, owner in sorted(paths))
        return join(drawn, tag("g", ends))

    def _draw_stop(self, stop: int, face: cities.Face, tip: str) -> Markup:
        if not face.tones:
            at = self.places[stop]
            return tag("g", hexagon(RADIUS, at, fill="none", pointer_events="all"), track.town(at), data_tip=tip)
        art = cities.city(self.scenery, face)
        return group(self.places[stop], art, key=f"stop-{stop}-{face.tones[0]}", data_tip=tip)

    def top(self, state: HexState, look: Look) -> Markup:
        names = (cities.sign(name, self.face(state, stop)) for stop, name in enumerate(self.plates))
        taken = (*self.in_the_way(state), *(name.frame for name, _ in self.marker_plates(state)))
        return join(
            (closures.padlock(self._lock_place(here), self.board.opens[here]) for here in self._closed(state)),
            self.cubes(state),
            self._owners(tuple(link for link in state.links if link.printed == NONE), taken),
            names,
            itertools.starmap(ferries.price_tag, self._lines_of(state, FERRY, CITY_LINK)),
        )

    def in_the_way(self, state: Any) -> tuple[Frame, ...]:
        """A map's own pieces, of which the owners' tokens must keep clear."""
        return ()

    def _draw_owners(self, links: tuple[Link, ...], taken: tuple[Frame, ...]) -> Markup:
        room = Room([*taken, *self.lettering()])
        places = (room.find(([at] for at in self._along(link)), _TOKEN) for link in links)
        return tag("g", (token(link.owner, _TOKEN, at) for link, (at,) in zip(links, places, strict=True)))

    def _along(self, link: Link) -> Iterator[Point]:
        """Places on a link, from its middle outward."""
        ends = [self.middle(side) for side in link.path]
        curves = [(ends[n - 1], self.centers[hex_of(link.path[n])], ends[n]) for n in range(1, len(ends))]
        for curve in sorted(curves, key=lambda curve: abs(2 * curves.index(curve) + 1 - len(curves))):
            yield from (track.along(*curve, share) for share in (0.5, 0.25, 0.75))
        yield from ends
        # A link between neighbors has only its border, whose middle a map's own piece may have taken.
        edge, at = edge_of(link.path[0]), self.centers[hex_of(link.path[0])]
        yield from (hex_corner(RADIUS, corner, at) for corner in (edge - 1, edge))

    def closeup(self, state: HexState, here: int, *above: Any) -> Markup:
        """A hex among its neighbors, as a picture for a button."""
        near = [there for there in self.board.grid.around(here) if there in self.board.land]
        art: list[Any] = [
            hexagon(RADIUS, self.centers[n], fill=self._fill(state, n), stroke="#8a9a86") for n in [*near, here]
        ]
        paths: dict[int, str] = defaultdict(str)
        for there in near:
            for piece in state.tile_at(there).pieces:
                paths[state.owner_at(there, members(piece)[0])] += piece_path(piece, self.centers[there])
        art += [rails(path, owner) for owner, path in paths.items()]
        x, y = self.centers[here]
        return icon(RADIUS * 1.3, group((-x, -y), art, above), class_="closeup")

    def _fill(self, state: HexState, here: int) -> str:
        city = state.city_at(here)
        if city == NONE:
            return self.lands[self.board.terrain[here]].tint
        return pieces.paint(demand.tones(state, city)[0])

    def link_path(self, link: Link, start: int) -> str:
        if link.printed != NONE:
            return self.lines[link.printed].path(start)
        path = link.path if start == link.start else [self.board.grid.other_side(side) for side in reversed(link.path)]
        ends = [self.middle(side) for side in path]
        curves = "".join(
            f"Q{points([self.centers[hex_of(b)], end])}" for b, end in zip(path[1:], ends[1:], strict=True)
        )
        return f"M{points(ends[:1])}{curves}"

    def panels(self, state: HexState) -> list[Panel]:
        return [self.map_panel(self.legend), Panel("Tiles", legend.stock(state))]

    def own_signs(self, state: HexState) -> list[Sign]:
        faces = [self.face(state, stop) for stop in range(len(self.stops))]
        return [
            *own_signs.of_terrain(self.board, self.scenery),
            *own_signs.of_links(self.lines, self.places),
            *own_signs.of_cities(self.scenery, self.stops, self.plates, faces),
        ]

    def heat(self, shares: dict[str, float]) -> Markup:
        centers = {name: self.centers[here] for name, here in self.board.grid.numbers.items()}
        return join(
            hexagon(RADIUS - 3, centers[name], fill="#c2255c", opacity=0.85 * share) for name, share in shares.items()
        )


def _loose_end(owner: int) -> str:
    if owner == NONE:
        return "A loose end of ownerless track"
    return f"{who(owner)}'s loose end: its section is lost unless it is extended in their next build turn"
