"""The ice field at night: all of it that never changes."""

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import Point, circle, group, line, polar, seat_color, stroke
from driftboard.engine.rng import Rng
from driftboard.games.ice_miners.rules.tables import Tables
from driftboard.games.ice_miners.view.facets import LAMP, WHITE, face, lighter, oval, scaled
from driftboard.games.ice_miners.view.layout import CELL, bearing, layout

NIGHT = "#0e1d38"
_OLD_ICE = "#b9d3e6"  # of floes that are no spaces
_DEPTH = 11  # of a slab
_COLONY_SEED = 20  # plus the seat, for the shape of its floe
_USUAL_SIZE = 704  # of the frame that the sky is drawn for
_SKY = 620  # how far the stars reach, for screens that show more than the frame
_AURORAS = [
    ("M-620,-120C-420,-400 -200,-250 20,-350S420,-330 620,-520", "#3fe0b0"),
    ("M-620,470C-380,250 -160,420 60,330S420,330 620,60", "#9b6bff"),
]


def center(tables: Tables, space: int) -> Point:
    return layout(tables).centers[space]


def whereabouts(tables: Tables, space: int) -> str:
    """For a real table, whose spaces have no numbers."""
    column, row = tables.places[space]
    return f"row {row + 1}, column {column + 1}"


def shore(tables: Tables, seat: int) -> Point:
    """Where a squad waits to enter."""
    return layout(tables).shores[seat]


def colony(tables: Tables, seat: int) -> Point:
    """In the corner next to the seat's side."""
    return layout(tables).colonies[seat]


def _rim(width: float, height: float, chip: float, rng: Rng) -> list[Point]:
    """A rectangle with chipped corners, clockwise from the top of its right side. Its first six points face us."""
    x, y = width / 2, height / 2

    def cut() -> float:
        return chip * (0.45 + rng.unit())

    def dent() -> float:
        return chip * (0.35 * rng.unit() - 0.1)

    front = [
        (x, cut() - y),
        (x, y - cut()),
        (x - cut(), y),
        (cut() - chip, y - dent()),
        (cut() - x, y),
        (-x, y - cut()),
    ]
    return [*front, (dent() - x, 0), (-x, cut() - y), (cut() - x, -y), (chip - cut(), dent() - y), (x - cut(), -y)]


def floe(width: float, height: float, chip: float, seed: int, top: str = "#dcecf6") -> Markup:
    """A slab of ice around (0, 0), with its lit and its shaded cliffs."""
    rng = Rng(seed)
    rim = [(x, y - _DEPTH / 2) for x, y in _rim(width, height - _DEPTH, chip, rng)]

    def cliff(edge: list[Point], color: str) -> Markup:
        return face(line(edge + [(x, y + _DEPTH) for x, y in reversed(edge)]), color)

    right, front, left = rim[1:3], rim[2:5], rim[4:6]
    return join(
        face(line((x * 1.04 + 2, y * 1.04 + _DEPTH + 2) for x, y in rim), "#2b6a9c", opacity=0.35),
        cliff(right, "#4b7fae"),
        cliff(front, "#6ea3cc"),
        cliff(front[1:], "#7db1d6"),
        cliff(left, "#9cc8e4"),
        face(line(rim), top),
        face(line([*rim[:4], (width * 0.3, height * 0.2 * rng.unit())]), "#8fb9d9", opacity=0.22),
        face(line([*rim[6:10], (-width * 0.2, -height * (0.1 + 0.2 * rng.unit()))]), WHITE, opacity=0.45),
        stroke(line(rim[5:]), WHITE, 1.5),
    )


def _cracks(rng: Rng) -> Markup:
    paths = []
    for _ in range(3):
        heading = 360 * rng.unit()
        paths.append(line(polar(far, heading + 26 * rng.unit(), (0, -5)) for far in (45, 38, 33, 26)))
    return stroke("".join(paths), "#9fc3dd", 1.1)


def _night(rng: Rng) -> Markup:
    """The black sea mirrors the stars and the aurora."""

    def stars(number: int, size: float) -> Markup:
        places = [(_SKY * (2 * rng.unit() - 1), _SKY * (2 * rng.unit() - 1)) for _ in range(number)]
        return stroke("".join(line([at, at]) for at in places), "#cfe0ff", size, opacity=0.7)

    auroras = [stroke(path, color, width, opacity=0.07) for path, color in _AURORAS for width in (150, 90, 40)]
    return join(auroras, stars(260, 1.5), stars(50, 3))


def _ringed_planet() -> Markup:
    rings = {"fill": "none", "stroke": "#d9c9f2", "stroke_width": 5, "opacity": 0.7}
    body = [circle(33, fill="#8672b8"), face("M23,-23A33,33 0 0 1 -23,23A42,42 0 0 0 23,-23Z", "#54478a")]
    behind, before = (tag("path", d=f"M-60,0A60,15 0 0 {sweep} 60,0", **rings) for sweep in (1, 0))
    return tag("g", behind, body, before, transform="rotate(-20)")


def _iceberg() -> Markup:
    return join(
        oval(132, 30, (4, 34), "#2b6a9c", opacity=0.35),
        face("M-56,32L-38,-2L-24,6L-4,-46L16,-12L28,-20L58,32L4,42Z", "#5b8ab5"),
        face("M-56,32L-38,-2L-33,35ZM-24,6L-4,-46L0,2L-14,38L-27,36ZM16,-12L28,-20L24,16Z", "#a5c8e2"),
        face("M-4,-46L16,-12L24,16L28,-20L58,32L4,42L8,8Z", "#3f6895"),
    )


def _entry(tables: Tables, seat: int) -> Markup:
    """Beacons point to the spaces by which a squad enters."""
    side, color = tables.sides[seat], seat_color(seat)
    arrow = face("M-11,-5L0,6L11,-5L0,-1Z", color, stroke=lighter(lighter(color)), stroke_width=1.5)
    arrows = (group(at, tag("g", arrow, transform=f"rotate({bearing(side)})")) for at in layout(tables).beacons[seat])
    x, y = shore(tables, seat)
    landing = group((x, y + 16), floe(58, 32, 7, seat, top=_OLD_ICE))
    return tag("g", landing, arrows, data_tip=f"The squad of seat {seat + 1} enters from the {side}")


def colony_floe(seat: int) -> Markup:
    """With the trodden lanes along which the buildings will stand."""
    lanes = "M-44,-22H36Q58,-22 58,-2T36,21H-26Q-44,21 -40,38T-16,57H40"
    lamps = stroke(lanes, LAMP, 3.5, stroke_dasharray="0 27")
    return join(floe(164, 168, 19, _COLONY_SEED + seat, top=_OLD_ICE), stroke(lanes, "#9fbfd9", 9), lamps)


def ground(tables: Tables) -> Markup:
    rng, places = Rng(1), layout(tables)
    slabs = (group(center(tables, n), floe(CELL - 7, CELL - 5, 11, n), _cracks(rng)) for n in range(tables.spaces))
    sights = (group(at, sight) for at, sight in zip(places.sights, [_ringed_planet(), _iceberg()], strict=False))
    homes = ([group(colony(tables, seat), colony_floe(seat)), _entry(tables, seat)] for seat in range(tables.players))
    sky = scaled(round(max(places.frame[2:]) / _USUAL_SIZE, 2), _night(rng))
    return join(sky, sights, circle(56, places.dice, fill="#081226"), slabs, homes)
