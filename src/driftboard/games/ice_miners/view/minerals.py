"""The four minerals. Each has a shape of its own, so they stay apart in either set of colors."""

from collections.abc import Callable

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Look
from driftboard.drawing.shapes import icon, stroke
from driftboard.games.ice_miners.rules.tables import Tables
from driftboard.games.ice_miners.view.facets import darker, face, solid

USUAL = ("#e04545", "#f2c230", "#36b356", "#3d82ec")  # bright enough for a dark page too
XENO = ("#f08c1e", "#eef3f6", "#8a4fc7", "#22b8cf")
_MOST_LARGE_ICONS = 2
_MOST_ICONS = 4  # in a cost; a dearer one has a number before each mineral
_REACH = 30  # of a formation, from its middle


def _blades(color: str) -> Markup:
    return join(
        solid("M-8,23L-21,14L-29,-6L-11,7Z", color, lit="M-29,-6L-21,14L-8,23Z"),
        solid("M8,23L22,15L29,-2L12,8Z", color, shaded="M29,-2L22,15L8,23Z"),
        solid("M-4,24L-16,5L-18,-21L-3,1Z", color, lit="M-18,-21L-16,5L-4,24Z"),
        solid("M4,24L5,1L20,-18L17,7Z", color, shaded="M20,-18L17,7L4,24Z"),
        solid("M0,26L-8,4L2,-29L9,5Z", color, lit="M2,-29L-8,4L0,26L-1,4Z", shaded="M2,-29L9,5L0,26L4,4Z"),
    )


def _nodule(color: str, place: str) -> Markup:
    ball = solid(
        "M-15,0A15,15 0 0 1 15,0A15,15 0 0 1 -15,0Z",
        color,
        lit="M-11,-1A11,11 0 0 1 1,-11Q2,-8 -3,-4T-11,-1Z",
        shaded="M12,-9A15,15 0 0 1 -9,12Q12,11 12,-9Z",
    )
    return tag("g", ball, stroke("M5,-2h0M-1,5h0", darker(color), 3), transform=place)


def _nodules(color: str) -> Markup:
    heap = [(3, -15, 0.75), (-12, -2, 0.8), (13, 2, 0.9), (-19, 15, 0.6), (-1, 13, 0.95), (19, 19, 0.5)]
    return join(_nodule(color, f"translate({x} {y}) scale({size})") for x, y, size in heap)


def _bolt(color: str) -> Markup:
    outline = "M13,-29L-17,3L-3,4L-11,26L20,-8L5,-8Z"
    return join(
        solid("M-22,25L-17,14L-8,19L4,13L14,17L18,25Q-2,30 -22,25Z", darker(color)),
        solid(outline, color, lit="M13,-29L-17,3L-3,-3Z", shaded="M20,-8L-11,26L6,-2Z"),
        face("M-19,-23l2,6l6,2l-6,2l-2,6l-2,-6l-6,-2l6,-2ZM22,1l2,4l4,2l-4,2l-2,4l-2,-4l-4,-2l4,-2Z", color),
    )


def _block(color: str, left: int, top: int, height: int) -> Markup:
    outline = f"M{left},{top}l13,-6l13,6v{height}l-13,6l-13,-6Z"
    lid, side = f"M{left},{top}l13,-6l13,6l-13,6Z", f"M{left + 26},{top}v{height}l-13,6v{-height}Z"
    return solid(outline, color, lit=lid, shaded=side)


def _blocks(color: str) -> Markup:
    return join(_block(color, -13, -21, 35), _block(color, -26, -1, 21), _block(color, 0, 6, 15))


_SHAPES: list[Callable[[str], Markup]] = [_blades, _nodules, _bolt, _blocks]


@remembered
def formation(mineral: int, color: str) -> Markup:
    return _SHAPES[mineral](color)


@remembered
def _icon(mineral: int, color: str, name: str) -> Markup:
    return icon(_REACH, formation(mineral, color), name=name, class_="icon large mineral")


@remembered
def defined(colors: tuple[str, ...]) -> Markup:
    """For `as_shown`."""
    return tag("defs", (tag("g", formation(m, color), id=f"miners-{m}") for m, color in enumerate(colors)))


def as_shown(mineral: int) -> Markup:
    """For cues, which all viewers share: it takes the colors of the board on which it plays."""
    return tag("use", href=f"#miners-{mineral}")


def icon_as_shown(mineral: int) -> Markup:
    return icon(_REACH, as_shown(mineral), class_="icon large")


class Minerals:
    """In the colors that the viewer has chosen."""

    def __init__(self, tables: Tables, look: Look) -> None:
        self.tables = tables
        self.names = tables.mineral_names
        self.colors: tuple[str, ...] = XENO if "xeno" in look.switches else USUAL

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Minerals) and (self.tables, self.colors) == (other.tables, other.colors)

    def __hash__(self) -> int:
        return hash((self.tables, self.colors))

    def piece(self, mineral: int) -> Markup:
        return formation(mineral, self.colors[mineral])

    def icon(self, mineral: int) -> Markup:
        return _icon(mineral, self.colors[mineral], self.names[mineral])

    def cost(self, building: int) -> Markup:
        needs, price = self.tables.needs[building], self.tables.price(building)
        if price > _MOST_ICONS:
            shown = join(tag("span", need.count, self.icon(need.mineral), class_="need") for need in needs)
        else:
            shown = join(self.icon(need.mineral) for need in needs for _ in range(need.count))
        return tag("span", shown, class_="dear") if price > _MOST_LARGE_ICONS else shown or join("free")
