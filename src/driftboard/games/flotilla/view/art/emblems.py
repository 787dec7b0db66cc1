"""The guilds' shields and their resources, each drawn within 10 of the middle."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import COLORS, icon, ink_on, line, mix, polar, stroke
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DECKS, EVERY_GUILD, GUILD_COUNT, GUILDS, NONE, SURVIVORS
from driftboard.games.flotilla.view.art.paint import WHITE, darker, lighter, outlined, oval, shape

HUES = COLORS | {"orange": "#b9500f", "slate": "#55657a", "teal": "#14687a"}
_OTHER_HUES = {SURVIVORS: "orange", EVERY_GUILD: "teal", NONE: "slate"}

_SHIELD = "M-9.5,-9.5H9.5V2Q9.5,8 0,10.5Q-9.5,8 -9.5,2Z"
# What is filled and what is drawn in lines: a horn, scales, a hammer, an anchor, a life ring, a book and a wheel.
_CHARGES = {
    GUILDS.index("speakers"): ("M-6.5,-3H-3L6,-7V4.5L-3,1H-6.5ZM-4,1.5H-1.3L0,6.3H-2.7Z", ""),
    GUILDS.index("traders"): ("M-8,0H-1.8Q-4.9,5 -8,0M8,0H1.8Q4.9,5 8,0", "M0,-6.5V6M-2.5,6H2.5M-5,0V-4.5H5V0"),
    GUILDS.index("founders"): ("M-2.5,-4L1.5,-8L8,-1.5L4,2.5L1.8,.3L-4.8,6.9L-6.9,4.8L-.3,-1.8Z", ""),
    GUILDS.index("delvers"): (oval(4, 4, (0, -5.8)), "M0,-4V6.5M-3,-2H3M-5.7,1.5Q-4.5,6.5 0,6.5T5.7,1.5"),
    SURVIVORS: ("", oval(12, 12) + oval(5, 5) + "M0,-6V-3M0,6V3M-6,0H-3M6,0H3"),
    EVERY_GUILD: ("M-.7,-4Q-3,-6.5 -7,-5.5V3.5Q-3,3 -.7,5.5ZM.7,-4Q3,-6.5 7,-5.5V3.5Q3,3 .7,5.5Z", ""),
    NONE: ("", oval(9, 9) + "M0,-7V7M-6,-3.5L6,3.5M-6,3.5L6,-3.5"),
}

_TOOTH = ((7, -17), (10, -10), (10, 10), (7, 17))
_GEAR = line(polar(reach, tooth + side) for tooth in range(0, 360, 60) for reach, side in _TOOTH) + "Z" + oval(6, 6)
# Each is a silhouette, and the lines on it.
_GOODS = {
    "kelp": (
        "M-1.3,10C-2,6 -9,6 -9.5,-3.5Q-4.5,-3 -2.5,1Q-6.5,-6 .5,-10.5Q6,-5.5 2.5,.5Q5,-3.5 9.5,-3.5C9,6 2,6 1.3,10Z",
        "M0,6V-5M-2,4.5L-6,.5M2,4.5L6,.5",
    ),
    "fuel": ("M-7.5,-3L-6,-5L-8.5,-7.5L-6,-10L-3.5,-7.5L-2,-9H7.5V9.5H-7.5Z", "M-3.5,-1L3.5,6M3.5,-1L-3.5,6M0,-6H4.5"),
    "scrap": (_GEAR, "M-5,-1.5Q-4,-4.5 -1,-5.2"),
    "water": ("M0,-10.5Q7.5,-1.5 7.5,3A7.5,7 0 0 1 -7.5,3Q-7.5,-1.5 0,-10.5Z", "M-4,2Q-4,6 -.5,6.5"),
}
# A resource of any other name comes packed, by its guild: in a sack, as ingots, in a crate or in a bottle.
_PACKED = [
    ("M-5,-10H5L2.5,-5Q10,1 8.5,7Q8,9.5 0,9.5T-8.5,7Q-10,1 -2.5,-5Z", "M-2.5,-4.5H2.5M-5,3Q-5.5,6 -3,6.5"),
    ("M-10,8L-8,0H-5L-3.5,-8H3.5L5,0H8L10,8Z", "M-5,0H5M0,0V7"),
    ("M0,-10L9,-5.5V5.5L0,10L-9,5.5V-5.5Z", "M-7,-4.5L0,-1L7,-4.5M0,-1V8"),
    ("M-2.5,-10.5H2.5V-4Q6,-3 6,1V10H-6V1Q-6,-3 -2.5,-4Z", "M-3,1.5H3V6H-3Z"),
]


def hue(tables: Tables, guild: int) -> str:
    """The name of a guild's color, or that of a card outside the guilds."""
    return str(tables.components["guilds"][GUILDS[guild]]["color"]) if 0 <= guild < GUILD_COUNT else _OTHER_HUES[guild]


def guild_color(tables: Tables, guild: int) -> str:
    return HUES[hue(tables, guild)]


@remembered
def charge(guild: int, color: str) -> Markup:
    """A guild's sign without its shield."""
    filled, lines = _CHARGES[guild]
    return join(filled and shape(filled, color), lines and stroke(lines, color, 1.7))


@remembered
def emblem(tables: Tables, guild: int) -> Markup:
    color = guild_color(tables, guild)
    return join(outlined(_SHIELD, color, WHITE), charge(guild, ink_on(color)))


@remembered
def guild_icon(tables: Tables, guild: int) -> Markup:
    return icon(11, emblem(tables, guild), name=DECKS[guild].title() if 0 <= guild < len(DECKS) else "")


@remembered
def good(tables: Tables, guild: int) -> Markup:
    """A guild's resource."""
    silhouette, lines = _GOODS.get(tables.resources[guild], _PACKED[guild])
    color = guild_color(tables, guild)
    is_dark = ink_on(color) == WHITE
    edge = lighter(color) if color == HUES["black"] else darker(darker(color))
    detail = mix(color, WHITE, 0.65) if is_dark else edge
    return join(outlined(silhouette, color, edge, 1.1, fill_rule="evenodd"), stroke(lines, detail, 1.3))


@remembered
def good_icon(tables: Tables, guild: int) -> Markup:
    return icon(11, good(tables, guild), name=tables.resources[guild])
