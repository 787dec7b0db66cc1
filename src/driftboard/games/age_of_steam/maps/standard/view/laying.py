"""A build turn on hexes: pick a hex for its tiles, or a stop for the routes from it."""

from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Look, button, ghost, picks, plays, target
from driftboard.drawing.shapes import GLOW, INK, badge, frame_around, hexagon
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import count
from driftboard.engine.sets import members
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.maps.standard.planning import cheapest_routes
from driftboard.games.age_of_steam.maps.standard.rules import laying
from driftboard.games.age_of_steam.maps.standard.rules.state import HexState
from driftboard.games.age_of_steam.maps.standard.view.drawing import HexDrawing
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS, piece_path, rails, town
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view import urbanizing
from driftboard.games.age_of_steam.view.warnings import warning


def _tile(drawing: HexDrawing, state: HexState, action: int) -> Markup:
    """The tile as it would lie."""
    here, change = state.board.lay.hex(action), state.change_for(action)
    at = drawing.centers[here]
    owners = [state.to_move if p in change.added else state.owner_at(here, members(p)[0]) for p in change.new.pieces]
    track = (rails(piece_path(p, at), owner) for p, owner in zip(change.new.pieces, owners, strict=True))
    return join(
        hexagon(RADIUS - 2, at, fill="#fff6cf", stroke=GLOW, stroke_width=3), track, change.new.town and town(at)
    )


def _routes(drawing: HexDrawing, state: HexState, found: dict[int, list[int]]) -> tuple[list[Markup], list[Markup]]:
    controls, overlay, ghosts = [], [], []
    for end, actions in found.items():
        price = -sum(event.changes.get("cash", 0) for event in foresee(state, *actions))
        does = plays(state, *actions, confirm=warning(state, *actions)) | {"data_preview": f"route-{end}"}
        name, (x, y) = drawing.stops[end].name, drawing.places[end]
        tiles = count(len(actions), "tile")
        controls.append(button(does, f"To {name}", sub=f"{tiles}, ${price}"))
        outline = hexagon(RADIUS - 3, (x, y), fill=GLOW, fill_opacity=0.2, stroke=GLOW, stroke_width=6)
        overlay.append(
            tag(
                "g", outline, badge(f"${price}", 15, (x, y + 32)), **target(f"Build to {name}: {tiles}, ${price}", does)
            )
        )
        ghosts.append(ghost(f"route-{end}", (_tile(drawing, state, action) for action in actions)))
    return controls, overlay + ghosts


def _hex_target(drawing: HexDrawing, state: HexState, here: int, lit: bool) -> Markup:
    name, stop = state.board.grid.names[here], state.board.stop_at[here]
    does: dict[str, Any] = picks(name)
    if lit or stop != NONE:
        does = target(f"Hex {name}" if stop == NONE else drawing.describe(state, stop), does)
    glow = (
        {"stroke": "#e8a600", "stroke_width": 2, "stroke_dasharray": "10 5", "fill_opacity": 0.14}
        if lit
        else {"fill_opacity": 0}
    )
    return hexagon(RADIUS - 4, drawing.centers[here], fill=GLOW, **glow, **does)


def _opening(state: HexState, can_lay: bool) -> str:
    tiles, cash = laying.tiles_left(state), state.cash[state.to_move]
    if can_lay:
        prompt = f"Build with {count(tiles, 'tile')} and ${cash}. "
        prompt += "Click a city or town to draw a route from it, or a lit hex for single tiles."
    else:
        prompt = f"No tile can be laid with ${cash}." if tiles else "You have laid all your tiles."
    return prompt + " Click a town for your new city." * bool(urbanizing.sites(state))


def decide(drawing: HexDrawing, state: HexState, look: Look) -> Decision:
    board, pick = state.board, look.pick
    lays = state.build_actions()
    lit = {board.lay.hex(action) for action in lays} | {board.stop_hexes[stop] for stop in urbanizing.sites(state)}
    here = board.grid.numbers.get(pick, NONE)
    chosen = here in board.land
    overlay: list[Any] = [_hex_target(drawing, state, there, there in lit and not chosen) for there in board.land]
    if not chosen:
        return Decision(_opening(state, bool(lays)), urbanizing.done(state), overlay)
    overlay.append(hexagon(RADIUS - 2, drawing.centers[here], fill="none", stroke=INK, stroke_width=5))
    stop = board.stop_at[here]
    controls: list[Any] = []
    found = cheapest_routes(state, stop) if stop != NONE else {}
    focus = frame_around([drawing.centers[here], *(drawing.places[end] for end in found)], RADIUS * (2 if found else 5))
    if stop != NONE:
        ways, marks = _routes(drawing, state, found)
        controls += [urbanizing.new_cities(state, stop)] * (stop in urbanizing.sites(state)) + ways
        overlay += marks
    for action in sorted((action for action in lays if board.lay.hex(action) == here), key=state.build_cost):
        tile, price = _tile(drawing, state, action), f"${state.build_cost(action)}"
        does = plays(state, action, confirm=warning(state, action)) | {"data_preview": f"tile-{action}"}
        name = f"{state.notation(action)}, {price}"
        controls.append(button(does, drawing.closeup(state, here, tile), sub=price, class_="picture", aria_label=name))
        overlay.append(ghost(f"tile-{action}", tile))
    if controls:
        prompt = (
            f"Choose a tile for {pick}."
            if stop == NONE
            else f"{drawing.stops[stop].name}: click where to build to, or choose below."
        )
    elif state.city_at(here) != NONE:
        prompt = f"No stop is in reach of {drawing.stops[stop].name} with the tiles and cash that you have left."
    else:
        prompt = f"No tile fits on {pick}: {laying.why_no_tile(state, here)}."
    leave = tag("div", button(picks(""), "Back"), urbanizing.done(state), class_="line")
    return Decision(prompt, [controls, leave], overlay, focus)
