"""Terrain that is not open yet: it is veiled, and each hex has a padlock with the round in which it opens."""

from driftboard.drawing.markup import Markup, remembered, tag
from driftboard.drawing.shapes import Frame, Point, box, hexagon, label
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS
from driftboard.games.age_of_steam.view.room import square
from driftboard.games.age_of_steam.view.stamps import WHITE, lined, printed

_IRON = "#4c5866"
_SHACKLE = (lined(_IRON, 2.6, "-5,-6 v-4a5,5 0 0 1 10,0v4"),)


def lock_place(at: Point, is_town: bool) -> Point:
    """A town's name has the middle."""
    return (at[0], at[1] - 20) if is_town else at


def frame(at: Point) -> Frame:
    return square(at, 10)


@remembered
def veil(at: Point) -> Markup:
    rim = {"stroke": _IRON, "stroke_width": 1.5, "stroke_dasharray": "4 5", "stroke_opacity": 0.7}
    return hexagon(RADIUS - 4, at, fill=WHITE, fill_opacity=0.3, pointer_events="none", **rim)


@remembered
def padlock(at: Point, opens: int) -> Markup:
    return tag("g", printed(_SHACKLE, [at]), box(19, 15, at, rx=3, fill=_IRON), label(opens, 12, at, WHITE))
