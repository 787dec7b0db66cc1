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
from driftboard.drawing.widgets import listing
from driftboard.games.flotilla.rules.game import FlotillaGame
from driftboard.games.flotilla.rules.words import DECKS, DEPTHS, EVERY_GUILD, GUILDS, NONE, SINKSIDE, WEDGES

RADIUS = 44
WATERS = ["#9fdbe0", "#55a9cf", "#2c62a0"]
_ISLAND = join(
    tag("path", d="M-13,6Q-12,-6 -2,-8Q11,-11 14,2Q14,10 2,10Q-9,12 -13,6Z", fill="#ecd9a0", stroke="#a88c45"),
    box(10, 10, (1, 1), rx=1.5, fill="none", stroke=INK, stroke_dasharray="2.5 2"),
)


def center(game: FlotillaGame, here: int) -> Point:
    return game.grid.center(here, RADIUS)


def guild_color(game: FlotillaGame, guild: int) -> str:
    return COLORS[game.box["guilds"][GUILDS[guild]]["color"]] if 0 <= guild < 4 else "#667180"


def barrel(game: FlotillaGame, guild: int, radius: float, at: Point = (0, 0)) -> Markup:
    color = guild_color(game, guild)
    body = box(1.7 * radius, 2 * radius, at, rx=radius * 0.6, fill=color, stroke="#ffffff", stroke_width=radius / 7)
    return join(body, label(game.resources[guild][0].upper(), radius * 1.3, at, ink_on(color)))


@remembered
def barrel_icon(game: FlotillaGame, guild: int) -> Markup:
    return icon(11, barrel(game, guild, 10), name=game.resources[guild])


def emblem(game: FlotillaGame, guild: int, radius: float, at: Point = (0, 0)) -> Markup:
    color = guild_color(game, guild)
    letter = GUILDS[guild][0].upper() if 0 <= guild < 4 else "★" if guild == EVERY_GUILD else "·"
    return join(hexagon(radius, at, fill=color, stroke="#ffffff"), label(letter, radius * 1.1, at, ink_on(color)))


@remembered
def guild_icon(game: FlotillaGame, guild: int) -> Markup:
    return icon(11, emblem(game, guild, 11), name=DECKS[guild].title() if 0 <= guild < 5 else "")


def _wedge(corner: int, color: str, letter: str) -> Markup:
    tip = hex_corner(RADIUS - 1, corner)
    left, right = (polar(15, 30 + 60 * corner + 180 + side, tip) for side in (-60, 60))
    shape = tag("path", d=f"M{points([tip, left])}A15,15 0 0 1 {points([right])}Z", fill=color, stroke="#ffffff")
    return join(shape, label(letter, 8, hex_corner(RADIUS - 9, corner), ink_on(color)))


def _sinkside(game: FlotillaGame, number: int, turn: int) -> list[Any]:
    tile = game.tiles[number]
    water = WATERS[tile.depth]
    return [
        hexagon(RADIUS - 1, fill=water),
        (_wedge(c, COLORS[WEDGES[w]], WEDGES[w][0].upper()) for c, w in enumerate(tile.wedges[turn]) if w != NONE),
        (
            stroke(f"M-14,{12 + 7 * n}q3.5,-4 7,0t7,0t7,0t7,0", ink_on(water), 1.6, opacity=0.6)
            for n in range(tile.depth + 1)
        ),
        tile.sites[SINKSIDE] and group((12, -12), _ISLAND),
        barrel(game, tile.resource, 11, (-12 if tile.sites[SINKSIDE] else 0, -11)),
    ]


def _skyside(game: FlotillaGame, number: int, turn: int) -> list[Any]:
    tile = game.tiles[number]
    color = guild_color(game, tile.district)
    planks = "".join(
        f"M0,0L{points([hex_edge(RADIUS - 1, edge)])}" for edge in range(6) if tile.decks[turn] >> edge & 1
    )
    roof = tag("path", d="M-9,8V-3L0,-11L9,-3V8Z", fill=PAPER, stroke=INK, stroke_width=1.5)
    return [
        hexagon(RADIUS - 1, fill="#c6e4ee"),
        tag("path", d=planks, stroke="#8d6b43", stroke_width=24),
        tag("path", d=planks, stroke=color, stroke_width=17),
        circle(19, fill=color, stroke="#8d6b43", stroke_width=2),
        (_wedge(corner, "#12403a", "»") for corner in range(6) if tile.sonars[turn] >> corner & 1),
        tile.building and roof,
        label(
            GUILDS[tile.district][0].upper(),
            11 if tile.building else 17,
            (0, tile.building),
            INK if tile.building else ink_on(color),
        ),
        tile.sites[1] and box(14, 14, (14, -14), rx=2, fill="#ecd9a0", stroke=INK, stroke_dasharray="3 2"),
    ]


@remembered
def tile_art(game: FlotillaGame, number: int, turn: int, side: int) -> Markup:
    return join(_sinkside(game, number, turn) if side == SINKSIDE else _skyside(game, number, turn))


def tile_text(game: FlotillaGame, number: int, side: int) -> str:
    tile = game.tiles[number]
    site = ", a construction site" * tile.sites[side]
    if side == SINKSIDE:
        return f"{DEPTHS[tile.depth].title()} water, {game.resources[tile.resource]}{site}"
    cost = listing(f"{n} {name}" for n, name in zip(tile.cost, game.resources, strict=True) if n) or "nothing"
    return f"{GUILDS[tile.district].title()} district{', a building' * tile.building}{site}; costs {cost}"


@remembered
def tile_icon(game: FlotillaGame, number: int, turn: int, side: int, class_: str = "closeup") -> Markup:
    return icon(RADIUS, tile_art(game, number, turn, side), name=tile_text(game, number, side), class_=class_)


def tile_cost(game: FlotillaGame, number: int) -> Markup:
    return join(barrel_icon(game, guild) for guild, n in enumerate(game.tiles[number].cost) for _ in range(n))


def outpost(seat: int) -> Markup:
    return group(
        (13, -15), tag("path", d="M-7,9L-4,-9H4L7,9Z", fill=seat_color(seat), stroke="#ffffff", stroke_width=2)
    )


def skiff(game: FlotillaGame, seat: int, number: int, cargo: list[int], lit: bool) -> Markup:
    hull = tag(
        "path",
        d="M-22,-5H24L15,10H-18Z",
        fill=seat_color(seat),
        stroke="#ffd43b" if lit else "#ffffff",
        stroke_width=3.5 if lit else 1.5,
    )
    aboard = [guild for guild, n in enumerate(cargo) for _ in range(n)]
    barrels = (barrel(game, guild, 5.5, (10.5 * n - 15, -10)) for n, guild in enumerate(aboard))
    return join(barrels, hull, label(f"{seat + 1}{chr(97 + number)}", 11, (0, 3), "#ffffff"))
