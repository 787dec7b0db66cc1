"""A seat's depots, villages and cities, as a settlement on its own floe."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, Point, box, group, ink_on, label, seat_color, stroke
from driftboard.drawing.widgets import count, listing, who
from driftboard.games.ice_miners.rules.tables import BUILDINGS, CITY, DEPOT, VILLAGE
from driftboard.games.ice_miners.view import pieces
from driftboard.games.ice_miners.view.facets import scaled, shadow, solid
from driftboard.games.ice_miners.view.words import PLURALS

_STREETS = {CITY: (0, -45, 96), VILLAGE: (0, -1, 104), DEPOT: (18, 37, 66)}  # middle, and the most from end to end
_PLOT = 52
_FLAG = (-62, 57)


def plots(kind: int, number: int) -> list[Point]:
    """Each kind has a street, on which its buildings move closer as it fills."""
    x, y, length = _STREETS[kind]
    gap = min(_PLOT, length / max(1, number - 1))
    return [(x + gap * (n - (number - 1) / 2), y) for n in range(number)]


def houses(seat: int, counts: tuple[int, ...], keyed: bool) -> Markup:
    """`counts` is by kind of building."""
    return join(
        group(at, scaled(1.05, pieces.building(kind, seat)), key=f"{BUILDINGS[kind]}-{seat}-{n}" if keyed else None)
        for kind in _STREETS
        for n, at in enumerate(plots(kind, counts[kind]))
    )


@remembered
def settlement(seat: int, counts: tuple[int, ...], at: Point) -> Markup:
    built = listing(count(counts[kind], BUILDINGS[kind], PLURALS[kind]) for kind in _STREETS if counts[kind])
    tip = f"{who(seat)}'s colony: {built or 'nothing is built yet'}"
    return group(at, box(150, 150, fill_opacity=0), houses(seat, counts, keyed=True), data_tip=tip)


@remembered
def flag(seat: int, at: Point) -> Markup:
    color = seat_color(seat)
    cloth = solid("M0,-30H28L23,-20L28,-10H0Z", color)
    art = [shadow(16, (3, 4)), stroke("M0,4V-32", INK, 2), cloth, label(seat + 1, 16, (12, -20), ink_on(color))]
    return group((at[0] + _FLAG[0], at[1] + _FLAG[1]), art)
