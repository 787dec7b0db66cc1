"""A board of hexes."""

import functools
from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Line, Look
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
    seat_color,
    stroke,
    token,
)
from driftboard.drawing.widgets import explained, row, who
from driftboard.engine.hexes import opposite
from driftboard.games.age_of_steam.rules.hex_board import WATER, HexGame
from driftboard.games.age_of_steam.rules.hex_state import HexState
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.tiles import TILE_SET, Tile, edges_of, read_pieces
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view import laying, pieces
from driftboard.games.age_of_steam.view.board import Board, Decision
from driftboard.games.age_of_steam.view.pieces import RADIUS

TERRAIN = {".": ("Plain", "#cfe0a8"), "~": ("River", "#bfdcb4"), "^": ("Mountain", "#cdbb9b"), "*": ("Ice", "#f4f9fc")}


class HexBoard(Board):
    backdrop = "#8fbcd9"

    def __init__(self, game: HexGame) -> None:
        self.game = game
        self.centers = [game.grid.center(here, RADIUS) for here in range(game.grid.size)]
        frame = frame_around([self.centers[here] for here in game.land] or [(0, 0)], RADIUS + 10)
        super().__init__(game, [self.centers[here] for here in game.stop_hexes], frame)
        self.ground = join(map(self._ground, game.land))
        self._track = functools.lru_cache(1000)(self._draw_track)
        self.walls = join(
            stroke(self.border_path(wall), INK, 7, data_tip="A wall: no track crosses it") for wall in game.walls
        )

    def border_path(self, border: int) -> str:
        return line(hex_corner(RADIUS, corner, self.centers[border // 6]) for corner in (border % 6 - 1, border % 6))

    def _ground(self, here: int) -> Markup:
        game, at = self.game, self.centers[here]
        kind = game.terrain[here]
        name, color = TERRAIN[kind]
        art: list[Any] = [hexagon(RADIUS, at, fill=color, stroke="#8a9a86" if kind != "*" else "#b7cbd8")]
        if kind == "~":
            beside = [game.neighbors[here * 6 + edge] for edge in range(6)]
            flows = [edge for edge, there in enumerate(beside) if there != NONE and game.terrain[there] == "~"]
            mouths = [edge for edge, there in enumerate(beside) if there == NONE or game.terrain[there] == WATER]
            flows = (flows + mouths[:1] if len(flows) < 2 else flows) or [0, 3]
            for edge in flows[1:] or flows:
                art.append(stroke(pieces.piece_path(1 << flows[0] | 1 << edge, at), "#6aa9d6", 7))
        if kind == "^":
            peaks = points((at[0] + x, at[1] + y) for x, y in [(-27, 14), (-11, -14), (-2, 1), (9, -21), (28, 14)])
            art.append(tag("polygon", points=peaks, fill="#ab9673", stroke="#8d7a5b", stroke_linejoin="round"))
        art.append(label(game.grid.names[here], 9, (at[0], at[1] + 33), "#66756a", font_weight=400))
        return tag("g", art, data_tip=f"{game.grid.names[here]}: {name}")

    def track(self, state: HexState, here: int) -> Markup:
        tile = state.tile_at(here)
        owners = tuple(state.owner_at(here, edges_of(piece)[0]) for piece in tile.pieces)
        return self._track(here, tile, owners, state.loose_edges(here))

    def _draw_track(self, here: int, tile: Tile, owners: tuple[int, ...], loose: int) -> Markup:
        drawn = [
            pieces.rails(pieces.piece_path(piece), owner) for piece, owner in zip(tile.pieces, owners, strict=True)
        ]
        for edge in edges_of(loose):
            end = hex_edge(RADIUS - 8, edge)
            tip = "A loose end: its section is lost unless it is extended in its owner's next build turn"
            drawn += [circle(7, end, fill="#ffffff", stroke=INK, stroke_width=2, data_tip=tip), label("!", 11, end)]
        return group(self.centers[here], drawn, key=f"tile-{here}-{tile.number}")

    def stop(self, state: HexState, stop: int) -> Markup:
        color, name = state.colors[stop], self.stops[stop].name
        size = min(14.0, 122 / len(name))
        if color == NONE:
            art = [pieces.town(), label(name, 13, (0, -24), INK, PAPER, font_weight=600)]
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
        here, at = middle // 6, hex_edge(RADIUS, middle % 6, self.centers[middle // 6])
        if len(link.path) == 2:  # on the one piece itself, clear of the cities' names
            ends = [hex_edge(RADIUS, opposite(link.path[0] % 6), self.centers[here]), at, *[self.centers[here]] * 2]
            at = (sum(x for x, _ in ends) / 4, sum(y for _, y in ends) / 4)
        return token(link.owner, 9, at)

    def draw(self, state: HexState, look: Look) -> Markup:
        return join(
            self.under_track(state),
            (self.track(state, here) for here in self.game.land if state.tiles[here]),
            (self.stop(state, stop) for stop in range(len(self.stops))),
            self.walls,
            tag("g", map(self._owner_mark, state.links), pointer_events="none"),
        )

    def under_track(self, state: Any) -> Markup:
        return join()

    def closeup(self, state: HexState, here: int, *above: Any) -> Markup:
        """A hex among its neighbors, as a picture for a button."""
        near = [there for there in self.game.neighbors[here * 6 : here * 6 + 6] if there in self.game.land]
        art: list[Any] = [
            hexagon(RADIUS, self.centers[n], fill=self._fill(state, n), stroke="#8a9a86") for n in [*near, here]
        ]
        for there in near:
            for piece in state.tile_at(there).pieces:
                art.append(
                    pieces.rails(
                        pieces.piece_path(piece, self.centers[there]), state.owner_at(there, edges_of(piece)[0])
                    )
                )
        x, y = self.centers[here]
        return icon(RADIUS * 1.3, group((-x, -y), art, above), class_="closeup")

    def _fill(self, state: HexState, here: int) -> str:
        city = state.city_at(here)
        return TERRAIN[self.game.terrain[here]][1] if city == NONE else pieces.paint(state.colors[city])

    def link_path(self, link: Link, start: int) -> str:
        path = link.path if start == link.start else [self.game.other_side(border) for border in reversed(link.path)]
        ends: list[Point] = [hex_edge(RADIUS, border % 6, self.centers[border // 6]) for border in path]
        curves = "".join(f"Q{points([self.centers[b // 6], end])}" for b, end in zip(path[1:], ends[1:], strict=True))
        return f"M{points(ends[:1])}{curves}"

    def building(self, state: HexState, look: Look) -> Decision:
        return laying.decide(self, state, look.pick)

    def narrate(self, state: HexState, action: int) -> Line | None:
        here, change = self.game.lay_hex(action), state.change_for(action)
        verb = "redirects" if change.removed else "adds" if change.old.pieces else "lays"
        stop = self.game.stop_at[here]
        where = f"on {self.game.grid.names[here]}" if stop == NONE else f"in {self.stops[stop].name}"
        color = seat_color(state.to_move)
        added = [stroke(pieces.piece_path(piece, self.centers[here]), color, 5, opacity=0.8) for piece in change.added]
        outline = hexagon(
            RADIUS - 4, self.centers[here], fill="none", stroke=color, stroke_width=3, stroke_dasharray="7 5"
        )
        return Line(f"{who(state.to_move)} {verb} track {where} for ${state.build_cost(action)}.", join(outline, added))

    def stock(self, state: HexState) -> Markup:
        def picture(name: str) -> Markup:
            shape = [] if name == "town disk" else read_pieces(name)
            track = [stroke(pieces.piece_path(piece), INK, 9) for piece in shape]
            art = [hexagon(RADIUS, fill=TERRAIN["."][1], stroke=INK), track, "-" not in name and pieces.town()]
            return icon(RADIUS, art, name=name, class_="icon large")

        pools = [(name, state.stock[pool]) for pool, name in enumerate(TILE_SET.pool_names) if name]
        disk = "Town disks: each makes a town with 2 or 4 exits out of an ordinary tile"
        return row(
            explained(disk if n == "town disk" else f"Tile {n}", picture(n), f" {left}", class_="amount")
            for n, left in pools
        )

    def heat(self, shares: dict[str, float]) -> Markup:
        centers = {name: self.centers[here] for name, here in self.game.grid.numbers.items()}
        return join(
            hexagon(RADIUS - 3, centers[name], fill="#c2255c", opacity=0.85 * share) for name, share in shares.items()
        )
