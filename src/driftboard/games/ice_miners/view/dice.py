"""The die and the production pyramid."""

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.shapes import INK, box, circle, icon, line, stroke
from driftboard.games.ice_miners.rules.tables import DIRECTIONS, FALLS, TIP
from driftboard.games.ice_miners.view.facets import WHITE, scaled, shadow, solid

RIGHT_ANGLE = 90
_PYRAMID = "#7fe0d4"
_PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]  # on a grid of three by three
_PIP_GAP = 9.5


@remembered
def die(pips: int) -> Markup:
    spots = [(_PIP_GAP * (spot % 3 - 1) - 1, _PIP_GAP * (spot // 3 - 1) - 2) for spot in _PIPS[pips - 1]]
    return join(
        box(39, 41, rx=8, fill="#9db4c8", stroke=INK, stroke_width=1.3),
        box(35.5, 35.5, (-1, -2), rx=7, fill=WHITE),
        stroke("".join(line([spot, spot]) for spot in spots), INK, 7),
    )


@remembered
def pyramid(fall: int) -> Markup:
    """Seen from above when it lies and points, and from the side when it stands on its base or its tip."""
    if fall < DIRECTIONS:
        body = solid(
            "M0,-23L15,15L10,21H-10L-15,15Z", _PYRAMID, "M0,-23L-15,15H-9Z", "M0,-23L15,15L10,21H-10L-15,15H9Z"
        )
        return tag("g", body, solid("M0,-23L5,-10H-5Z", WHITE), transform=f"rotate({RIGHT_ANGLE * fall})")
    body = solid("M0,-22L-18,16L8,20L19,12Z", _PYRAMID, "M0,-22L-18,16L-13,17Z", "M0,-22L8,20L19,12Z")
    if fall == TIP:
        return join(stroke("M-15,14l-5,4M15,14l5,4", WHITE, 2), tag("g", body, transform="scale(1 -1)"))
    return join(shadow(44, (3, 17)), body)


@remembered
def die_icon(pips: int) -> Markup:
    return icon(23, die(pips), name=f"die: {pips}", class_="icon large")


@remembered
def pyramid_icon(fall: int) -> Markup:
    plate = circle(23, fill="#10243f")
    return icon(23, plate, scaled(0.82, pyramid(fall)), name=f"pyramid: {FALLS[fall]}", class_="icon large")
