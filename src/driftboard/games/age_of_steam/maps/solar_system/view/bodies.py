"""The Sun, planets and moons. A planet's looks go with its color, since both move on together."""

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import circle, group, line, polar
from driftboard.games.age_of_steam.maps.solar_system.view.layout import PLANET
from driftboard.games.age_of_steam.rules.words import CITY_COLORS
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.stamps import (
    SHADOW,
    WHITE,
    Stamp,
    darker,
    filled,
    lighter,
    lined,
    oval,
    printed,
)

EMBLEM_AT = (0, -14)
_NIGHT_SIDE = filled(SHADOW, "26.2,-26.2 a37,37 0 1 1-52.4,52.4a44,44 0 0 0 52.4-52.4z", opacity=0.3)
MOON = (
    filled("#c5cbd9", oval(0, 0, 21)),
    filled("#9aa3b8", oval(-7, -7, 4.5), oval(7, 3, 5.5), oval(-6, 10, 3), oval(6, -11, 2.2)),
    filled(SHADOW, "14.8,-14.8 a21,21 0 1 1-29.6,29.6a25,25 0 0 0 29.6-29.6z", opacity=0.3),
)


def _surface(name: str, tone: str) -> Stamp:
    pale, dark = lighter(tone, 0.45), darker(tone, 0.22)
    return {
        "red": (
            filled(pale, oval(-21, -7, 7.5), oval(18, 12, 9), oval(-9, 21, 5.5)),
            filled(
                dark, oval(-21.8, -7.8, 7), oval(17, 11, 8.4), oval(-9.7, 20.3, 5), oval(21, -15, 3.5), oval(-2, 5, 3)
            ),
        ),
        "blue": (
            filled(
                "#63b8a4", "-33,-10 q9-9 17-2q3,8-3,11q8,7 1,17q-14-4-15-26z", "10,2 q8-12 21-7q4,14-6,26q-5-12-15-19z"
            ),
            lined(WHITE, 3.2, "12,-20 h13", "-14,8 h17", "-6,13 h14", "-10,27 h16", opacity=0.75),
        ),
        "purple": (lined(pale, 3, "-29,-16 q20,0 44-14", opacity=0.5), lined(dark, 5, "-24,22 q30,2 55-19")),
        "yellow": (
            lined("#d9952a", 5, "-33,-5 q33,9 66,0", "-26,21 q26,7 52,0"),
            lined(pale, 4, "-33,7 q33,9 66,0", "-27,-20 q27,6 54,0"),
            filled("#c8642a", oval(-14, 12, 7, 4.2)),
        ),
        "black": (
            filled("#454b57", oval(-19, -12, 8), oval(14, 14, 10), oval(22, -14, 4)),
            lined("#aeb8cc", 1.5, "-35,5 l11,3 7-6 9,9 12-5 8,5 9-10 13,1", "-8,11 l-4,11 6,12", "21,1 l-3-8"),
        ),
    }.get(name, ())


def planet(color: int) -> Markup:
    """Its bright rim sets even a black one off from space."""
    tone, name = pieces.paint(color), CITY_COLORS[color]
    ringed = name == "purple"
    ring = lighter(tone, 0.65)
    return join(
        circle(PLANET + 6, fill=lighter(tone, 0.6), fill_opacity=0.5 if name == "black" else 0.22),
        ringed and printed((lined(ring, 4.5, "-50,17 a53,13 -19 0 1 100-34"),)),
        circle(PLANET, fill=tone),
        printed((*_surface(name, tone), _NIGHT_SIDE)),
        circle(PLANET, fill="none", stroke=lighter(tone, 0.85 if name == "black" else 0.5), stroke_width=2.5),
        ringed and printed((lined(ring, 4.5, "-50,17 a53,13 -19 0 0 100-34"),)),
        _emblem(color),
    )


def _emblem(color: int) -> Markup:
    tone = pieces.paint(color)
    return group(EMBLEM_AT, tag("g", circle(7.4, fill=tone), pieces.emblem(color), transform="scale(1.4)"))


def sun(color: int) -> Markup:
    rays = line(polar(PLANET + (6 if n % 2 else 20), 360 * n / 32) for n in range(32))
    return join(
        tag("path", d=f"{rays}Z", fill="#f08a24", fill_opacity=0.85),
        circle(PLANET + 5, fill=pieces.paint(color)),
        circle(PLANET - 6, (-3, -3), fill=lighter(pieces.paint(color), 0.4)),
        _emblem(color),
    )
