"""The hub: a town on rafts around a lighthouse, with a quarter for each guild. It is drawn for a hub of radius 2."""

import random

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, Point, ink_on, line, mix, points, polar, stroke
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILD_COUNT
from driftboard.games.flotilla.view.art.emblems import charge, guild_color
from driftboard.games.flotilla.view.art.paint import (
    CANVAS,
    LEAF,
    PLANK,
    TIMBER,
    WHITE,
    darker,
    lighter,
    outlined,
    oval,
    set_at,
    shadow,
    shape,
)

SHORE = 140  # where the boardwalk runs round the town
_WOOD = mix(PLANK, "#b9b2a2", 0.35)
_RAFT = "M-58,-22L-36,-44H36L58,-22V26L38,46H-38L-58,26Z"
_PLOTS: list[Point] = [(-37, -17), (38, -15), (-41, 14), (42, 16), (-21, 35), (22, 36)]


def quarter(guild: int) -> Point:
    x, y = polar(98, 90 * guild - 45)
    return x * 1.04, y * 0.96


def boardwalk(path: str, width: float) -> Markup:
    return join(
        stroke(path, "#06202e", width, opacity=0.3, transform="translate(2,5)"),
        stroke(path, TIMBER, width + 2.5),
        stroke(path, _WOOD, width),
        stroke(path, TIMBER, width, stroke_dasharray=".7 4.5", stroke_linecap="butt", opacity=0.45),
    )


def _raft(path: str) -> Markup:
    return join(
        shadow(path, transform="translate(4,10)"),
        shape(path, darker(TIMBER), transform="translate(0,5)"),
        outlined(path, _WOOD, TIMBER, 1.5),
    )


def _house(color: str, chance: random.Random) -> Markup:
    half, high = chance.randint(8, 11), chance.randint(9, 16)
    gabled = f"M{-half - 2},{-high}L0,{-high - 11}L{half + 2},{-high}Z"
    hipped = f"M{-half - 2},{-high}l4,-9H{half - 2}l4,9Z"
    wall = chance.choice([CANVAS, "#e6d5b8", "#cfdde0"])
    return join(
        shadow(f"M{-half},2H{half + 3}l4,-4V{-high}H0Z"),
        shape(f"M{-half},0V{-high}H{half}V0Z", wall),
        shape(f"M{half - 4},0V{-high}h4V0Z", mix(wall, INK, 0.18)),
        shape(chance.choice([gabled, hipped]), chance.choice([color, darker(color), lighter(color)])),
        shape("M-5,0v-6h4v6ZM1.5,-4v-3h3v3Z", "#4a4038"),
    )


def _hall(guild: int, color: str) -> Markup:
    return join(
        shadow("M-21,17H26L33,10V-16H0Z"),
        shape("M-22,14V-16H22V14Z", CANVAS),
        shape("M16,14V-16H22V14Z", mix(CANVAS, INK, 0.18)),
        shape("M-27,-14L-19,-42H19L27,-14Z", color),
        shape("M19,-42L27,-14H20L15,-42ZM-27,-14H27V-11.5H-27Z", darker(color)),
        set_at((-1, -28), charge(guild, ink_on(color)), scale=1.5),
    )


def _quarter(guild: int, color: str) -> Markup:
    chance = random.Random(guild)
    bushes = "".join(oval(size, size, at) for size, at in ((11, (-52, -2)), (9, (52, 0)), (9, (-2, 40)), (7, (4, 37))))
    return join(
        _raft(_RAFT),
        stroke("M-46,-32H46M-57,-18H57M-57,-4H57M-57,10H57M-57,24H57M-47,36H47", TIMBER, 0.7, opacity=0.35),
        shape(bushes, LEAF),
        (set_at(plot, _house(color, chance)) for plot in _PLOTS[:2]),
        _hall(guild, color),
        (set_at(plot, _house(color, chance)) for plot in _PLOTS[2:]),
    )


_LIGHTHOUSE = join(
    _raft(oval(58, 46, (0, 8))),
    shadow("M-10,18H14L30,2L18,-4Z"),
    shape("M0,-47L-62,-62V-36ZM0,-47L62,-62V-36Z", "#fffbe0", opacity=0.22),
    shape("M-13,14L-8,-38H8L13,14Q0,20 -13,14Z", WHITE),
    shape("M-12,4L-11,-7H11L12,4ZM-10,-17L-9,-28H9L10,-17Z", "#b8483e"),
    shape("M5,-38H8L13,14L7,16Z", INK, opacity=0.18),
    shape("M-6,-41V-52H6V-41Z", "#fff3b8"),
    shape("M-12,-37V-41H12V-37ZM-9,-52L0,-62L9,-52ZM-3,17V9H3V17Z", "#3a4654"),
)
_BOAT = join(outlined("M0,-15Q8,-5 5.5,12H-5.5Q-8,-5 0,-15Z", PLANK, CANVAS, 1.5), stroke("M-4,-2H4M-4,6H4", TIMBER, 2))


def town(tables: Tables) -> Markup:
    spokes = "".join(line([(0, 8), quarter(guild)]) for guild in range(GUILD_COUNT))
    by_depth = sorted(range(GUILD_COUNT), key=lambda guild: quarter(guild)[1])
    return join(
        boardwalk(oval(2 * SHORE, 2 * SHORE) + spokes, 11),
        (set_at(polar(108, degrees), _BOAT, turn=degrees + 15) for degrees in (0, 90, 180, 270)),
        (set_at(quarter(guild), _quarter(guild, guild_color(tables, guild))) for guild in by_depth),
        _LIGHTHOUSE,
    )


@remembered
def dial(level: int, highest: int, color: str) -> Markup:
    """A gauge with a mark for each level, which are filled up to the needle."""
    step = 240 / highest
    gap, is_long = min(6, step / 8), int(step > 180)

    def marks(count: int) -> str:
        ends = ((polar(8.5, step * n - 120 + gap), polar(8.5, step * (n + 1) - 120 - gap)) for n in range(count))
        return "".join(f"M{points([start])}A8.5,8.5 0 {is_long} 1 {points([end])}" for start, end in ends)

    return join(
        outlined(oval(24, 24), WHITE, INK, 1.2),
        stroke(marks(highest), "#d5d9de", 4.5, stroke_linecap="butt"),
        stroke(marks(level), color, 4.5, stroke_linecap="butt"),
        stroke(line([(0, 0), polar(7, step * (level - 0.5) - 120)]), INK, 2),
    )
