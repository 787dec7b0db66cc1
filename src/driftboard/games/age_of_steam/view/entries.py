"""Entering cubes and growth dice at a real table."""

import functools

from driftboard.drawing.entries import Outcome, key, keypad
from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.scene import Look, offer
from driftboard.drawing.shapes import GLOW, frame_around
from driftboard.drawing.steps import Decision, Entry
from driftboard.drawing.widgets import ordinal, seat_icon, who
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.rules.events import CubeDrawn, GoodsGrew, NothingGrew
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import COLORS, NONE
from driftboard.games.age_of_steam.view import goods, pieces
from driftboard.games.age_of_steam.view.drawing import Drawing

_SURROUNDINGS = 170  # of a stop, shown with it on a small screen


def at_stop(drawing: Drawing, stop: int, prompt: str, keys: Markup) -> Decision:
    """An entry for something that goes on this stop."""
    return Decision(prompt, keys, drawing.spotlight(stop, GLOW), frame_around([drawing.places[stop]], _SURROUNDINGS))


def _cube(state: SteamState, action: int) -> Outcome:
    color = state.tables.cube.color(action)
    return Outcome(COLORS[color], pieces.cube_icon(color))


def _cube_keys(state: SteamState) -> Markup:
    cube = state.tables.cube
    keys = [
        key(offer(state, action), _cube(state, action), f"{state.bag[cube.color(action)]} left")
        for action in cube.every()
    ]
    return keypad("cube", keys, len(keys))


def _next_cube(state: SteamState) -> CubeDrawn:
    """Whose it is and where it goes, which its color does not change."""
    return of_kind(CubeDrawn, foresee(state, state.legal_actions()[0]))[0]


def _display(state: SteamState, marked: int = NONE) -> Markup:
    return tag("div", goods.display(state, marked=marked), class_="beside-keys")


def _setup(drawing: Drawing, state: SteamState, look: Look) -> Decision:
    tables, drawn = state.tables, _next_cube(state)
    total = min(tables.display_size + len(tables.starting_goods), sum(tables.cubes))
    number = f"Cube {state.progress + 1} of {total}"
    if drawn.space != NONE:
        column, row = goods.space_name(tables, drawn.space)
        prompt = f"{number}: goods display, column {column}, row {row}."
        return Decision(prompt, [_cube_keys(state), _display(state, drawn.space)])
    stop = tables.stops[drawn.stop]
    which = f", {len(state.cubes_at(drawn.stop)) + 1} of {stop.goods}" * (stop.goods > 1)
    return at_stop(drawing, drawn.stop, f"{number}: on {stop.name}{which}.", _cube_keys(state))


def _seat(state: SteamState, action: int) -> Outcome:
    seat = state.tables.first_order.seat(action)
    return Outcome(who(seat), seat_icon(seat))


def _first_order(state: SteamState, look: Look) -> Decision:
    keys = [key(offer(state, action), _seat(state, action)) for action in state.tables.first_order.every()]
    place = ordinal(len(state.order) - len(state.queue) + 1)
    return Decision(f"Draw the first turn order by lot. Who goes {place}?", keypad("order", keys, min(len(keys), 3)))


def _production(state: SteamState, look: Look) -> Decision:
    number = f"cube {len(state.drawn) + 1} of {state.tables.cubes_produced}"
    prompt = f"Production: draw {number} from the bag for {who(_next_cube(state).seat)}, and keep it aside."
    return Decision(prompt, _cube_keys(state))


def _grown(state: SteamState, action: int) -> GoodsGrew | NothingGrew:
    return next(event for event in foresee(state, action) if isinstance(event, GoodsGrew | NothingGrew))


def _die(state: SteamState, action: int) -> Outcome:
    column = _grown(state, action).column
    return Outcome(column.replace("-", " "), pieces.die_icon(column))


def _growth(state: SteamState, look: Look) -> Decision:
    tables, actions = state.tables, state.tables.die.every()
    shade, _ = _grown(state, actions[0]).column.split("-")
    keys = [key(offer(state, action), _die(state, action)) for action in actions]
    before, dice = (0, tables.light_dice) if shade == "light" else (tables.light_dice, tables.dark_dice)
    prompt = (
        f"Growth: {shade} die {state.progress - before + 1} of {dice}. The cubes to move follow after the last die."
    )
    return Decision(prompt, [keypad("growth", keys, len(keys)), _display(state)])


def common_entries(drawing: Drawing) -> dict[str, Entry]:
    return {
        "setup": Entry(functools.partial(_setup, drawing), _cube),
        "order": Entry(_first_order, _seat),
        "draw": Entry(_production, _cube),
        "growth": Entry(_growth, _die),
    }
