"""How each kind of land looks. A map's own kinds get a pattern each, so that color is never the only clue."""

from collections.abc import Callable
from dataclasses import dataclass

from driftboard.drawing.shapes import INK, ink_on
from driftboard.games.age_of_steam.maps.standard.rules.terrain import Terrain
from driftboard.games.age_of_steam.maps.standard.view.outlines import RIVER
from driftboard.games.age_of_steam.maps.standard.view.scenery import ICE_COLOR, Scenery, firs
from driftboard.games.age_of_steam.view.stamps import Stamp, darker, filled, lighter, lined, oval

PLAIN, MOUNTAIN, ICE = ".", "^", "*"


@dataclass(frozen=True)
class Land:
    name: str
    tint: str
    pattern: Stamp = ()  # of a map's own kind, on each of its hexes


def _ink(tint: str) -> str:
    return darker(tint, 0.3) if ink_on(tint) == INK else lighter(tint, 0.45)


def _trees(tint: str) -> Stamp:
    places = [(-8, -22), (11, -19), (-22, -6), (0, -3), (23, -1), (-12, 15), (10, 18)]
    return firs(darker(tint, 0.38), *places)


def _reeds(tint: str) -> Stamp:
    places = [(-12, -14), (15, -4), (-17, 10), (6, 23)]
    return (lined(_ink(tint), 1.5, *(f"{x - 8},{y} h16m-8,0v-9m-3,9l-3-6m9,6l3-6" for x, y in places)),)


def _ripples(tint: str) -> Stamp:
    places = [(-16, -22), (-28, -7), (4, -4), (-22, 12), (-6, 25), (10, 12)]
    return (lined(_ink(tint), 1.5, *(f"{x},{y} q3.5-4 7,0t7,0t7,0" for x, y in places)),)


def _dunes(tint: str) -> Stamp:
    places = [(-18, -12), (-2, 4), (-25, 18)]
    return (filled(_ink(tint), *(f"{x},{y} q14-15 30,0q-14-7-30,0z" for x, y in places)),)


def _hills(tint: str) -> Stamp:
    humps = [f"{x},{y} q13-26 26,0z" for x, y in [(-20, -8), (3, 4), (-24, 20)]]
    return filled(lighter(tint, 0.25), *humps), lined(_ink(tint), 1.5, *(hump.removesuffix("z") for hump in humps))


def _stones(tint: str) -> Stamp:
    places = [(-16, -16), (8, -18), (-26, 4), (-3, 2), (17, 6), (-10, 23)]
    return (filled(_ink(tint), *(f"{x},{y} l2-6 6-1 4,7z" for x, y in places)),)


def _furrows(tint: str) -> Stamp:
    return (lined(_ink(tint), 1.5, "-26,6 l20-30", "-20,19 l28-42", "-8,23 l28-42", "6,24 l20-30"),)


def _crosses(tint: str) -> Stamp:
    places = [(-11, -19), (11, -19), (-22, 0), (0, 0), (22, 0), (-11, 19), (11, 19)]
    return (lined(_ink(tint), 1.5, *(f"{x - 4},{y} h8m-4-4v8" for x, y in places)),)


@dataclass(frozen=True)
class _Style:
    draw: Callable[[str], Stamp]
    tint: str
    words: tuple[str, ...]  # in the names that it suits


_STYLES = [
    _Style(_trees, "#86b072", ("forest", "wood", "jungle", "taiga", "tree")),
    _Style(_reeds, "#9dbfa9", ("marsh", "swamp", "bog", "fen", "moor", "wet")),
    _Style(_ripples, "#d3d2b4", ("tid", "flat", "lake", "water", "shallow", "flood", "sea")),
    _Style(_dunes, "#ead59a", ("desert", "sand", "dune")),
    _Style(_hills, "#cdc285", ("hill", "down", "high", "upland")),
    _Style(_stones, "#c4bfb6", ("rock", "stone", "lava", "waste", "canyon", "bad")),
    _Style(_furrows, "#dcc08e", ("farm", "field", "crop", "vine")),
    _Style(_crosses, "#cdb6cf", ()),
]


def name_of(kind: Terrain) -> str:
    return kind.name[:1].upper() + kind.name[1:]


def _own_land(kind: Terrain, used: list[_Style]) -> Land:
    """The style that suits its name or else its mark, among those used least. One used again gets dots to count."""
    turn = ord(kind.mark) % len(_STYLES)
    style = min(
        _STYLES[turn:] + _STYLES[:turn],
        key=lambda style: (used.count(style), not any(word in kind.name.lower() for word in style.words)),
    )
    repeats = used.count(style)
    used.append(style)
    tint = kind.paint or darker(style.tint, 0.12 * repeats)
    dots = filled(ink_on(tint), *(oval(8 * n - 4 * (repeats - 1), 33, 2.5) for n in range(repeats)))
    return Land(name_of(kind), tint, (*style.draw(tint), dots))


def lands(kinds: dict[str, Terrain], scenery: Scenery) -> dict[str, Land]:
    """By mark."""
    tints = {PLAIN: scenery.plain, RIVER: scenery.valley, MOUNTAIN: scenery.rock, ICE: ICE_COLOR}
    used: list[_Style] = []
    return {
        mark: Land(name_of(kind), kind.paint or tints[mark]) if mark in tints else _own_land(kind, used)
        for mark, kind in kinds.items()
    }
