"""A board of hexes."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from driftboard.drawing.markup import NOTHING, Markup, join, tag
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
from driftboard.games.age_of_steam.maps.standard.rules.state import HexGame, HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE
from driftboard.games.age_of_steam.maps.standard.view import cities, landscape, legend, track
from driftboard.games.age_of_steam.maps.standard.view.scenery import COUNTRYSIDE
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS, piece_path, rails
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.room import Room
from driftboard.games.age_of_steam.view.stamps import printed

_TOKEN = 9.5


class HexDrawing(Drawing):
    scenery = COUNTRYSIDE

    def __init__(self, game: HexGame) -> None:
        self.board = board = game.board
        self.centers = [board.grid.center(here, RADIUS) for here in range(board.grid.size)]
        frame = frame_around([self.centers[here] for here in board.land] or [(0, 0)], landscape.MARGIN)
        super().__init__(game.tables, [self.centers[here] for here in board.stop_hexes], frame)
        self.backdrop = self.scenery.sea
        self.plates = [cities.name_plate(board, self.stops, stop) for stop in range(len(self.stops))]
        towns = [at for stop, at in zip(self.stops, self.places, strict=True) if stop.color == NONE]
        self.ground = join(
            tag("defs", self.cube_defs, cities.defs(self.scenery)),
            landscape.Landscape(board, self.scenery, frame).draw(),
            printed(self.scenery.village, towns),
            tag("g", map(self._hex_tip, board.land), fill="none", pointer_events="all"),
            map(self._wall, board.walls),
        )
        self.legend = legend.prices(board, self.scenery)
        self._piece_path = functools.lru_cache(4000)(piece_path)
        self._stop = functools.lru_cache(1000)(self._draw_stop)
        self._owners = functools.lru_cache(100)(self._draw_owners)

    def border_path(self, side: int) -> str:
        edge = edge_of(side)
        return line(hex_corner(RADIUS, corner, self.centers[hex_of(side)]) for corner in (edge - 1, edge))

    def middle(self, side: int) -> Point:
        """Of a border."""
        return hex_edge(RADIUS, edge_of(side), self.centers[hex_of(side)])

    def _hex_tip(self, here: int) -> Markup:
        board = self.board
        name, price = landscape.TERRAIN_NAMES[board.terrain[here]], legend.simple_price(board, here)
        return hexagon(RADIUS, self.centers[here], data_tip=f"{board.grid.names[here]}: {name}. Track from ${price}")

    def _wall(self, side: int) -> Markup:
        path = self.border_path(side)
        stones = stroke(path, "#a9a59b", 5, stroke_dasharray="7 2", stroke_linecap=None)
        return tag("g", stroke(path, INK, 9), stones, data_tip="A wall: no track crosses it")

    def describe(self, state: Any, stop: int) -> str:
        return f"{super().describe(state, stop)}. Hex {self.stops[stop].label}"

    def draw(self, state: HexState, look: Look) -> Markup:
        stops = (self._stop(stop, color, self.describe(state, stop)) for stop, color in enumerate(state.colors))
        return join(self.under_track(state), self._track(state), stops)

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

    def _draw_stop(self, stop: int, color: int, tip: str) -> Markup:
        if color == NONE:
            at = self.places[stop]
            return tag("g", hexagon(RADIUS, at, fill="none", pointer_events="all"), track.town(at), data_tip=tip)
        return group(self.places[stop], cities.city(self.scenery, color), key=f"stop-{stop}-{color}", data_tip=tip)

    def top(self, state: HexState, look: Look) -> Markup:
        names = (
            cities.sign(self.plates[stop], color, *self.columns(state, stop)) for stop, color in enumerate(state.colors)
        )
        return join(self.cubes(state), self._owners(tuple(state.links), self.in_the_way(state)), names)

    def in_the_way(self, state: Any) -> tuple[Frame, ...]:
        """A map's own pieces, of which the owners' tokens must keep clear."""
        return ()

    def _draw_owners(self, links: tuple[Link, ...], taken: tuple[Frame, ...]) -> Markup:
        room = Room([*taken, *(plate.frame for plate in self.plates)])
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
            return landscape.tint(self.scenery, self.board.terrain[here])
        return pieces.paint(state.colors[city])

    def link_path(self, link: Link, start: int) -> str:
        path = link.path if start == link.start else [self.board.grid.other_side(side) for side in reversed(link.path)]
        ends = [self.middle(side) for side in path]
        curves = "".join(
            f"Q{points([self.centers[hex_of(b)], end])}" for b, end in zip(path[1:], ends[1:], strict=True)
        )
        return f"M{points(ends[:1])}{curves}"

    def panels(self, state: HexState) -> list[Panel]:
        return [self.map_panel(self.legend), Panel("Tiles", legend.stock(state))]

    def heat(self, shares: dict[str, float]) -> Markup:
        centers = {name: self.centers[here] for name, here in self.board.grid.numbers.items()}
        return join(
            hexagon(RADIUS - 3, centers[name], fill="#c2255c", opacity=0.85 * share) for name, share in shares.items()
        )


def _loose_end(owner: int) -> str:
    if owner == NONE:
        return "A loose end of ownerless track"
    return f"{who(owner)}'s loose end: its section is lost unless it is extended in their next build turn"
