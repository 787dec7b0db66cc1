"""What is seen and heard as things happen."""

from driftboard.drawing.cues import Burst, Cue, Fly, Roll, Sound, Trace
from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import line, seat_color
from driftboard.drawing.widgets import signed
from driftboard.engine.events import Event, of_kind
from driftboard.engine.steps import foresee
from driftboard.games.flotilla.rules import events
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.roll import shown_faces
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.view import dice
from driftboard.games.flotilla.view.art.emblems import good_icon
from driftboard.games.flotilla.view.art.paint import WHITE
from driftboard.games.flotilla.view.art.symbols import symbol_icon
from driftboard.games.flotilla.view.art.tiles import center

_SOUNDS: dict[type[Event], Sound] = {
    events.CardPlayed: "card",
    events.CardCopied: "card",
    events.Rallied: "card",
    events.Recruited: "card",
    events.TurnedSkyside: "whoosh",
    events.Influenced: "place",
    events.Loaded: "place",
    events.BarrelsLost: "loss",
    events.ArtifactFound: "chime",
    events.DialRaised: "chime",
    events.SonarAdvanced: "chime",
    events.EndSetOff: "whistle",
}
_WAKE = 26  # how far below the middle of a tile a skiff meets the water
_SYMBOLS = {"points": "points", "currency": "currency", "toxicity": "toxicity", "seals": "seal"}


@remembered
def _amount(picture: Markup, change: int) -> Markup:
    return join(signed(change), " ", picture, " ")


def _flight(tables: Tables, event: Event) -> Markup:
    changes = {"points": event.points} if isinstance(event, events.FinalPoints) else event.changes
    resources = event.parts.get("resources", {})
    return join(
        (_amount(symbol_icon(name), changes[key]) for key, name in _SYMBOLS.items() if key in changes),
        (_amount(good_icon(tables, tables.resources.index(name)), n) for name, n in resources.items()),
    )


def _gain_sound(event: Event) -> Sound:
    if event.changes.get("toxicity", 0) > 0:
        return "loss"
    return "coin" if "currency" in event.changes else "chime" if "points" in event.changes else ""


def of_event(tables: Tables, event: Event) -> list[Cue]:
    cues: list[Cue] = [Cue(sound=_SOUNDS[type(event)])] if type(event) in _SOUNDS else []
    at = None
    if isinstance(event, events.TilePlaced | events.TileBuilt | events.OutpostBuilt | events.Depleted) and event.hex:
        at, is_loss = center(tables, tables.grid.numbers[event.hex]), isinstance(event, events.Depleted)
        cues.append(
            Burst(at, "#8793a1" if is_loss else seat_color(event.seat), 70, sound="loss" if is_loss else "place")
        )
    elif isinstance(event, events.Unloaded):
        at = center(tables, tables.homes[event.seat])
    if flight := _flight(tables, event):
        cues.append(Fly(event.seat, flight, at, sound=_gain_sound(event)))
    return cues


def of_move(state: FlotillaState, action: int) -> list[Cue]:
    """What no one event tells: the wake from where a skiff was, and all the dice of a roll that this die completes."""
    tables = state.tables
    if tables.sail.contains(action):
        here = state.player.skiffs[tables.sail.skiff(action)]
        ends = (center(tables, here), center(tables, tables.beside(here, tables.sail.edge(action))))
        return [Trace(line((x, y + _WAKE) for x, y in ends), WHITE, 5, 0.3, sound="splash")]
    if tables.die.contains(action) and len(state.faces) + 1 == len(state.dice):
        faces = [*shown_faces(state), of_kind(events.DieRolled, foresee(state, action))[0].face]
        return [Roll(dice.dice(state, faces), dice.caption(state, state.seat), sound="dice")]
    return []
