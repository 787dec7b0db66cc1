"""The picture on a crew card: a person in the dress of their guild, at sea on one face and in the city on the other.

A card's name decides every feature, so that it looks the same in every game and a user's own cards differ too.
"""

import random

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.shapes import INK, mix, stroke, svg
from driftboard.games.flotilla.rules.words import EVERY_GUILD, GUILDS, NONE, SINKSIDE, SURVIVORS
from driftboard.games.flotilla.view.art.paint import CANVAS, darker, lighter, oval, set_at, shape

_SKINS = ["#f6d2b0", "#e8b58a", "#cf9462", "#a66b42", "#7d4d30"]
_HAIR_COLORS = ["#2a211d", "#5a3620", "#a3501f", "#d9ae55", "#d8d8d8"]
_FRINGE = "M-9.5,0Q-11,-12 0,-12T9.5,0Q8,-6 3,-7Q-4,-4 -8,-5Z"
_BEARD = "M-9,1Q-9,14 0,14T9,1Q7,6 3,4.5H-3Q-7,6 -9,1Z"
_MUSTACHE = "M0,3.5Q-5,2.5 -7,6.5Q-2,7 0,5Q2,7 7,6.5Q5,2.5 0,3.5Z"
# What hangs behind the head, and what grows on the face.
_HAIR = [
    ("", ""),
    ("", _BEARD),
    ("", _MUSTACHE),
    ("M-10,-5Q-15,10 -12,17H12Q15,10 10,-5Z", ""),
    ("M-10,-6Q-14,4 -11,9H11Q14,4 10,-6Z", ""),
    (oval(9, 9, (-11, 5)) + oval(9, 9, (11, 5)), ""),
    (oval(27, 25, (0, -3)), ""),
]
# Each hat is a shape in the guild's color, and a pale trim.
_PEAKED = ("M-10,-5L-13,-13Q0,-20 13,-13L10,-5Q0,-1 -10,-5Z", "M-10.5,-8.5H10.5V-6.5H-10.5Z" + oval(4, 4, (0, -12.5)))
_MORTARBOARD = ("M0,-18L17,-12L9,-9V-5H-9V-9L-17,-12Z", "M13,-12h1.3v7h1v4h-3.3v-4h1Z")
_HEADBAND = ("M-10,-8Q0,-11 10,-8V-4.5Q0,-7.5 -10,-4.5Z", oval(4, 4, (0, -7.5)))
_BERET = ("M-10,-5Q-17,-12 -3,-15Q13,-17 10,-6Q0,-8 -10,-5Z", "M5,-10Q8,-20 17,-19Q14,-11 5,-10Z")
_BRIMMED = ("M-18,-5Q-14,-8 -9,-8L-7,-17H7L9,-8Q14,-8 18,-5Q0,-2 -18,-5Z", "M-8.5,-11H8.5L9,-8H-9Z")
_STRAW = ("M0,-19L19,-5Q0,-2 -19,-5Z", "M0,-19L-13,-5.5L-7,-5Z")
_TURBAN = ("M-10,-3Q-15,-17 0,-18Q15,-17 10,-3L0,-7Z", oval(4, 5, (0, -10.5)))
_HARD_HAT = ("M-13,-4V-6.5H-10.5Q-10,-17 0,-17T10.5,-6.5H13V-4Z", oval(6, 6, (0, -10.5)))
_GOGGLES = ("M-10,-4Q-11,-15 0,-15T10,-4Z", oval(7, 6, (-4, -8)) + oval(7, 6, (4, -8)))
_HELMET = (oval(30, 30) + oval(18, 18, (0, 1)) + "M-11,15H11V19H-11Z", oval(22, 22, (0, 1)) + oval(18, 18, (0, 1)))
_SNORKEL = ("M-10,-3Q-11,-14 0,-14T10,-3ZM11,-17h3V7Q13,11 4,10V7.5Q11,8 11,5Z", "M-9,-4.5H9V3.5H-9ZM-7.5,-3V2H7.5V-3Z")
_BANDANA = (
    "M-10,-3Q-10,-14 0,-13.5T10,-5L16,-6L13,-2L16,3L9,-2Q0,-7 -10,-3Z",
    oval(2, 2, (-4, -9)) + oval(2, 2, (3, -10)),
)
_WOOLLY = ("M-10,-5Q-10,-16 0,-16T10,-5Z", "M-10.5,-7.5H10.5V-4H-10.5Z" + oval(5, 5, (0, -17)))
_HATS = {
    GUILDS.index("speakers"): [_HEADBAND, _BERET, _TURBAN],
    GUILDS.index("traders"): [_BRIMMED, _STRAW, _TURBAN],
    GUILDS.index("founders"): [_HARD_HAT, _GOGGLES, _WOOLLY],
    GUILDS.index("delvers"): [_HELMET, _SNORKEL, _GOGGLES],
    SURVIVORS: [_BANDANA, _WOOLLY, _STRAW],
    EVERY_GUILD: [_MORTARBOARD],
    NONE: [_PEAKED],
}
_COLLARS = ["M-6,14L0,25L6,14L9,16L0,31L-9,16Z", "M-8,14Q0,20 8,14V18Q0,24 -8,18Z", "M-13,17h4V34h-4ZM9,17h4V34H9Z"]
# Silhouettes that stand on the horizon.
_AT_SEA = [
    "M-13,-4H13L8,0H-10ZM-1,-5V-24L11,-5ZM-3,-5V-19L-11,-5Z",  # a skiff
    "M-15,0L-11,-9L10,-3L13,0ZM-3,-6L3,-23L5,-22L0,-5ZM-3,-19L9,-14V-13L-3,-17Z",  # a wreck
    "M-15,0Q0,-9 15,0ZM0,-4Q3,-10 1,-16Q-5,-17 -9,-13Q-7,-21 1,-19Q8,-24 12,-15Q7,-18 3,-16Q5,-9 3,-4Z",  # an island
    "M-4,0Q-1,-6 -3,-10Q-12,-11 -13,-19Q-4,-19 0,-14Q4,-19 13,-19Q12,-11 3,-10Q3,-5 6,0Z",  # a whale's tail
]
_IN_THE_CITY = [
    "M-15,0V-11L-10,-16L-5,-11V-6H-2V-21L3,-28L8,-21V-9H15V0Z",  # roofs
    "M-12,0V-6H-6V-24H-12V-27H15V-24H11V-15H14V-10H7V-15H10V-24H-3V-6H3V0Z",  # a crane
    "M-15,0V-8H-12A9,9 0 0 1 -4,-17V-24H-2V-17A9,9 0 0 1 6,-8H9V-18H14V0Z",  # a dome
    oval(26, 11, (0, -22)) + "M-4,-17H5V-13H-4ZM10,-22L16,-28V-16ZM-14,0V-6H-6V-3H6V-8H13V0Z",  # an airship
]
_SKIES = [["#c4e8ee", "#aedcee", "#d5ecdc"], ["#ffd9a0", "#f9c4a4", "#f3cfd0"]]  # by side
_SEAS = ["#3f9bbf", "#9a7396"]


def _person(chance: random.Random, guild: int, color: str) -> Markup:
    skin, hair = chance.choice(_SKINS), chance.choice(_HAIR_COLORS)
    behind, whiskers = chance.choice(_HAIR)
    hat, trim = chance.choice(_HATS[guild])
    return join(
        behind and shape(behind, hair),
        shape("M-23,34Q-23,16 -5,14H5Q23,16 23,34Z", color),
        shape("M-4,6H4V15Q0,20 -4,15Z", darker(skin)),
        shape(chance.choice(_COLLARS), CANVAS),
        shape(oval(18, 22), skin),
        shape(_FRINGE + whiskers, hair),
        stroke("M-3.6,-.5v1M3.6,-.5v1M-2,6.8Q0,8.2 2,6.8", INK, 1.4),
        shape(hat, darker(color), fill_rule="evenodd"),
        shape(trim, lighter(CANVAS), fill_rule="evenodd"),
    )


def portrait(name: str, guild: int, color: str, side: int) -> Markup:
    """It fills whatever box it is given, and loses its sides if it must."""
    chance = random.Random(name)
    person = _person(chance, guild, color)
    sky, sea = chance.choice(_SKIES[side]), _SEAS[side]
    left, right = chance.sample(_AT_SEA if side == SINKSIDE else _IN_THE_CITY, 2)
    art = [
        shape("M-99,-30H99V30H-99Z", sky),
        shape(oval(20, 20, (chance.randint(-30, 30), -10)), mix(sky, "#ffffff", 0.7)),
        (set_at((x, 10), shape(sight, mix(sea, sky, 0.25))) for x, sight in ((-35, left), (35, right))),
        shape("M-99,9H99V30H-99Z", sea),
        stroke("M-48,15h9M-33,20h7M29,14h8M38,20h9", lighter(sea), 1.2),
        person,
    ]
    return svg((-99, -21, 198, 46), art, class_="portrait", preserveAspectRatio="xMidYMid slice", aria_hidden="true")
