"""The pictures that a landscape is made of. Each is drawn around the middle of its hex, and lit from the top left."""

from collections.abc import Callable
from dataclasses import dataclass

from driftboard.drawing.shapes import INK, ink_on
from driftboard.games.age_of_steam.view.stamps import (
    SHADOW,
    WHITE,
    Stamp,
    block,
    darker,
    filled,
    lighter,
    lined,
    oval,
)


@dataclass(frozen=True)
class Scenery:
    """The look of one map's land and water."""

    name: str  # in the ids of its cities
    sea: str
    beach: str
    plain: str
    valley: str
    rock: str
    afloat: tuple[Stamp, ...]  # each of these is a choice for one hex
    on_plains: tuple[Stamp, ...]
    peaks: tuple[Stamp, ...]
    village: Stamp
    skyline: Callable[[str], Stamp]  # from a city's color


def peak(x: float, foot: float, half: float, height: float, rock: str, snow: float) -> Stamp:
    """`snow` is the share of its height that is white."""
    top = f"{x:g},{foot - height:g}"

    def steps(share: float, *corners: tuple[float, float]) -> str:
        return f"{top} " + "".join(f"l{half * a * share:.1f},{height * b * share:.1f}" for a, b in corners) + "z"

    return (
        filled(SHADOW, oval(x + 3, foot, half + 1, 4), opacity=0.14),
        filled(lighter(rock, 0.3), steps(1, (1, 1), (-0.8, 0.08), (-1.2, -0.08), (0.5, -0.55), (0.15, 0))),
        filled(darker(rock), steps(1, (0.45, 0.38), (0.55, 0.62), (-0.8, 0.08), (-0.3, -0.4), (0.2, -0.25))),
        filled(WHITE, steps(snow, (0.1, 0.8), (-0.35, 0.3), (-0.2, -0.3), (-0.35, 0.2))),
        filled("#cdd9e4", steps(snow, (1.15, 1), (-0.5, -0.15), (-0.25, 0.3), (-0.3, -0.35))),
    )


def ranges(rock: str, snow: float) -> tuple[Stamp, ...]:
    return (
        peak(-8, 8, 25, 40, rock, snow) + peak(13, 24, 21, 31, rock, snow),
        peak(10, 5, 24, 38, rock, snow) + peak(-12, 23, 22, 33, rock, snow),
        peak(-16, 4, 17, 26, rock, snow) + peak(3, 23, 29, 48, rock, snow),
    )


def _trees(*places: tuple[float, float]) -> Stamp:
    return (
        filled("#a3bd7d", *(oval(x + 2.5, y + 6.5, 6, 2.5) for x, y in places)),
        lined("#85744f", 1.8, *(f"{x},{y} v7" for x, y in places)),
        filled("#7fa566", *(oval(x, y, 5.8) for x, y in places)),
        filled("#98bb76", *(oval(x - 1.4, y - 1.6, 3.8) for x, y in places)),
    )


def firs(color: str, *places: tuple[float, float]) -> Stamp:
    return (
        filled(SHADOW, *(oval(x + 2.5, y + 7, 5.5, 2) for x, y in places), opacity=0.1),
        filled(lighter(color, 0.2), *(f"{x},{y - 8} l5.5,15h-11z" for x, y in places)),
        filled(color, *(f"{x},{y - 8} l5.5,15h-5.5z" for x, y in places)),
    )


def _field(x: float, y: float, crop: str, furrow: str) -> Stamp:
    furrows = (f"{x + 5 * n},{y + 1.5 - n} l5,13" for n in range(1, 5))
    return filled(crop, f"{x},{y} l24-5 6,16-24,5z"), lined(furrow, 1.2, *furrows)


def _tufts(*places: tuple[float, float]) -> Stamp:
    return (lined("#a5bf7c", 1.2, *(f"{x},{y} l-2-4m4,4v-5m2,5l2-4" for x, y in places)),)


def houses(roof: str, *places: tuple[float, float]) -> Stamp:
    """Each stands on its place."""
    return (
        filled(SHADOW, *(oval(x + 2, y, 9, 2.2) for x, y in places), opacity=0.18),
        filled("#fdf6e3", *(f"{x - 7},{y} v-7l3.5-5 3.5,5v7z" for x, y in places)),
        filled("#dccfae", *(block(x, y - 7, 7, 7) for x, y in places)),
        filled(roof, *(f"{x - 4},{y - 12.5} h8l4.5,6h-8.5z" for x, y in places)),
        filled("#5d4631", *(block(x - 4.7, y - 4.5, 2.4, 4.5) for x, y in places)),
    )


_CHURCH = (
    filled("#fdf6e3", block(17, -24, 6, 14)),
    filled("#5b6b7c", "16,-24 l4-11 4,11z", block(19, -21, 2, 4)),
)


def _mill_town(color: str) -> Stamp:
    """A mill and its chimney, a clock tower that bears the emblem, and a warehouse."""
    wall = lighter(color, 0.62)
    return (
        filled(wall, "-31,-6 v-15l7-5v5l7-5v5l7-5v20z", block(-15, -35, 4, 14), "-6,-6 v-23l9-9 9,9v23z"),
        filled(lighter(color, 0.35), block(-10, -22, 4, 16), "12,-6 v-20h12l6,6v14z", "3,-38 l9,9h-9z"),
        filled(darker(color), *(block(x, y, 2.6, 3.6) for x in (15, 20.5) for y in (-22, -16))),
        filled(color if ink_on(color) != INK else lighter(color, 0.1), oval(3, -20, 7.3)),
    )


_WAVES = "q3.5-4 7,0q3.5,4 7,0"
_ROCK = "#a8957a"
COUNTRYSIDE = Scenery(
    name="country",
    sea="#559bc4",
    beach="#eadfb4",
    plain="#c3d69a",
    valley="#a6d0b2",
    rock="#c2b08e",
    afloat=(
        (),
        (lined("#93c2d8", 1.6, f"-12,-3 {_WAVES}", f"-3,5 {_WAVES}"),),
        (lined("#93c2d8", 1.6, f"-7,0 {_WAVES}"),),
    ),
    on_plains=(
        _tufts((-14, -8), (10, 14)),
        _tufts((12, -14), (-16, 10), (4, 22)),
        _trees((-12, -14), (-1, -18), (-18, -4), (-6, -6)) + _tufts((14, 16)),
        _trees((14, 4), (4, 12), (16, 16)) + _tufts((-16, -10)),
        firs("#6f9868", (-12, 4), (-2, 9), (-17, 14), (15, -14)),
        _field(-24, -12, "#dcd992", "#cbc67b") + _field(-9, 5, "#b4cd88", "#a3be77"),
        _field(-8, -17, "#d8cf9b", "#c6ba83") + _trees((-16, 12)),
    ),
    peaks=ranges(_ROCK, 0.3),
    village=_CHURCH
    + houses("#b5523b", (-19, -10), (15, -9))
    + houses("#7a6a8a", (-17, 27))
    + houses("#b5523b", (17, 28)),
    skyline=_mill_town,
)

ICE_COLOR = "#f1f7fb"
ON_ICE: tuple[Stamp, ...] = (
    (filled("#d5e6f2", "-24,-4 q14-11 30-3q-14-3-30,3z", "-4,15 q12-9 26-2q-12-3-26,2z"),),
    (filled("#d5e6f2", "-8,-12 q14-10 30-2q-14-3-30,2z", "-24,9 q10-8 22-2q-10-3-22,2z"),),
    (filled("#e3eff7", "-22,-10 l14-13 22,3 9,17-13,16-23-3z"), filled(WHITE, "-22,-10 l14-13 22,3-20,2z")),
    (
        filled("#dfecf5", oval(2, 9, 19, 3.5)),
        filled(WHITE, "-16,8 l6-10 5,5 5-11 8,12 4-4 5,8z"),
        filled("#c5dcec", "0,-8 l8,12 4-4 5,8h-15z", "-10,-2 l5,5-1,5h-3z"),
    ),
    (filled("#d8e8f3", oval(-12, -10, 1.4), oval(8, -18, 1.1), oval(16, 4, 1.5), oval(-4, 16, 1.2)),),
)
