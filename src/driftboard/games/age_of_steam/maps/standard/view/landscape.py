"""The ground of a board of hexes: sea, coast, terrain, villages, and the rulers by which a hex is found."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import Frame, Point, hex_corner, ink_on, label, line, stroke
from driftboard.engine.hexes import ROOT_3
from driftboard.engine.rng import Rng
from driftboard.engine.sets import members
from driftboard.games.age_of_steam.maps.standard.rules.board import WATER, HexBoard
from driftboard.games.age_of_steam.maps.standard.view import outlines
from driftboard.games.age_of_steam.maps.standard.view.scenery import ON_ICE, Scenery
from driftboard.games.age_of_steam.maps.standard.view.terrains import ICE, MOUNTAIN, PLAIN, lands
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view.stamps import Stamp, darker, filled, lighter, oval, printed

MARGIN = RADIUS + 30  # from the middles of the outermost hexes to the frame
_SHALLOW = 0.22  # how much lighter the water is along a shore
_RULER = 11  # from the frame to the letters and numbers
_EASTERN_EDGES = members(0b1110)  # each inner border is one of these for one of its hexes
_WIDEST_FLOW = 6


class Landscape:
    def __init__(self, board: HexBoard, scenery: Scenery, frame: Frame) -> None:
        self.board = board
        self.scenery = scenery
        self.frame = frame
        self.lands = lands(board.terrains, scenery)
        self.rng = Rng(len(board.land))

    def draw(self) -> Markup:
        scenery = self.scenery
        art = [
            self._scattered(scenery.afloat, self._open_water()),
            self._land(),
            self._grid(),
            self._rivers(),
            self._scattered(scenery.on_plains, self._bare(PLAIN), 5),
            self._scattered(ON_ICE, self._bare(ICE), 7),
            self._scattered(scenery.peaks, self._bare(MOUNTAIN), 2),
            (printed(land.pattern, self._bare(kind)) for kind, land in self.lands.items()),
        ]
        return tag("g", art, self._rulers(), pointer_events="none")

    def _of(self, *kinds: str) -> set[int]:
        return {here for here in self.board.land if self.board.terrain[here] in kinds}

    def _bare(self, kind: str) -> list[Point]:
        """A town on a mountain keeps its peaks."""
        hexes = (here for here in sorted(self._of(kind)) if self.board.stop_at[here] == NONE or kind == MOUNTAIN)
        return [self.board.grid.center(here, RADIUS) for here in hexes]

    def _open_water(self) -> list[Point]:
        grid, (left, top, width, height) = self.board.grid, self.frame
        centers = (grid.center(here, RADIUS) for here in range(grid.size) if self.board.terrain[here] == WATER)
        return [(x, y) for x, y in centers if 50 < x - left < width - 50 and 50 < y - top < height - 50]

    def _scattered(self, stamps: Sequence[Stamp], places: Iterable[Point], stray: float = 10) -> Markup:
        chosen = defaultdict(list)
        for at in places:
            chosen[self.rng.below(len(stamps))].append(outlines.nudged(at, stray, self.rng))
        return join(printed(stamps[number], places) for number, places in chosen.items())

    def _region(self, hexes: set[int], bulge: float) -> str:
        return "".join(map(outlines.rounded, outlines.rims(self.board, hexes, bulge, self.rng)))

    def _land(self) -> Markup:
        inland = [kind for kind in self.lands if kind not in (PLAIN, ICE)]
        scenery, solid = self.scenery, self._region(self._of(PLAIN, *inland), 12)
        floes = "".join(map(outlines.angular, outlines.rims(self.board, self._of(ICE), 9, self.rng)))
        art = [
            stroke(solid + floes, lighter(scenery.sea, _SHALLOW), 30),
            tag("path", d=floes, fill="#9cc6df", transform="translate(2,7)") if floes else None,
            tag("path", d=floes, fill=self.lands[ICE].tint) if floes else None,
            stroke(solid, scenery.beach, 11) if solid else None,
        ]
        patches = {PLAIN: solid} | {kind: self._region(self._of(kind), 0) for kind in inland}
        return join(art, (tag("path", d=path, fill=self.lands[kind].tint) for kind, path in patches.items() if path))

    def _grid(self) -> Markup:
        grid, land = self.board.grid, set(self.board.land)
        borders = (
            line(hex_corner(RADIUS, corner, grid.center(here, RADIUS)) for corner in (edge - 1, edge))
            for here in self.board.land
            for edge in _EASTERN_EDGES
            if grid.neighbor(here, edge) in land
        )
        return stroke("".join(borders), darker(self.scenery.sea, 0.6), 1, stroke_opacity=0.2, stroke_linecap=None)

    def _rivers(self) -> Markup:
        paths, ponds = outlines.rivers(self.board, self.rng)
        by_width: dict[int, str] = defaultdict(str)
        for flow, path in paths.items():
            by_width[6 + min(flow, _WIDEST_FLOW)] += path
        waters = ((lighter(self.scenery.sea, _SHALLOW), 6, "butt"), (self.scenery.sea, 0, "round"))
        return join(
            [
                printed((filled(color, oval(0, 0, 12 + bank / 2, 8 + bank / 2)),), ponds),
                [stroke(path, color, width + bank, stroke_linecap=cap) for width, path in by_width.items()],
            ]
            for color, bank, cap in waters
        )

    def _rulers(self) -> Markup:
        """Every other column lies half a hex lower, so a row's number stands between the two heights."""
        grid, (left, top, width, height) = self.board.grid, self.frame
        columns = {grid.names[here][0]: grid.center(here, RADIUS)[0] for here in self.board.land}
        rows = {grid.names[here][1:]: ROOT_3 * RADIUS * (here % grid.rows + 0.25) for here in self.board.land}
        marks = [(name, (x, y)) for name, x in columns.items() for y in (top + _RULER, top + height - _RULER)]
        marks += [(name, (x, y)) for name, y in rows.items() for x in (left + _RULER, left + width - _RULER)]
        return join(label(name, 14, at, ink_on(self.scenery.sea), font_weight=400) for name, at in marks)
