"""Looking ahead, on one's turn or off it: at any company's deliveries, or at a build that is only tried."""

import re

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Look, button, picks
from driftboard.drawing.steps import Decision, StepView
from driftboard.drawing.widgets import seat_icon, who
from driftboard.games.age_of_steam.planning import builds_again
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import BUILDING, DELIVERING, MOVING, PRODUCING
from driftboard.games.age_of_steam.view import deliveries, trying
from driftboard.games.age_of_steam.view.drawing import Drawing

_DELIVERIES = re.compile(r"deliveries:(?P<seat>\d):(?P<stop>\d{0,4}):(?P<way>\d{0,4})", re.ASCII)


def _pick(seat: int, stop: int | None = None, way: int | None = None) -> str:
    """A company, one of its stops, and the delivery whose route is drawn, by its place in the list."""
    return f"deliveries:{seat}:{'' if stop is None else stop}:{'' if way is None else way}"


def _companies(state: SteamState, shown: int, is_fresh: bool) -> list[Markup]:
    """Choosing the company that is shown goes back to all its stops, unless they are shown already."""
    return [
        button(
            {} if seat == shown and is_fresh else picks(_pick(seat)),
            seat_icon(seat),
            tag("span", f" {who(seat)}'s deliveries", class_="unseen"),
            class_="compact bid",
            aria_pressed=str(seat == shown).lower(),
        )
        for seat in sorted(state.order)
    ]


def _deliveries(drawing: Drawing, state: SteamState, wish: re.Match[str]) -> Decision:
    seat = int(wish["seat"])
    level = state.locomotives[seat]
    every = deliveries.possible(state, seat, level)
    stop = next((way.start for way in every if str(way.start) == wish["stop"]), None)
    ways = deliveries.listed(every, stop)
    marked = next((n for n in range(len(ways)) if str(n) == wish["way"]), None)
    buttons = []
    for n, way in enumerate(ways):
        does = picks(_pick(seat, stop, None if n == marked else n)) | {"aria_pressed": str(n == marked).lower()}
        buttons.append(deliveries.way_button(state, way, does, stop is None and n >= deliveries.SUGGESTED_ON_A_PHONE))
    close = button(picks(""), "Close", class_="compact")
    head = tag("div", _companies(state, seat, wish[0] == _pick(seat)), close, class_="strip")
    origins = deliveries.origins(drawing, every, stop, lambda other: _pick(seat, other))
    if marked is not None:
        prompt = f"Only a look. {deliveries.in_words(state, ways[marked])}"
        route = tag("g", drawing.trail(ways[marked]), pointer_events="none")
        return Decision(prompt, [head, buttons], [route, origins], deliveries.focus(drawing, [ways[marked]]))
    if not every:
        prompt = f"{who(seat)} can deliver nothing now with a level {level} locomotive."
    elif not ways:
        prompt = f"No delivery earns {who(seat)} income at level {level}. Choose a marked stop to see the others."
    elif stop is None:
        prompt = f"{who(seat)}'s best deliveries at level {level}. Choose one, or a marked stop."
    else:
        prompt = f"{who(seat)}'s deliveries from {drawing.stops[stop].name}. Choose one to see its route."
    focus = deliveries.focus(drawing, every if stop is None else ways)
    return Decision(f"Only a look. {prompt}", [head, buttons], origins, focus)


def _may_try(state: SteamState, look: Look) -> bool:
    """Whoever is building can do the real thing, and whoever is moving goods has no room for more buttons."""
    return builds_again(state, look.seat) and not (look.acting and state.phase in (BUILDING, MOVING))


@remembered
def _aside(pick: str, name: str, tip: str | None = None) -> Markup:
    return button(picks(pick), name, class_="compact aside", data_tip=tip)


def _ways_in(state: SteamState, look: Look) -> list[Markup]:
    rivals = [seat for seat in state.queue + state.order if seat != look.seat]
    own_are_shown = look.acting and state.phase == MOVING
    first = look.seat if look.seat in state.order and not own_are_shown else rivals[0]
    name = "Rivals" if own_are_shown else "Deliveries"
    buttons = [_aside(_pick(first), name, "Look at any company's deliveries")]
    if _may_try(state, look):
        buttons.append(_aside(trying.Attempt().pick(), "Try a build"))
    return buttons


def consult(view: StepView, drawing: Drawing, state: SteamState, look: Look) -> tuple[SteamState, Decision]:
    """The position to draw on the board, and the decision or the look ahead that goes with it."""
    if state.to_move < 0 or (look.acting and state.phase in (DELIVERING, PRODUCING)):
        return state, view.decision(state, look)
    if (wish := _DELIVERIES.fullmatch(look.pick)) and int(wish["seat"]) in state.order:
        return state, _deliveries(drawing, state, wish)
    if (attempt := trying.Attempt.read(look.pick)) and _may_try(state, look):
        return trying.decide(view, drawing, state, look, attempt)
    decision = view.decision(state, look)
    if not (look.acting and look.pick):
        decision.controls = join(decision.controls, _ways_in(state, look))
    return state, decision
