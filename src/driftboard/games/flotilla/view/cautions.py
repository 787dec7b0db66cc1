"""What the table asks before a move, and the gestures that carry the question."""

from typing import Any

from driftboard.drawing.scene import Look, plays
from driftboard.drawing.widgets import count, listing
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.flotilla.planning import cheapest_first
from driftboard.games.flotilla.rules import events
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps import spend
from driftboard.games.flotilla.rules.words import RESEARCH_EVENTS
from driftboard.games.flotilla.view.prospects import futility, has_better
from driftboard.games.flotilla.view.wording import spending_text


def turning(state: FlotillaState) -> str:
    foreseen = foresee(state, state.tables.turn.action)
    turned = of_kind(events.TurnedSkyside, foreseen)[0]
    barrels = sum(unloaded.changes["resources"] for unloaded in of_kind(events.Unloaded, foreseen))
    stowed = [f"{count(barrels, 'barrel')} of cargo"] * bool(barrels)
    stowed += [count(turned.tiles, "tile")] * bool(turned.tiles)
    results = [
        "your crew flip to their Skyside faces",
        f"you sell {count(turned.skiffs, 'skiff')} for ${turned.currency}",
    ]
    results += [f"your reserve takes {listing(stowed)}"] * bool(stowed)
    return f"If you turn, {listing(results)}. There is no way back."


def _deed(state: FlotillaState, action: int) -> str:
    first = foresee(state, action)[0]
    if isinstance(first, events.CardPlayed):
        return first.card
    if isinstance(first, events.CardCopied):
        return f"Copying {first.card}"
    if isinstance(first, events.Influenced):
        return f"This step on the {first.guild.title()}' ring"
    if isinstance(first, events.EventChosen):
        return f"Spending dice on {spending_text(first.event)}"
    if isinstance(first, events.ObjectiveCounted | events.OutpostBuilt):
        return f"The {first.objective}"
    return "This choice"


def _stopping_early(state: FlotillaState) -> str:
    """FL34: an event that gains something, and that the coins need not pay for."""
    tables, tray = state.tables, state.task.tray
    for event in spend.open_events(tables, tray):
        dice = cheapest_first(tables, tray.choosing(event))[: spend.dice_needed(tables, event)]
        is_free = not spend.coins_on(tables, tray, dice) * state.task.coin
        if is_free and futility(state, tables.event.action(event)) is None:
            return f"You could still spend dice on {spending_text(RESEARCH_EVENTS[event])}, and lose no money by it."
    return ""


def _in_vain(state: FlotillaState, action: int) -> str:
    if action == state.tables.done.action:
        return _stopping_early(state) if state.phase_name() == "event" else ""
    found = futility(state, action)
    may_stop = state.is_legal(state.tables.done.action)
    if found is None or not (may_stop or has_better(state, action)):
        return ""
    income = f" but its Income of ${found.income}" * bool(found.income)
    cause = f": {listing(found.causes)}" * bool(found.causes)
    luck = " Only a survivor on the dice would give you anything." * found.may_rescue
    turn = " It would only let you turn Skyside." * found.may_turn
    return f"{_deed(state, action)} would gain nothing{income}{cause}.{luck}{turn}"


def _may_be_in_vain(state: FlotillaState, action: int) -> bool:
    """Every other move is a gain in itself, a way to one, or a plain stop."""
    tables = state.tables
    kinds = (tables.play, tables.copy, tables.influence, tables.recruit, tables.wild, tables.event, tables.outpost)
    ends_research = action == tables.done.action and state.phase_name() == "event"
    return ends_research or any(moves.contains(action) for moves in kinds)


def warning(state: FlotillaState, actions: list[int], look: Look) -> str:
    tables = state.tables
    judged = [action for action in actions if look.coached and _may_be_in_vain(state, action)]
    if not judged and tables.turn.action not in actions:
        return ""
    trial, questions = state.clone(), []
    for action in actions:
        if action == tables.turn.action:
            return turning(trial)  # whatever led here was for this
        if action in judged:
            questions.append(_in_vain(trial, action))
        trial.play(action)
    return next(filter(None, questions), "")


def gesture(state: FlotillaState, look: Look, *actions: int) -> dict[str, Any]:
    return plays(state, *actions, confirm=warning(state, list(actions), look))
