"""The pictures of the polar map: floes, tundra, tents and stations."""

from driftboard.games.age_of_steam.maps.standard.view.scenery import Scenery, firs, ranges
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

SEA = "#2f6284"


def _floes(*floes: tuple[int, int, str]) -> Stamp:
    return (
        filled("#5e93b4", *(f"{x + 1},{y + 3} {steps}" for x, y, steps in floes)),
        filled("#b9d5e6", *(f"{x},{y} {steps}" for x, y, steps in floes)),
    )


_LARGE, _SMALL, _CRUMB = "l9-9 14,2 5,9-8,8-15-2z", "l6-6 9,3-2,8-9,1z", "l4-3 4,3-4,4z"
_WHALE = (
    lined("#5e93b4", 1.4, oval(0, 7, 13, 3.5)),
    filled("#17364e", "-3,8 q1-7-1-10q-8,0-9-8q8,0 12,5q4-6 12-6q0,8-9,9q-1,5 1,10z"),
)


def _stones(*places: tuple[float, float]) -> Stamp:
    return (
        filled("#8f9585", *(f"{x},{y} l2-5 5-1 4,6z" for x, y in places)),
        filled("#d5d8c8", *(f"{x},{y} l2-5 5-1-2,6z" for x, y in places)),
    )


def _snow(x: float, y: float) -> Stamp:
    return (filled("#dfe6da", f"{x},{y} q4-8 14-6q10-3 14,3q-3,6-14,5q-9,3-14-2z"),)


def _tents(color: str, *places: tuple[float, float]) -> Stamp:
    return (
        filled(SHADOW, *(oval(x + 2, y, 10, 2.2) for x, y in places), opacity=0.16),
        filled(lighter(color, 0.2), *(f"{x - 9},{y} l6-12 6,12z" for x, y in places)),
        filled(darker(color, 0.2), *(f"{x - 3},{y - 12} l7,1 5,10-6,1z" for x, y in places)),
        filled(darker(color, 0.7), *(f"{x - 5},{y} l2-7 2,7z" for x, y in places)),
    )


def _station(color: str) -> Stamp:
    """Huts under snow, a dome that bears the emblem, and a mast with a flag."""
    wall = lighter(color, 0.62)
    return (
        lined(wall, 1.5, "-13,-20 v-16"),
        filled(wall, block(-30, -21, 22, 15), "-8,-6 v-15a11.5,11.5 0 0 1 23,0v15z", "-13,-37 l8,2.5-8,2.5z"),
        filled(lighter(color, 0.35), block(15, -19, 15, 13)),
        filled(WHITE, "-32,-20 l5-6h16l3,6z", "14,-18 l3-6h11l4,6z"),
        filled(darker(color), block(18, -16, 3, 3.5), block(24, -16, 3, 3.5)),
        filled(color, oval(3, -20, 7.3)),
    )


ARCTIC = Scenery(
    name="arctic",
    sea=SEA,
    beach="#9aa392",
    plain="#b7c2a2",
    valley="#a3c4b4",
    rock="#a3a49f",
    afloat=(
        _floes((-18, -4, _LARGE), (8, 14, _CRUMB)),
        _floes((-16, 8, _SMALL), (2, -10, _SMALL), (10, 10, _CRUMB)),
        _floes((-4, 2, _LARGE), (-18, -10, _CRUMB)),
        _floes((-8, -6, _CRUMB), (4, 8, _SMALL)),
        (lined("#5e93b4", 1.6, "-12,0 q3.5-4 7,0q3.5,4 7,0q3.5-4 7,0"),),
        _floes((-14, 6, _LARGE), (-2, -14, _SMALL)),
        _floes((-20, -8, _SMALL), (0, 8, _LARGE)),
        _floes((-4, 0, _SMALL)),
        _WHALE,
    ),
    on_plains=(
        _snow(-22, -10) + _stones((6, 18)),
        _stones((-18, -6), (-8, 0)) + _snow(-6, 16),
        firs("#64856f", (-12, -8), (-1, -3), (14, 12)),
    ),
    peaks=ranges("#858b94", 0.55),
    village=_tents("#d9823f", (-17, -10), (17, 27)) + _tents("#6f8fa6", (17, -10), (-17, 27)),
    skyline=_station,
)
