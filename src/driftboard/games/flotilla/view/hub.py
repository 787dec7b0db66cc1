"""The hub in the middle of the sea. It shows the point supply, and each guild's dial and price."""

import math

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import GLOW, PAPER, Point, box, circle, group, hexagon, label, polar, stroke
from driftboard.games.flotilla.rules import market
from driftboard.games.flotilla.rules.game import FlotillaGame
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import GUILDS
from driftboard.games.flotilla.view import pieces
from driftboard.games.flotilla.view.pieces import RADIUS, center

TIMBER = "#2f2417"
PLANKS = "M-30,-19H30M-40,0H40M-30,19H30"
GAUGE = 54


def rafts(game: FlotillaGame) -> Markup:
    radius = game.box["sea"]["hub_radius"]
    raft = join(hexagon(RADIUS - 1, fill="#7d6446", stroke="#54412b", stroke_width=2), stroke(PLANKS, "#66503a", 2))
    return join(
        group(center(game, here), tag("g", raft, transform=f"rotate({60 * (here % 3)})"))
        for here in range(game.grid.size)
        if game.grid.distance(game.middle, here) <= radius
    )


def _supply(state: FlotillaState) -> Markup:
    around = 2 * math.pi * GAUGE
    left = f"{around * state.supply / state.rules.points:.0f} {around:.0f}"
    return tag(
        "g",
        circle(GAUGE + 9, fill=TIMBER),
        circle(GAUGE, fill="none", stroke=GLOW, stroke_width=8, stroke_dasharray=left, transform="rotate(-90)"),
        label(state.supply, 34, (0, -8), PAPER),
        label("points left", 15, (0, 20), PAPER, font_weight=400),
        data_tip="The point supply. When it is empty, the round is finished and one more is played.",
    )


def _stall(state: FlotillaState, guild: int, at: Point) -> Markup:
    game, dial, price = state.rules, state.dials[guild], market.price(state, guild)
    return group(
        at,
        box(76, 68, rx=12, fill=TIMBER),
        pieces.emblem(game, guild, 14, (-18, -16)),
        label(f"×{dial}", 19, (16, -16), PAPER),
        pieces.barrel(game, guild, 12, (-18, 16)),
        label(f"${price}", 19, (16, 16), PAPER),
        data_tip=f"The {GUILDS[guild].title()}' dial is at {dial}, and {game.resources[guild]} trades at ${price}",
    )


def signs(state: FlotillaState) -> Markup:
    game = state.rules
    stalls = (_stall(state, guild, polar(112, 90 * guild - 45)) for guild in range(4))
    size = (game.box["sea"]["hub_radius"] + 0.5) / 2.5
    return group(center(game, game.middle), tag("g", _supply(state), stalls, transform=f"scale({size:.2f})"))
