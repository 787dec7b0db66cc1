"""The hub in the middle of the sea. It shows the point supply, and each guild's dial and price."""

import math

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import GLOW, PAPER, Point, box, circle, group, hexagon, label, polar, stroke
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILD_COUNT, GUILDS
from driftboard.games.flotilla.view import pieces
from driftboard.games.flotilla.view.pieces import RADIUS, center

TIMBER = "#2f2417"
PLANKS = "M-30,-19H30M-40,0H40M-30,19H30"
GAUGE = 54


def rafts(tables: Tables) -> Markup:
    radius = tables.hub_radius
    raft = join(hexagon(RADIUS - 1, fill="#7d6446", stroke="#54412b", stroke_width=2), stroke(PLANKS, "#66503a", 2))
    return join(
        group(center(tables, here), tag("g", raft, transform=f"rotate({60 * (here % 3)})"))
        for here in range(tables.grid.size)
        if tables.grid.distance(tables.middle, here) <= radius
    )


def _supply(state: FlotillaState) -> Markup:
    around = 2 * math.pi * GAUGE
    left = f"{around * state.supply / state.tables.points:.0f} {around:.0f}"
    return tag(
        "g",
        circle(GAUGE + 9, fill=TIMBER),
        circle(GAUGE, fill="none", stroke=GLOW, stroke_width=8, stroke_dasharray=left, transform="rotate(-90)"),
        label(state.supply, 34, (0, -8), PAPER),
        label("point left" if state.supply == 1 else "points left", 15, (0, 20), PAPER, font_weight=400),
        data_tip="The point supply. When it is empty, the round is finished and one more is played.",
    )


def _stall(state: FlotillaState, guild: int, at: Point) -> Markup:
    tables, dial, price = state.tables, state.dials[guild], state.price(guild)
    return group(
        at,
        box(76, 68, rx=12, fill=TIMBER),
        pieces.emblem(tables, guild, 14, (-18, -16)),
        label(f"×{dial}", 19, (16, -16), PAPER),
        pieces.barrel(tables, guild, 12, (-18, 16)),
        label(f"${price}", 19, (16, 16), PAPER),
        data_tip=f"The {GUILDS[guild].title()}' dial is at {dial}, and {tables.resources[guild]} trades at ${price}",
    )


def signs(state: FlotillaState) -> Markup:
    tables = state.tables
    stalls = (_stall(state, guild, polar(112, 90 * guild - 45)) for guild in range(GUILD_COUNT))
    size = (tables.hub_radius + 0.5) / 2.5
    return group(center(tables, tables.middle), tag("g", _supply(state), stalls, transform=f"scale({size:.2f})"))
