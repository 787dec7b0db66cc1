"""A small picture for each effect and each icon on the dice, drawn within 10 of the middle."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, circle, icon, label, stroke

_HEX = "M-6,0L-3,-5.2H3L6,0L3,5.2H-3Z"
_STAR = "M0,-6L1.7,-2L6,-1.7L2.7,1.1L3.7,5.3L0,3L-3.7,5.3L-2.7,1.1L-6,-1.7L-1.7,-2Z"
# The color of the disk, and the white lines on it.
_SYMBOLS = {
    "points": ("#b8790a", _STAR),
    "wild": ("#7a4fc0", _STAR),
    "resource": ("#8a6238", "M-3.5,-5.5H3.5Q5.5,0 3.5,5.5H-3.5Q-5.5,0 -3.5,-5.5M-4.3,-2H4.3M-4.3,2H4.3"),
    "influence": ("#24853f", "M5,1A5,5 0 1 1 3.5,-3.5M4.5,-6.5V-2.5H0.5"),
    "transactions": ("#a8700a", "M-5.5,-2.5H5.5L2.5,-5.5M5.5,2.5H-5.5L-2.5,5.5"),
    "draw": ("#1f7fa8", _HEX + "M-2,0H2M0,-2V2"),
    "build": ("#c03a3a", "M-6,0L0,-5.5L6,0M-4,-1.5V5H4V-1.5"),
    "dive": ("#2a5fc0", "M-6,-4Q-3,-7 0,-4T6,-4M0,-1V6M-3,3L0,6L3,3"),
    "research": ("#2a5fc0", "M-3,-6H3M-1.7,-6V-1.5L-5,5.5H5L1.7,-1.5V-6"),
    "survivor": (
        "#d9570f",
        "M0,-6A6,6 0 1 0 .1,-6M0,-2.5A2.5,2.5 0 1 0 .1,-2.5V-6M0,6V2.5M-6,0H-2.5M6,0H2.5",
    ),
    "toxicity": ("#5f7a12", "M0,-6.5Q7,3 2.5,5.3Q0,6.5 -2.5,5.3Q-7,3 0,-6.5M0,-1V1.5M0,3.6V3.7"),
    "seal": ("#a3265a", "M0,-6A3.6,3.6 0 1 0 0.01,-6M-2,1L-3.5,6.5L0,4.5L3.5,6.5L2,1"),
    "recruit": ("#56606e", "M0,-6A2.6,2.6 0 1 0 0.01,-6M-5,5.5Q-5,1 0,1T5,5.5Z"),
    "dial": ("#56606e", "M-5.5,3.5A6,6 0 1 1 5.5,3.5M0,2L3,-2.5"),
    "artifact": ("#7a4fc0", "M-6,-1.5L-3,-5H3L6,-1.5L0,6ZM-6,-1.5H6"),
    "sonar": ("#12665a", "M-4,0H-3.9M-1.5,-3.5Q1.5,0 -1.5,3.5M2,-6Q7.5,0 2,6"),
    "rally": ("#56606e", "M-4,6.5V-6L5.5,-2.5L-4,1"),
    "copy": ("#56606e", "M-5,-2H2V6H-5ZM-2,-2V-6H5V2H2"),
    "sail": ("#1f7fa8", "M-6,3H6L3.5,6H-3.5ZM-1,3V-6.5L5,0.5H-1"),
    "depletion": (INK, "M-4,-4L4,4M4,-4L-4,4"),
    "breakthrough": ("#7a4fc0", "M2,-6.5L-4,1H0L-2,6.5L4,-1H0Z"),
}


def symbol(name: str) -> Markup:
    if name in ("currency", "coin"):
        return join(circle(10, fill="#e9b824"), label("$", 14))
    color, lines = _SYMBOLS[name]
    return join(circle(10, fill=color), stroke(lines, "#ffffff", 1.5))


@remembered
def symbol_icon(name: str) -> Markup:
    return icon(10.5, symbol(name))
