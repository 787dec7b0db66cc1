"""What never changes in the Solar System: stars, orbits, empty lanes and the Sun's glow."""

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import Point, circle, line, polar, stroke
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.maps.solar_system.view.layout import Layout
from driftboard.games.age_of_steam.view.stamps import filled, oval, printed

SPACE = "#111a38"
LANE = "#6577b3"
_MANY_LANES = 100  # more are drawn fainter
_STAR = (filled("#8f9cc9", "0,0 h1.6v1.6h-1.6z"),)
_BRIGHT_STAR = (filled("#dbe3ff", "0,-5 l1,4 4,1-4,1-1,4-1-4-4-1 4-1z"),)
_ROCK = (filled("#46507a", "-3,0 l2-3 4,1 1,3-4,2z"), filled("#69749f", "-3,0 l2-3 4,1z"))


def _glow(name: str, color: str, strength: float, at: Point, radius: float) -> Markup:
    fading = (tag("stop", offset=end, stop_color=color, stop_opacity=share) for end, share in ((0, strength), (1, 0)))
    gradient = tag("radialGradient", fading, id=f"steam-{name}")
    return join(tag("defs", gradient), circle(radius, at, fill=f"url(#steam-{name})"))


def socket(at: Point = (0, 0), in_orbit: bool = False) -> Markup:
    """Where a disk goes: a diamond on an orbit, and a ring between orbits."""
    return _sockets([at] * in_orbit, [at] * (not in_orbit))


def _sockets(on_orbits: list[Point], between: list[Point]) -> Markup:
    diamond = (filled(LANE, "0,-11 l11,11-11,11-11-11z"), filled(SPACE, "0,-8 l8,8-8,8-8-8z"))
    ring = (filled(LANE, oval(0, 0, 8.5)), filled(SPACE, oval(0, 0, 6.5)))
    return join(printed(diamond, on_orbits), printed(ring, between))


def _arrows(layout: Layout) -> str:
    """The way that the planets move."""
    arrows = ""
    for lane in layout.lanes:
        if lane.sweep:
            share, step = (0.68, 1 / lane.length) if lane.sweep > 0 else (0.32, -1 / lane.length)
            arrows += line([lane.point(share, -5), lane.point(share + 7 * step), lane.point(share, 5)])
    return arrows


def draw(layout: Layout) -> Markup:
    rng, reach = Rng(1), -layout.frame[0]

    def anywhere(count: int) -> list[Point]:
        return [(reach * (2 * rng.unit() - 1), reach * (2 * rng.unit() - 1)) for _ in range(count)]

    belt = max(layout.radii, default=0) + 38
    kinds = list(zip(layout.lanes, layout.system.in_orbit, strict=True))
    lanes = "".join(lane.path() for lane in layout.lanes)
    faintness = _MANY_LANES / max(_MANY_LANES, len(layout.lanes))
    art = [
        _glow("violet", "#7a45b5", 0.5, (-reach / 2, -reach / 2), reach / 2),
        _glow("teal", "#1f8aa3", 0.45, (reach / 2, reach / 2), reach / 2),
        _glow("corona", "#ff9d2e", 1, (0, 0), 115),
        printed(_STAR, anywhere(260)),
        printed(_BRIGHT_STAR, anywhere(22)),
        printed(_ROCK, [polar(belt + 20 * rng.unit(), 360 * rng.unit()) for _ in range(90)]),
        [circle(radius, fill="none", stroke="#2a3868", stroke_width=9, stroke_opacity=0.6) for radius in layout.radii],
        stroke(lanes, LANE, 2, stroke_dasharray="7 7", stroke_linecap=None, stroke_opacity=faintness),
        stroke(_arrows(layout), LANE, 2),
        _sockets([lane.middle for lane, kind in kinds if kind], [lane.middle for lane, kind in kinds if not kind]),
    ]
    return tag("g", art, pointer_events="none")
