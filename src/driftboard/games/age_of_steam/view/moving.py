"""The controls for moving goods: choose a stop, and then one of its deliveries."""

from typing import Any

from driftboard.drawing.markup import Markup
from driftboard.drawing.scene import Look, button, ghost, picks, previews
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import seat_icon
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.rules.events import LocomotiveImproved
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.build import MOVE_TURNS
from driftboard.games.age_of_steam.rules.words import COLORS
from driftboard.games.age_of_steam.view import deliveries, lights
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.warnings import choice


def _upgrade_button(state: SteamState, look: Look) -> Markup:
    action = state.tables.upgrade.action
    improved = of_kind(LocomotiveImproved, foresee(state, action)) if state.is_legal(action) else []
    level = f"to level {improved[0].level}" if improved else None
    return button(choice(state, look, action), "Improve locomotive", sub=level, class_="compact")


def _pick_of(stop: int | None) -> str:
    return "" if stop is None else str(stop)


def decide(drawing: Drawing, state: SteamState, look: Look) -> Decision:
    seat = state.to_move
    every = deliveries.possible(state, seat, state.locomotives[seat])
    chosen = next((way.start for way in every if look.pick == _pick_of(way.start)), None)
    ways = deliveries.listed(every, chosen)
    overlay: list[Any] = [ghost(f"way-{n}", drawing.trail(way)) for n, way in enumerate(ways)]
    overlay.append(deliveries.origins(drawing, every, chosen, _pick_of))
    controls = []
    for n, way in enumerate(ways):
        does = choice(state, look, *way.actions(state)) | previews(deliveries.in_words(state, way), f"way-{n}")
        controls.append(
            deliveries.way_button(state, way, does, chosen is None and n >= deliveries.SUGGESTED_ON_A_PHONE)
        )
    if chosen is not None:
        prompt = f"Choose a delivery from {drawing.stops[chosen].name}."
        back = button(picks(""), "Back", class_="compact")
        return Decision(prompt, [back, controls], overlay, deliveries.focus(drawing, ways))
    prompt = f"Move {MOVE_TURNS + 1 - state.queue.count(seat)} of {MOVE_TURNS}. "
    if ways:
        prompt += "Choose a marked stop, or one of the best deliveries."
    elif every:
        prompt += "No delivery earns you income. To make one anyway, choose a marked stop."
    else:
        prompt += "No cube can be delivered."
    skip = button(choice(state, look, state.tables.skip.action), "Skip", class_="compact")
    return Decision(prompt, [controls, _upgrade_button(state, look), skip], overlay, deliveries.focus(drawing, every))


def go_on(drawing: Drawing, state: SteamState, look: Look) -> Decision:
    """A delivery that a record or a program left half done."""
    via, controls, overlay = state.tables.via, [], []
    for action in state.legal_actions():
        stop, owner = via.stop(action), via.owner(action)
        name, shown = drawing.stops[stop].name, f"via-{stop}"
        does = choice(state, look, action)
        controls.append(button(does | previews(f"The cube goes on to {name}.", shown), seat_icon(owner), f" {name}"))
        overlay.append(ghost(shown, lights.chosen(drawing.places[stop])))
    return Decision(f"Choose the next stop for the {COLORS[state.cargo]} cube.", controls, overlay)
