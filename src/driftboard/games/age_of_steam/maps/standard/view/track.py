"""Track and towns on hexes."""

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.shapes import INK, PAPER, Point, circle, hex_edge, points, seat_color, stroke
from driftboard.engine.sets import members

RADIUS = 46


def piece_path(piece: int, at: Point = (0, 0)) -> str:
    ends = [hex_edge(RADIUS, edge, at) for edge in members(piece)]
    return f"M{points(ends[:1])}" + (f"Q{points([at, ends[1]])}" if len(ends) == 2 else f"L{points([at])}")


def rails(path: str, owner: int) -> Markup:
    flat = {"stroke_linecap": "butt"}
    ties = stroke(path, "#ffffff", 2, stroke_dasharray="2 7", opacity=0.8, **flat)
    return join(stroke(path, PAPER, 13, **flat), stroke(path, seat_color(owner), 9, **flat), ties)


def town(at: Point = (0, 0)) -> Markup:
    return circle(12, at, fill="#ffffff", stroke=INK, stroke_width=3)
