"""Pyramids, minerals and the die."""

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Look
from driftboard.drawing.shapes import COLORS, INK, box, circle, group, icon, ink_on, label, points, seat_color
from driftboard.games.ice_miners.rules.tables import MINERAL_KINDS, MINERALS, TIP, UP, Tables

XENO = ["#f08c1e", "#eef3f6", "#8a4fc7", "#22b8cf"]
_PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]


@remembered
def pyramid(height: float, color: str, text: object = "") -> Markup:
    """Standing, and seen from a corner."""
    half, top, base = height * 0.42, -height * 0.55, height * 0.4
    front, side = (half * 0.55, base + height * 0.08), (half * 1.1, base - height * 0.1)
    return join(
        tag("ellipse", cx=height * 0.08, cy=base, rx=half * 1.35, ry=height * 0.13, fill=INK, opacity=0.18),
        tag("polygon", points=points([(0, top), (-half, base), front, side]), fill=color, stroke=INK, stroke_width=1.2),
        tag("polygon", points=points([(0, top), front, side]), fill=INK, opacity=0.28),
        label(text, height * 0.36, (-height * 0.06, height * 0.19), ink_on(color)),
    )


@remembered
def lying(length: float, color: str, degrees: float, text: object = "") -> Markup:
    """On its side, and seen from above. It points clockwise from north."""
    half, tip, back = length * 0.33, -length * 0.55, length * 0.42
    outline = points([(0, tip), (half, back), (half * 0.7, back + 5), (-half * 0.7, back + 5), (-half, back)])
    body = tag("polygon", points=outline, fill=color, stroke="#ffffff", stroke_width=2, stroke_linejoin="round")
    shade = tag("polygon", points=points([(0, tip), (half, back), (half * 0.5, back)]), fill=INK, opacity=0.25)
    upright = tag(
        "g",
        label(text, length * 0.36, fill=ink_on(color)),
        transform=f"translate(0 {length * 0.16:.0f}) rotate({-degrees})",
    )
    return tag("g", body, shade, upright, transform=f"rotate({degrees})")


@remembered
def drill(seat: int) -> Markup:
    """White on its owner's color, so that it is never taken for a mineral."""
    return join(circle(22, fill=seat_color(seat), stroke="#ffffff", stroke_width=2.5), pyramid(31, "#ffffff", seat + 1))


@remembered
def squad(seat: int) -> Markup:
    wheels = (circle(3, (x, 19), fill="#c9d3dc") for x in (-16, -5, 6, 17))
    tracks = box(46, 12, (0, 19), rx=6, fill=INK, stroke="#ffffff", stroke_width=1.5)
    return join(tracks, wheels, group((0, -2), lying(46, seat_color(seat), 90, seat + 1)))


def die(pips: int) -> Markup:
    spots = [circle(3.6, (10.5 * (spot % 3 - 1), 10.5 * (spot // 3 - 1)), fill=INK) for spot in _PIPS[pips - 1]]
    return join(box(42, 42, rx=8, fill="#ffffff", stroke=INK, stroke_width=1.5), spots)


def production_pyramid(fall: int) -> Markup:
    if fall < UP:
        return lying(44, "#ffffff", 90 * fall, "NESW"[fall])
    return tag("g", pyramid(40, "#ffffff"), transform="rotate(180)" if fall == TIP else None)


class Minerals:
    """Each mineral has a letter as well as a color."""

    def __init__(self, tables: Tables, look: Look) -> None:
        self.tables = tables
        self.names = tables.mineral_names
        self.colors = XENO if "xeno" in look.switches else [COLORS[mineral] for mineral in MINERALS]

    def piece(self, mineral: int, height: float) -> Markup:
        return pyramid(height, self.colors[mineral], self.names[mineral][0].upper())

    def icon(self, mineral: int) -> Markup:
        return icon(17, self.piece(mineral, 30), name=self.names[mineral], class_="icon large")

    def cost(self, building: int) -> Markup:
        return join(self.icon(m) for m in range(MINERAL_KINDS) for _ in range(self.tables.cost(building, m)))
