"""A board of hexes."""

import functools
from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Look
from driftboard.drawing.shapes import (
    INK,
    PAPER,
    Point,
    circle,
    frame_around,
    group,
    hex_corner,
    hex_edge,
    hexagon,
    icon,
    ink_on,
    label,
    line,
    points,
    stroke,
    token,
)
from driftboard.drawing.widgets import explained, row
from driftboard.engine.hexes import edge_of, hex_of, opposite
from driftboard.engine.sets import members, only
from driftboard.games.age_of_steam.maps.standard.rules.board import WATER
from driftboard.games.age_of_steam.maps.standard.rules.state import HexGame, HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE, Tile, read_pieces
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS, piece_path, rails, town
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.drawing import Drawing

TERRAIN = {".": ("Plain", "#cfe0a8"), "~": ("River", "#bfdcb4"), "^": ("Mountain", "#cdbb9b"), "*": ("Ice", "#f4f9fc")}


class HexDrawing(Drawing):
    backdrop = "#8fbcd9"

    def __init__(self, game: HexGame) -> None:
        self.board = board = game.board
        self.centers = [board.grid.center(here, RADIUS) for here in range(board.grid.size)]
        frame = frame_around([self.centers[here] for here in board.land] or [(0, 0)], RADIUS + 10)
        super().__init__(game.tables, [self.centers[here] for here in board.stop_hexes], frame)
        self.ground = join(map(self._ground, board.land))
        self._track = functools.lru_cache(1000)(self._draw_track)
        self.walls = join(
            stroke(self.border_path(wall), INK, 7, data_tip="A wall: no track crosses it") for wall in board.walls
        )

    def border_path(self, side: int) -> str:
        edge = edge_of(side)
        return line(hex_corner(RADIUS, corner, self.centers[hex_of(side)]) for corner in (edge - 1, edge))

    def middle(self, side: int) -> Point:
        """Of a border."""
        return hex_edge(RADIUS, edge_of(side), self.centers[hex_of(side)])

    def _ground(self, here: int) -> Markup:
        board, at = self.board, self.centers[here]
        kind = board.terrain[here]
        name, color = TERRAIN[kind]
        art: list[Any] = [hexagon(RADIUS, at, fill=color, stroke="#8a9a86" if kind != "*" else "#b7cbd8")]
        if kind == "~":
            beside = board.grid.around(here)
            flows = [edge for edge, there in enumerate(beside) if there != NONE and board.terrain[there] == "~"]
            mouths = [edge for edge, there in enumerate(beside) if there == NONE or board.terrain[there] == WATER]
            flows = (flows + mouths[:1] if len(flows) < 2 else flows) or [0, 3]
            for edge in flows[1:] or flows:
                art.append(stroke(piece_path(only(flows[0]) | only(edge), at), "#6aa9d6", 7))
        if kind == "^":
            peaks = points((at[0] + x, at[1] + y) for x, y in [(-27, 14), (-11, -14), (-2, 1), (9, -21), (28, 14)])
            art.append(tag("polygon", points=peaks, fill="#ab9673", stroke="#8d7a5b", stroke_linejoin="round"))
        art.append(label(board.grid.names[here], 9, (at[0], at[1] + 33), "#66756a", font_weight=400))
        return tag("g", art, data_tip=f"{board.grid.names[here]}: {name}")

    def track(self, state: HexState, here: int) -> Markup:
        tile = state.tile_at(here)
        owners = tuple(state.owner_at(here, members(piece)[0]) for piece in tile.pieces)
        return self._track(here, tile, owners, state.loose_edges(here))

    def _draw_track(self, here: int, tile: Tile, owners: tuple[int, ...], loose: int) -> Markup:
        drawn = [rails(piece_path(piece), owner) for piece, owner in zip(tile.pieces, owners, strict=True)]
        for edge in members(loose):
            end = hex_edge(RADIUS - 8, edge)
            tip = "A loose end: its section is lost unless it is extended in its owner's next build turn"
            drawn += [circle(7, end, fill="#ffffff", stroke=INK, stroke_width=2, data_tip=tip), label("!", 11, end)]
        return group(self.centers[here], drawn, key=f"tile-{here}-{tile.number}")

    def stop(self, state: HexState, stop: int) -> Markup:
        color, name = state.colors[stop], self.stops[stop].name
        size = min(14.0, 122 / len(name))
        if color == NONE:
            art = [town(), label(name, 13, (0, -24), INK, PAPER, font_weight=600)]
        else:
            fill, columns = pieces.paint(color), self.columns(state, stop)
            art = [
                hexagon(RADIUS - 1.5, fill=fill, stroke="#ffffff", stroke_width=3),
                label(name, size, (0, -16), ink_on(fill), fill),
                label(pieces.INITIALS[color], 12, (10 if columns else 0, -31), ink_on(fill)),
                join(pieces.column_mark(column, (-9, -31)) for column in columns),
            ]
        return group(self.places[stop], art, key=f"stop-{stop}-{color}", data_tip=self.describe(state, stop))

    def _owner_mark(self, link: Link) -> Markup:
        middle = link.path[len(link.path) // 2]
        here, at = hex_of(middle), self.middle(middle)
        if len(link.path) == 2:  # on the one piece itself, clear of the cities' names
            ends = [
                hex_edge(RADIUS, opposite(edge_of(link.path[0])), self.centers[here]),
                at,
                *[self.centers[here]] * 2,
            ]
            at = (sum(x for x, _ in ends) / 4, sum(y for _, y in ends) / 4)
        return token(link.owner, 9, at)

    def draw(self, state: HexState, look: Look) -> Markup:
        return join(
            self.under_track(state),
            (self.track(state, here) for here in self.board.land if state.tiles[here] != NO_TILE),
            (self.stop(state, stop) for stop in range(len(self.stops))),
            self.walls,
            tag("g", map(self._owner_mark, state.links), pointer_events="none"),
        )

    def under_track(self, state: Any) -> Markup:
        return join()

    def closeup(self, state: HexState, here: int, *above: Any) -> Markup:
        """A hex among its neighbors, as a picture for a button."""
        near = [there for there in self.board.grid.around(here) if there in self.board.land]
        art: list[Any] = [
            hexagon(RADIUS, self.centers[n], fill=self._fill(state, n), stroke="#8a9a86") for n in [*near, here]
        ]
        for there in near:
            for piece in state.tile_at(there).pieces:
                art.append(rails(piece_path(piece, self.centers[there]), state.owner_at(there, members(piece)[0])))
        x, y = self.centers[here]
        return icon(RADIUS * 1.3, group((-x, -y), art, above), class_="closeup")

    def _fill(self, state: HexState, here: int) -> str:
        city = state.city_at(here)
        return TERRAIN[self.board.terrain[here]][1] if city == NONE else pieces.paint(state.colors[city])

    def link_path(self, link: Link, start: int) -> str:
        path = link.path if start == link.start else [self.board.grid.other_side(side) for side in reversed(link.path)]
        ends = [self.middle(side) for side in path]
        curves = "".join(
            f"Q{points([self.centers[hex_of(b)], end])}" for b, end in zip(path[1:], ends[1:], strict=True)
        )
        return f"M{points(ends[:1])}{curves}"

    def stock(self, state: HexState) -> Markup:
        def picture(name: str) -> Markup:
            shape = [] if name == "town disk" else read_pieces(name)
            track = [stroke(piece_path(piece), INK, 9) for piece in shape]
            art = [hexagon(RADIUS, fill=TERRAIN["."][1], stroke=INK), track, "-" not in name and town()]
            return icon(RADIUS, art, name=name, class_="icon large")

        pools = [(name, state.stock[pool]) for pool, name in enumerate(self.board.tile_set.pool_names) if name]
        disk = "Town disks: each makes a town with 2 or 4 exits out of an ordinary tile"
        return row(
            explained(disk if n == "town disk" else f"Tile {n}", picture(n), f" {left}", class_="amount")
            for n, left in pools
        )

    def heat(self, shares: dict[str, float]) -> Markup:
        centers = {name: self.centers[here] for name, here in self.board.grid.numbers.items()}
        return join(
            hexagon(RADIUS - 3, centers[name], fill="#c2255c", opacity=0.85 * share) for name, share in shares.items()
        )
