"""Entering the board's minerals, the die and the pyramid at a real table."""

from driftboard.drawing.entries import Outcome, key, keypad
from driftboard.drawing.scene import Look, offer
from driftboard.drawing.shapes import GLOW, badge
from driftboard.drawing.steps import Decision, Entry
from driftboard.drawing.widgets import who
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.tables import FALLS, MINERALS
from driftboard.games.ice_miners.view import dice, field, marks
from driftboard.games.ice_miners.view.minerals import Minerals

_FALL_NAMES = {"up": "stands", "tip": "on tip"}


def _mineral(state: MinersState, action: int) -> Outcome:
    mineral = state.tables.lay.mineral(action)
    return Outcome(state.tables.mineral_names[mineral], Minerals(state.tables, Look()).icon(mineral))


def _lay(state: MinersState, look: Look) -> Decision:
    tables, minerals, space = state.tables, Minerals(state.tables, look), len(state.board)
    keys = [
        key(offer(state, tables.lay.action(mineral)), Outcome(name, minerals.icon(mineral)), f"{left} left")
        for mineral, (name, left) in enumerate(zip(minerals.names, state.unlaid, strict=True))
    ]
    prompt = f"Space {space + 1} of {tables.spaces}: {field.whereabouts(tables, space)}. Which mineral lies there?"
    asked = badge("?", 36, field.center(tables, space))
    return Decision(prompt, keypad("lay", keys, len(MINERALS)), marks.outline(tables, space, GLOW), pieces=asked)


def _face(state: MinersState, action: int) -> Outcome:
    pips = state.tables.die.pips(action)
    return Outcome(str(pips), dice.die_icon(pips))


def _die(state: MinersState, look: Look) -> Decision:
    keys = [key(offer(state, action), _face(state, action)) for action in state.tables.die.every()]
    prompt = f"Roll the die and the pyramid for {who(state.roller)}. What does the die show?"
    return Decision(prompt, keypad("die", keys, len(keys)))


def _fall(state: MinersState, action: int) -> Outcome:
    fall = state.tables.pyramid.fall(action)
    return Outcome(_FALL_NAMES.get(FALLS[fall], FALLS[fall]), dice.pyramid_icon(fall))


def _pyramid(state: MinersState, look: Look) -> Decision:
    keys = [key(offer(state, action), _fall(state, action)) for action in state.tables.pyramid.every()]
    prompt = f"{who(state.roller)}'s die shows {state.die}. Which way does the pyramid point?"
    return Decision(prompt, keypad("pyramid", keys, len(keys)))


ENTRIES = {"lay": Entry(_lay, _mineral), "die": Entry(_die, _face), "pyramid": Entry(_pyramid, _fall)}
