"""A build turn on hexes: pick a hex for its tiles, or a stop for the routes from it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import button, ghost, picks, plays, target
from driftboard.drawing.shapes import GLOW, INK, badge, frame_around, hexagon
from driftboard.drawing.widgets import count
from driftboard.games.age_of_steam.rules import laying, routes
from driftboard.games.age_of_steam.rules.hex_state import HexState
from driftboard.games.age_of_steam.rules.tiles import edges_of
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view import pieces, urbanizing
from driftboard.games.age_of_steam.view.board import Decision
from driftboard.games.age_of_steam.view.pieces import RADIUS
from driftboard.games.age_of_steam.view.warnings import warning

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.view.hex_board import HexBoard


def _tile(board: HexBoard, state: HexState, action: int) -> Markup:
    """The tile as it would lie."""
    here, change = state.board.lay_hex(action), state.change_for(action)
    at = board.centers[here]
    owners = [state.to_move if p in change.added else state.owner_at(here, edges_of(p)[0]) for p in change.new.pieces]
    track = (pieces.rails(pieces.piece_path(p, at), owner) for p, owner in zip(change.new.pieces, owners, strict=True))
    return join(
        hexagon(RADIUS - 2, at, fill="#fff6cf", stroke=GLOW, stroke_width=3), track, change.new.town and pieces.town(at)
    )


def _routes(board: HexBoard, state: HexState, found: dict[int, list[int]]) -> tuple[list[Markup], list[Markup]]:
    controls, overlay, ghosts = [], [], []
    for end, actions in found.items():
        price = sum(map(state.build_cost, actions))
        does = plays(state, *actions, confirm=warning(state, *actions)) | {"data_preview": f"route-{end}"}
        name, (x, y) = board.stops[end].name, board.places[end]
        tiles = count(len(actions), "tile")
        controls.append(button(does, f"To {name}", sub=f"{tiles}, ${price}"))
        outline = hexagon(RADIUS - 3, (x, y), fill=GLOW, fill_opacity=0.2, stroke=GLOW, stroke_width=6)
        overlay.append(
            tag(
                "g", outline, badge(f"${price}", 15, (x, y + 32)), **target(f"Build to {name}: {tiles}, ${price}", does)
            )
        )
        ghosts.append(ghost(f"route-{end}", (_tile(board, state, action) for action in actions)))
    return controls, overlay + ghosts


def _hex_target(board: HexBoard, state: HexState, here: int, lit: bool) -> Markup:
    name, stop = state.board.grid.names[here], state.board.stop_at[here]
    does: dict[str, Any] = picks(name)
    if lit or stop != NONE:
        does = target(f"Hex {name}" if stop == NONE else board.describe(state, stop), does)
    glow = (
        {"stroke": "#e8a600", "stroke_width": 2, "stroke_dasharray": "10 5", "fill_opacity": 0.14}
        if lit
        else {"fill_opacity": 0}
    )
    return hexagon(RADIUS - 4, board.centers[here], fill=GLOW, **glow, **does)


def decide(board: HexBoard, state: HexState, pick: str) -> Decision:
    game = state.board
    lays = state.build_actions()
    lit = {game.lay_hex(action) for action in lays} | {game.stop_hexes[stop] for stop in urbanizing.sites(state)}
    here = game.grid.numbers.get(pick, NONE)
    chosen = here in game.land
    overlay: list[Any] = [_hex_target(board, state, there, there in lit and not chosen) for there in game.land]
    if not chosen:
        prompt = f"Build with {count(laying.tiles_left(state), 'tile')} and ${state.cash[state.to_move]}. "
        prompt += "Click a city or town to draw a route from it, or a lit hex for single tiles."
        prompt += " Click a town for your new city." * bool(urbanizing.sites(state))
        return Decision(prompt, urbanizing.done(state), overlay)
    overlay.append(hexagon(RADIUS - 2, board.centers[here], fill="none", stroke=INK, stroke_width=5))
    stop = game.stop_at[here]
    controls: list[Any] = []
    found = routes.cheapest_routes(state, stop) if stop != NONE else {}
    focus = frame_around([board.centers[here], *(board.places[end] for end in found)], RADIUS * (2 if found else 5))
    if stop != NONE:
        ways, marks = _routes(board, state, found)
        controls += [urbanizing.new_cities(state, stop)] * (stop in urbanizing.sites(state)) + ways
        overlay += marks
    for action in sorted((action for action in lays if game.lay_hex(action) == here), key=state.build_cost):
        tile, price = _tile(board, state, action), f"${state.build_cost(action)}"
        does = plays(state, action, confirm=warning(state, action)) | {"data_preview": f"tile-{action}"}
        name = f"{state.notation(action)}, {price}"
        controls.append(button(does, board.closeup(state, here, tile), sub=price, class_="picture", aria_label=name))
        overlay.append(ghost(f"tile-{action}", tile))
    if controls:
        prompt = (
            f"Choose a tile for {pick}."
            if stop == NONE
            else f"{board.stops[stop].name}: click where to build to, or choose below."
        )
    elif state.city_at(here) != NONE:
        prompt = f"No stop is in reach of {board.stops[stop].name} with the tiles and cash that you have left."
    else:
        prompt = f"No tile fits on {pick}: {laying.why_no_tile(state, here)}."
    leave = tag("div", button(picks(""), "Back"), urbanizing.done(state), class_="line")
    return Decision(prompt, [controls, leave], overlay, focus)
