"""Small pictures for the actions and for a company's figures."""

from driftboard.drawing.markup import Markup, remembered
from driftboard.drawing.shapes import INK, circle, icon
from driftboard.games.age_of_steam.view.stamps import WHITE, Stamp, block, filled, lined, oval, printed

_BRASS, _STEEL, _BRICK, _GREEN, _WOOD = "#d9a441", "#66788a", "#b5523b", "#2f8a57", "#8a6238"
_WHEELS = (oval(-4.5, 5, 3), oval(2, 5.8, 2.2), oval(6.5, 5.8, 2.2))
_SYMBOLS: dict[str, Stamp] = {
    "first-move": (filled(_GREEN, "-7,-6 l7,6-7,6z", "0,-6 l8,6-8,6z"),),
    "first-build": (lined(_WOOD, 2.6, "-6,7 l9-10"), filled(_STEEL, "-2,-5 l3-3.4 8,7.2-3,3.4z")),
    "engineer": (
        lined(_WOOD, 1.7, "0,-2 l-5,10", "0,-2 v10", "0,-2 l5,10"),
        filled(_BRASS, block(-6, -7, 10, 4.4)),
        filled(_STEEL, block(3, -8, 3.5, 6.4)),
    ),
    "locomotive": (
        filled(_STEEL, block(-3, -2.5, 11, 6.5), "3.5,-2 l-1-5h5l-1,5z"),
        filled(_BRICK, "-8.5,-7 h8v2h-1v9h-6v-9h-1z"),
        filled(WHITE, block(-6, -4, 3, 3)),
        filled(INK, *_WHEELS),
    ),
    "urbanization": (
        filled(_BRICK, "-3,7 v-11l3.5-5 3.5,5v11z"),
        filled(_STEEL, block(-8, -1, 5, 8), block(4, 1, 4.5, 6)),
        filled(WHITE, oval(0.5, -2, 1.7), block(-6.5, 1, 2, 2), block(-0.5, 3, 2, 4)),
    ),
    "production": (
        filled(_STEEL, "-8,7 v-7l5-3.5v3.5l5-3.5v3.5h1.5v-8h3.5v15z"),
        filled(_BRASS, block(-6, 2, 2.5, 2.5), block(-1.5, 2, 2.5, 2.5), block(3, 2, 2.5, 2.5)),
    ),
    "turn-order": (
        filled(_BRASS, block(-2.7, -6, 5.4, 13)),
        filled(_STEEL, block(-8, -1, 5.3, 8), block(2.7, 2, 5.3, 5)),
    ),
    "cash": (
        filled("#a87820", oval(0.8, 0.8, 7)),
        filled(_BRASS, oval(0, 0, 7)),
        lined("#f6dc9a", 1.3, oval(0, 0, 4.3)),
    ),
    "income": (filled(_GREEN, block(-7, 2, 4, 5), block(-2, -2, 4, 9), block(3, -7, 4, 14)),),
    "shares": (
        filled(_STEEL, block(-8, -6, 16, 12)),
        filled(WHITE, block(-6.8, -4.8, 13.6, 9.6)),
        lined(_STEEL, 1.2, "-4.5,-2 h9", "-4.5,1.5 h3"),
        filled(_BRICK, oval(3, 2, 2.2)),
    ),
}
_PENNANT: Stamp = (lined(_WOOD, 1.8, "-5,-7.5 v15"), filled(_BRICK, "-4,-7.5 l12,4.5-12,4.5z"))


@remembered
def symbol(name: str) -> Markup:
    """For an action by its name in moves, or for cash, income or shares. A map's own action gets a pennant."""
    return icon(11.5, circle(11.5, fill="#f7f1e1"), printed(_SYMBOLS.get(name, _PENNANT)))
