"""The shared sea."""

from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.shapes import (
    GLOW,
    INK,
    Frame,
    circle,
    frame_around,
    group,
    hexagon,
    seat_color,
    stroke,
    token,
)
from driftboard.drawing.widgets import amounts, who
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import NONE
from driftboard.games.flotilla.view import hub, pieces
from driftboard.games.flotilla.view.pieces import RADIUS, center

OCEAN = "#123a52"
NO_SKIFF = -2  # none is lit, but clicks pass through all of them to the tiles


def frame(state: FlotillaState, seat: int) -> Frame:
    """Around one seat's tiles, or with NONE everyone's."""
    players = state.players if seat == NONE else [state.players[seat]]
    return frame_around((center(state.tables, here) for player in players for here in player.hexes), RADIUS * 2.8)


def _tile(state: FlotillaState, here: int) -> Markup:
    tables, placed = state.tables, state.placed(here)
    side = state.players[placed.owner].side
    if placed.tile == NONE:
        art: list[Any] = [
            hexagon(RADIUS - 1, fill="#d9c6a0"),
            stroke(hub.PLANKS, "#c2ac80", 2),
            token(placed.owner, 14, (0, -18)),
        ]
        tip = f"{who(placed.owner)}'s starting tile, where skiffs drop their cargo"
    else:
        art = [pieces.tile_art(tables, placed.tile, placed.turn, side), placed.outpost and pieces.outpost(placed.owner)]
        tip = (
            f"{who(placed.owner)}'s tile: {pieces.tile_text(tables, placed.tile, side)}"
            + ". Depleted" * placed.depleted
        )
    if placed.depleted:
        art += [hexagon(RADIUS - 1, fill=INK, opacity=0.5), stroke("M-9,-19L9,-1M9,-19L-9,-1", "#ffffff", 3.5)]
    art.append(hexagon(RADIUS - 1, fill="none", stroke=seat_color(placed.owner), stroke_width=2.5))
    return group(center(tables, here), art, key=f"tile-{here}-{placed.tile}", data_tip=tip)


def skiffs(state: FlotillaState, clicks: dict[int, dict[str, Any]], lit: int = NONE) -> Markup:
    """`clicks` has attributes for some of the mover's skiffs."""
    tables = state.tables
    drawn = []
    for seat, player in enumerate(state.players):
        for number, here in enumerate(player.skiffs):
            x, y = center(tables, here)
            sharing, place = player.skiffs.count(here), player.skiffs[:number].count(here)
            at = (x + 14 * (place - (sharing - 1) / 2), y + 17 + 13 * (place - (sharing - 1) / 2))
            cargo = player.cargo(number)
            aboard = amounts(tables.by_resource(cargo)) or "no cargo"
            mine = seat == state.seat
            does = clicks.get(number) if mine else None
            quiet = {"pointer_events": "none"} if lit != NONE else {"data_tip": f"{who(seat)}'s skiff, with {aboard}"}
            art = pieces.skiff(tables, seat, number, cargo, mine and number == lit)
            hit = does and circle(24, fill=GLOW, fill_opacity=0.25, stroke=GLOW, stroke_width=3, **does)
            drawn.append(group(at, art, hit, key=f"skiff-{seat}-{number}", **quiet))
    return join(drawn)


def ground(tables: Tables) -> Markup:
    middle = center(tables, tables.middle)
    shallows = (circle(RADIUS * n, middle, fill="#4ba3c7", opacity=0.07) for n in (6, 8.5, 11.5, 15))
    return join(shallows, hub.rafts(tables))


def draw(state: FlotillaState) -> Markup:
    return join(hub.signs(state), (_tile(state, here) for player in state.players for here in player.hexes))
