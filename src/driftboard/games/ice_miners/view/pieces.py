"""The players' pieces. Drills and squads are pyramids still: one stands over its bore, and one lies on tracks."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, box, circle, icon, ink_on, label, seat_color, stroke
from driftboard.games.ice_miners.rules.tables import BUILDINGS
from driftboard.games.ice_miners.view.facets import LAMP, STEEL, darker, face, lighter, oval, shadow, solid

_SNOW = "#eef6fb"
_GLASS = "#a9e4f2"


@remembered
def rig(color: str) -> Markup:
    legs, tower = "M-16,10V21M-20,22H-12M16,9V20M12,21H20", "M0,-28L-17,8L9,10L18,5Z"
    return join(
        shadow(48, (4, 22)),
        oval(20, 8, (0, 24), "#12263f"),
        stroke(legs, INK, 4.5),
        stroke(legs, STEEL, 2),
        solid("M-6,12H6L4,20L0,27L-4,20Z", STEEL),
        stroke("M-5,18L5,15M-3,23L4,20", INK, 1.2),
        stroke("M4,-25L17,-19V4", INK, 1.2),
        solid(tower, color, lit="M0,-28L-17,8L-13,8.3Z", shaded="M0,-28L9,10L18,5Z"),
        box(40, 5, (0, 11), rx=1.5, fill=STEEL, stroke=INK, stroke_width=1.2),
        circle(6, (0, -24), fill=STEEL, stroke=INK, stroke_width=1.3),
        stroke("M-4,-24H4M0,-28V-20", INK, 1.2),
    )


@remembered
def crawler(color: str) -> Markup:
    return join(
        shadow(60, (4, 18)),
        stroke("M-20,-14V-25", INK, 1.5),
        circle(2.2, (-20, -25), fill=LAMP, stroke=INK, stroke_width=0.8),
        solid("M-6,-9A9,9 0 0 1 12,-3Z", _GLASS, lit="M-4,-10A8,8 0 0 1 5,-15Z"),
        box(48, 13, (-1, 13), rx=6.5, fill="#37424f", stroke=INK, stroke_width=1.3),
        stroke("M-18,13.5H17", STEEL, 6, stroke_dasharray="0 8.5"),
        solid("M-20,-17L29,2L-20,9L-26,-4Z", color, lit="M-20,-17L29,2L-21,-13Z", shaded="M-20,-17V9L-26,-4Z"),
    )


def _number(seat: int, x: float, y: float) -> Markup:
    return label(seat + 1, 16, (x, y), ink_on(seat_color(seat)))


@remembered
def drill(seat: int) -> Markup:
    return join(rig(seat_color(seat)), _number(seat, -2.5, -1))


@remembered
def squad(seat: int) -> Markup:
    return join(crawler(seat_color(seat)), _number(seat, -11, -2))


def _depot(color: str) -> Markup:
    return join(
        shadow(48, (4, 14)),
        solid("M-19,15V2A12,12 0 0 1 -10,-10L6,-14A12,12 0 0 1 21,-2V10L5,15Z", color, shaded="M5,15V3L21,-2V10Z"),
        solid("M-19,15V2A12,12 0 0 1 5,2V15Z", lighter(color)),
        box(14, 12, (-7, 9), fill="#37424f"),
        stroke("M-12,6H-2M-12,9H-2M-12,12H-2", STEEL, 1),
    )


def _village(color: str) -> Markup:
    return join(
        shadow(48, (4, 14)),
        solid("M1,9A11,13 0 0 1 22,9Q12,14 1,9Z", _SNOW, shaded="M15,-2A11,13 0 0 1 22,9L15,12Q18,4 15,-2Z"),
        stroke("M-4,-6V-21", INK, 1.3),
        solid("M-4,-21L8,-17L-4,-13Z", color),
        solid("M-20,12A16,19 0 0 1 12,12Q-4,19 -20,12Z", _SNOW, shaded="M3,-5A16,19 0 0 1 12,12L4,15Q8,4 3,-5Z"),
        solid("M-14,16V11A7,8 0 0 1 0,11V16Z", color),
        face("M-10,16V11A3,4 0 0 1 -4,11V16Z", LAMP),
    )


def _city(color: str) -> Markup:
    dome = "M-23,10V4A23,28 0 0 1 23,4V10Z"
    return join(
        shadow(56, (4, 15)),
        face(dome, "#1d3f63"),
        face("M-17,11V-4H-8V11ZM8,11V-8H16V11Z", color),
        face("M-6,11V-14L0,-21L6,-14V11Z", lighter(color)),
        stroke("M-12.5,-1V8M12,-5V8", LAMP, 3, stroke_dasharray="2 2.5", stroke_linecap=None),
        stroke("M0,-12V8", darker(color), 4, stroke_dasharray="2 2.5", stroke_linecap=None),
        face(dome, _GLASS, fill_opacity=0.2, stroke=INK, stroke_width=1.3),
        stroke("M-19,-4Q-17,-15 -9,-19", _SNOW, 2, opacity=0.8),
        solid("M-25,8Q0,14 25,8V13Q0,21 -25,13Z", color, shaded="M12,10.5L25,8V13L12,16Z"),
    )


_BUILDINGS = {"drill": rig, "depot": _depot, "village": _village, "city": _city}


@remembered
def building(kind: int, seat: int) -> Markup:
    return _BUILDINGS[BUILDINGS[kind]](seat_color(seat))


@remembered
def building_icon(kind: int, seat: int) -> Markup:
    """On a patch of ice, so that it shows on any page."""
    return icon(34, circle(34, fill="#cfe4f2"), building(kind, seat), class_="icon large building")
