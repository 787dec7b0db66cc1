"""A small picture for each effect and each icon on the dice, drawn within 10 of the middle."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, circle, icon, stroke
from driftboard.games.flotilla.view.art.paint import WHITE, outlined, oval, shape

_HEX = "M-6,0L-3,-5.2H3L6,0L3,5.2H-3Z"
# The color of the disk, and the white lines on it.
_SYMBOLS = {
    "influence": ("#24853f", "M5,1A5,5 0 1 1 3.5,-3.5M4.5,-6.5V-2.5H0.5"),
    "transactions": ("#a8700a", "M-5.5,-2.5H5.5L2.5,-5.5M5.5,2.5H-5.5L-2.5,5.5"),
    "draw": ("#1f7fa8", _HEX + "M-2,0H2M0,-2V2"),
    "build": ("#c03a3a", "M-6,0L0,-5.5L6,0M-4,-1.5V5H4V-1.5"),
    "dive": ("#2a5fc0", "M-6,-4Q-3,-7 0,-4T6,-4M0,-1V6M-3,3L0,6L3,3"),
    "research": ("#2a5fc0", "M-3,-6H3M-1.7,-6V-1.5L-5,5.5H5L1.7,-1.5V-6"),
    "seal": ("#a3265a", "M0,-6A3.6,3.6 0 1 0 0.01,-6M-2,1L-3.5,6.5L0,4.5L3.5,6.5L2,1"),
    "recruit": ("#56606e", "M0,-6A2.6,2.6 0 1 0 0.01,-6M-5,5.5Q-5,1 0,1T5,5.5Z"),
    "dial": ("#56606e", "M-5.5,3.5A6,6 0 1 1 5.5,3.5M0,2L3,-2.5"),
    "sonar": ("#12665a", "M-4,0H-3.9M-1.5,-3.5Q1.5,0 -1.5,3.5M2,-6Q7.5,0 2,6"),
    "rally": ("#56606e", "M-4,6.5V-6L5.5,-2.5L-4,1"),
    "copy": ("#56606e", "M-5,-2H2V6H-5ZM-2,-2V-6H5V2H2"),
    "sail": ("#1f7fa8", "M-6,3H6L3.5,6H-3.5ZM-1,3V-6.5L5,0.5H-1"),
    "depletion": (INK, "M-4,-4L4,4M4,-4L-4,4"),
    "breakthrough": ("#7a4fc0", "M2,-6.5L-4,1H0L-2,6.5L4,-1H0Z"),
}


# What is counted and kept has a silhouette of its own.
_COIN = join(
    outlined(oval(19, 19), "#eebb2e", "#8a6408"),
    stroke("M3,-3.3Q-3.5,-6 -3.3,-2.2Q-3,-.5 0,0T3.3,2.2Q3.5,6 -3.2,3.3M0,-6.5V6.5", "#6b4a00", 1.5),
)
_THINGS = {
    "currency": _COIN,
    "coin": _COIN,
    # A shield, as the guilds have, in four colors.
    "wild": join(
        shape("M0,0V-9H-9V0Z", "#24853f"),
        shape("M0,0V-9H9V0Z", "#d19a12"),
        shape("M0,0H-9Q-9,7 0,10Z", "#c03a3a"),
        shape("M0,0H9Q9,7 0,10Z", "#2a5fc0"),
        stroke("M-9,-9H9V0Q9,7 0,10Q-9,7 -9,0Z", INK, 1),
        stroke("M-3,-3.5A3,3 0 1 1 1.2,-.8Q0,0 0,1.8M0,5.6V5.7", WHITE, 2.2),
    ),
    "points": outlined(
        "M0,-10L3,-3.4L10,-2.7L4.7,2.1L6.2,9.2L0,5.6L-6.2,9.2L-4.7,2.1L-10,-2.7L-3,-3.4Z", "#f5a623", "#8a5200"
    ),
    "resource": join(
        outlined("M-5.5,-9.5H5.5Q10,0 5.5,9.5H-5.5Q-10,0 -5.5,-9.5Z", "#b98548", "#553718"),
        stroke("M-7,-4.5H7M-7,4.5H7", "#553718", 1.5),
    ),
    "toxicity": join(
        outlined("M0,-9.5L10,8.5H-10Z", "#b5d334", "#3d4d08", 1.2),
        shape("M-2.4,7V5Q-4.2,4 -4,1.8A4,3.8 0 0 1 4,1.8Q4.2,4 2.4,5V7Z", INK),
        shape(oval(2.2, 2.4, (-1.6, 2.2)) + oval(2.2, 2.4, (1.6, 2.2)), "#b5d334"),
    ),
    "survivor": join(
        outlined(oval(19, 19) + oval(8, 8), WHITE, "#7a3008", fill_rule="evenodd"),
        stroke(oval(13.5, 13.5), "#e8590c", 4.6, stroke_dasharray="5.3", stroke_linecap="butt"),
    ),
    "artifact": join(
        outlined("M-9.5,-2.5L-5,-8H5L9.5,-2.5L0,9.5Z", "#3fd0c9", "#0d5a5c"),
        stroke("M-8,-2.5H8M-2,-7L-3.5,-2.5L0,7.5L3.5,-2.5L2,-7", WHITE, 0.9),
    ),
}


def symbol(name: str) -> Markup:
    if name in _THINGS:
        return _THINGS[name]
    color, lines = _SYMBOLS[name]
    return join(circle(10, fill=color), stroke(lines, WHITE, 1.6))


@remembered
def symbol_icon(name: str) -> Markup:
    return icon(10.5, symbol(name))
