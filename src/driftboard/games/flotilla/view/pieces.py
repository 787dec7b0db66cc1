"""Tiles, barrels, skiffs and cards."""

from typing import Any

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.shapes import (
    COLORS,
    INK,
    PAPER,
    Point,
    box,
    circle,
    group,
    hex_corner,
    hex_edge,
    hexagon,
    icon,
    ink_on,
    label,
    points,
    polar,
    seat_color,
    stroke,
)
from driftboard.drawing.widgets import amounts
from driftboard.engine.sets import members
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import (
    DECKS,
    DEPTHS,
    EVERY_GUILD,
    GUILD_COUNT,
    GUILDS,
    NONE,
    SINKSIDE,
    SKYSIDE,
    WEDGES,
)
from driftboard.games.flotilla.view.wording import skiff_name

RADIUS = 44
WATERS = ["#9fdbe0", "#55a9cf", "#2c62a0"]
_ISLAND = join(
    tag("path", d="M-13,6Q-12,-6 -2,-8Q11,-11 14,2Q14,10 2,10Q-9,12 -13,6Z", fill="#ecd9a0", stroke="#a88c45"),
    box(10, 10, (1, 1), rx=1.5, fill="none", stroke=INK, stroke_dasharray="2.5 2"),
)


def center(tables: Tables, here: int) -> Point:
    return tables.grid.center(here, RADIUS)


def guild_color(tables: Tables, guild: int) -> str:
    return COLORS[tables.components["guilds"][GUILDS[guild]]["color"]] if 0 <= guild < GUILD_COUNT else "#667180"


def barrel(tables: Tables, guild: int, radius: float, at: Point = (0, 0)) -> Markup:
    color = guild_color(tables, guild)
    body = box(1.7 * radius, 2 * radius, at, rx=radius * 0.6, fill=color, stroke="#ffffff", stroke_width=radius / 7)
    return join(body, label(tables.resources[guild][0].upper(), radius * 1.3, at, ink_on(color)))


@remembered
def barrel_icon(tables: Tables, guild: int) -> Markup:
    return icon(11, barrel(tables, guild, 10), name=tables.resources[guild])


def emblem(tables: Tables, guild: int, radius: float, at: Point = (0, 0)) -> Markup:
    color = guild_color(tables, guild)
    letter = GUILDS[guild][0].upper() if 0 <= guild < GUILD_COUNT else "★" if guild == EVERY_GUILD else "·"
    return join(hexagon(radius, at, fill=color, stroke="#ffffff"), label(letter, radius * 1.1, at, ink_on(color)))


@remembered
def guild_icon(tables: Tables, guild: int) -> Markup:
    return icon(11, emblem(tables, guild, 11), name=DECKS[guild].title() if 0 <= guild < len(DECKS) else "")


def _wedge(corner: int, color: str, letter: str) -> Markup:
    tip = hex_corner(RADIUS - 1, corner)
    left, right = (polar(15, 30 + 60 * corner + 180 + side, tip) for side in (-60, 60))
    shape = tag("path", d=f"M{points([tip, left])}A15,15 0 0 1 {points([right])}Z", fill=color, stroke="#ffffff")
    return join(shape, label(letter, 8, hex_corner(RADIUS - 9, corner), ink_on(color)))


def _sinkside(tables: Tables, number: int, turn: int) -> list[Any]:
    tile = tables.tiles[number]
    water = WATERS[tile.depth]
    return [
        hexagon(RADIUS - 1, fill=water),
        (_wedge(c, COLORS[WEDGES[w]], WEDGES[w][0].upper()) for c, w in enumerate(tile.wedges[turn]) if w != NONE),
        (
            stroke(f"M-14,{12 + 7 * n}q3.5,-4 7,0t7,0t7,0t7,0", ink_on(water), 1.6, opacity=0.6)
            for n in range(tile.depth + 1)
        ),
        tile.sites[SINKSIDE] and group((12, -12), _ISLAND),
        barrel(tables, tile.resource, 11, (-12 if tile.sites[SINKSIDE] else 0, -11)),
    ]


def _skyside(tables: Tables, number: int, turn: int) -> list[Any]:
    tile = tables.tiles[number]
    color = guild_color(tables, tile.district)
    planks = "".join(f"M0,0L{points([hex_edge(RADIUS - 1, edge)])}" for edge in members(tile.decks[turn]))
    roof = tag("path", d="M-9,8V-3L0,-11L9,-3V8Z", fill=PAPER, stroke=INK, stroke_width=1.5)
    return [
        hexagon(RADIUS - 1, fill="#c6e4ee"),
        tag("path", d=planks, stroke="#8d6b43", stroke_width=24),
        tag("path", d=planks, stroke=color, stroke_width=17),
        circle(19, fill=color, stroke="#8d6b43", stroke_width=2),
        (_wedge(corner, "#12403a", "»") for corner in members(tile.sonars[turn])),
        tile.building and roof,
        label(
            GUILDS[tile.district][0].upper(),
            11 if tile.building else 17,
            (0, tile.building),
            INK if tile.building else ink_on(color),
        ),
        tile.sites[SKYSIDE] and box(14, 14, (14, -14), rx=2, fill="#ecd9a0", stroke=INK, stroke_dasharray="3 2"),
    ]


@remembered
def tile_art(tables: Tables, number: int, turn: int, side: int) -> Markup:
    return join(_sinkside(tables, number, turn) if side == SINKSIDE else _skyside(tables, number, turn))


def tile_text(tables: Tables, number: int, side: int) -> str:
    tile = tables.tiles[number]
    site = ", a construction site" * tile.sites[side]
    if side == SINKSIDE:
        return f"{DEPTHS[tile.depth].title()} water, {tables.resources[tile.resource]}{site}"
    cost = amounts(tables.by_resource(tile.cost)) or "nothing"
    return f"{GUILDS[tile.district].title()} district{', a building' * tile.building}{site}; costs {cost}"


@remembered
def tile_icon(tables: Tables, number: int, turn: int, side: int, class_: str = "closeup") -> Markup:
    return icon(RADIUS, tile_art(tables, number, turn, side), name=tile_text(tables, number, side), class_=class_)


def tile_cost(tables: Tables, number: int) -> Markup:
    return join(barrel_icon(tables, guild) for guild, n in enumerate(tables.tiles[number].cost) for _ in range(n))


def outpost(seat: int) -> Markup:
    return group(
        (13, -15), tag("path", d="M-7,9L-4,-9H4L7,9Z", fill=seat_color(seat), stroke="#ffffff", stroke_width=2)
    )


def skiff(tables: Tables, seat: int, number: int, cargo: list[int], lit: bool) -> Markup:
    hull = tag(
        "path",
        d="M-22,-5H24L15,10H-18Z",
        fill=seat_color(seat),
        stroke="#ffd43b" if lit else "#ffffff",
        stroke_width=3.5 if lit else 1.5,
    )
    aboard = [guild for guild, n in enumerate(cargo) for _ in range(n)]
    barrels = (barrel(tables, guild, 5.5, (10.5 * n - 15, -10)) for n, guild in enumerate(aboard))
    return join(barrels, hull, label(skiff_name(seat, number), 11, (0, 3), "#ffffff"))
