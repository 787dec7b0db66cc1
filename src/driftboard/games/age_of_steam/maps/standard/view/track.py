"""Track and towns on hexes."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, Point, circle, hex_edge, ink_on, line, points, polar, seat_color, stroke
from driftboard.engine.sets import members
from driftboard.games.age_of_steam.view.stamps import WHITE

RADIUS = 46
BALLAST = "#c9bfab"
SLEEPERS = "#5d4631"
_DEGREES_AN_EDGE = 60


def piece_path(piece: int, at: Point = (0, 0)) -> str:
    ends = [hex_edge(RADIUS, edge, at) for edge in members(piece)]
    return f"M{points(ends[:1])}" + (f"Q{points([at, ends[1]])}" if len(ends) == 2 else f"L{points([at])}")


def along(start: Point, middle: Point, end: Point, share: float) -> Point:
    """A point of the piece that bends around a hex's middle."""
    weighted = [(start, (1 - share) ** 2), (middle, 2 * share * (1 - share)), (end, share**2)]
    return sum(x * weight for (x, _), weight in weighted), sum(y * weight for (_, y), weight in weighted)


@remembered
def rails(path: str, owner: int) -> Markup:
    """Ballast, sleepers, and the owner's color between two rails."""
    color, flat = seat_color(owner), {"stroke_linecap": None, "stroke_linejoin": None}
    steel = INK if ink_on(color) == INK else "#f4f1ea"
    return join(
        stroke(path, BALLAST, 21, **flat),
        stroke(path, SLEEPERS, 18, stroke_dasharray="2.6 4.1", stroke_dashoffset=4.6, **flat),
        stroke(path, steel, 10, **flat),
        stroke(path, color, 7.5, **flat),
    )


def buffer_stop(edge: int, at: Point, tip: str) -> Markup:
    """A striped beam across a loose end."""
    end = hex_edge(RADIUS - 5, edge, at)
    beam = line(polar(11, _DEGREES_AN_EDGE * edge + turn, end) for turn in (-90, 90))
    stripes = stroke(beam, "#d23b3b", 6, stroke_dasharray="4.4", stroke_linecap=None, pointer_events="none")
    return join(stroke(beam, WHITE, 9, data_tip=tip), stripes)


def town(at: Point = (0, 0)) -> Markup:
    """The turntable on which a town's pieces meet."""
    return circle(14, at, fill=BALLAST, stroke=SLEEPERS, stroke_width=2)
