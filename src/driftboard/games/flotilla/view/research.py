"""FL34: picking research events, and the dice that they take."""

from typing import Any

from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.scene import Look, barred, button, leads_to, picks, previews
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import count, explained
from driftboard.games.flotilla.planning import cheapest_first
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps import spend
from driftboard.games.flotilla.rules.tray import Tray
from driftboard.games.flotilla.rules.words import BREAKTHROUGH, GUILDS, NONE, RESEARCH_EVENTS
from driftboard.games.flotilla.view import cards, dice
from driftboard.games.flotilla.view.art.emblems import guild_icon
from driftboard.games.flotilla.view.art.symbols import symbol_icon
from driftboard.games.flotilla.view.cautions import gesture
from driftboard.games.flotilla.view.wording import effect_figure, effects_text, face_name


def _name(event: int) -> str:
    return "Raise a dial" if event == BREAKTHROUGH else f"{GUILDS[event].title()}' bonuses"


def _gives(state: FlotillaState, event: int) -> str:
    if event == BREAKTHROUGH:
        return _name(event)
    return f"{_name(event)}: {effects_text(state.tables, spend.rewards(state, event))}"


def _pay(state: FlotillaState, tray: Tray) -> int:
    return spend.coins_on(state.tables, tray, tray.left) * state.task.coin


def _picture(state: FlotillaState, die: int) -> Markup:
    return dice.die(state.tables, spend.face_of(state.tables, state.task.tray, die).text, NONE)


def _face(state: FlotillaState, die: int) -> str:
    name = face_name(spend.face_of(state.tables, state.task.tray, die).text)
    return name[:1].upper() + name[1:]


def _actions(state: FlotillaState, tray: Tray, chosen: list[int]) -> list[int]:
    """The moves that spend these dice on the tray's event. The rules take the last ones themselves, if they can."""
    tables = state.tables
    actions: list[int] = [tables.event.action(tray.event)] if state.task.tray.event == NONE else []
    for die in chosen:
        if spend.pick_matters(tables, tray):
            actions.append(tables.spend.action(die))
            tray = tray.picking([die])
    return actions


def _cheapest(state: FlotillaState, tray: Tray) -> list[int]:
    return cheapest_first(state.tables, tray)[: spend.dice_lacking(state.tables, tray)]


def _pick(event: int, chosen: list[int]) -> str:
    return f"event:{event}:{' '.join(map(str, chosen))}"


def _label(state: FlotillaState, event: int) -> list[Any]:
    if event == BREAKTHROUGH:
        return [symbol_icon("dial"), f" {_name(event)}"]
    return [guild_icon(state.tables, event), f" {GUILDS[event].title()}"]


def _closed_event(state: FlotillaState, event: int) -> Markup:
    tables, tray = state.tables, state.task.tray
    needed, fitting = spend.dice_needed(tables, event), len(spend.fitting(tables, tray, event))
    sign = symbol_icon("breakthrough") if event == BREAKTHROUGH else guild_icon(tables, event)
    is_done = event != BREAKTHROUGH and event in tray.taken
    sub = "done" if is_done else [f"needs {needed} ", sign, f", has {fitting}"]
    return button(barred(spend.obstacle(tables, tray, event)), _label(state, event), sub=sub)


def _event(state: FlotillaState, look: Look, event: int) -> Markup:
    if spend.obstacle(state.tables, state.task.tray, event):
        return _closed_event(state, event)
    tables, tray = state.tables, state.task.tray.choosing(event)
    chosen = _cheapest(state, tray)
    does: dict[str, Any] = picks(_pick(event, chosen)) | leads_to(state, tables.event.action(event))
    if not spend.pick_matters(tables, tray):
        spent = f"It takes {count(len(chosen), 'die', 'dice')}, and leaves ${_pay(state, tray.picking(chosen))}"
        does = gesture(state, look, *_actions(state, tray, chosen)) | previews(f"{_gives(state, event)}. {spent}.")
    if event == BREAKTHROUGH:
        return button(does, _label(state, event), sub="for everyone")
    bonuses = [[cards.effect_icon(tables, e), effect_figure(e), " "] for e in spend.rewards(state, event)]
    return button(does, _label(state, event), sub=["Bonus: ", bonuses or "none"], data_tip=f"{_gives(state, event)}.")


def _picking(state: FlotillaState, look: Look, tray: Tray) -> Decision:
    """The pick is "event:EVENT:DICE". With enough dice chosen, another takes the place of the earliest."""
    tables, lacking = state.tables, spend.dice_lacking(state.tables, tray)
    fitting = {str(die): die for die in spend.fitting(tables, tray, tray.event)}
    words = look.pick.removeprefix(_pick(tray.event, [])).split()
    chosen = [fitting[word] for word in dict.fromkeys(words) if word in fitting][-lacking:]
    if not look.pick.startswith(_pick(tray.event, [])):
        chosen = _cheapest(state, tray)

    def toggle(die: int) -> Markup:
        if str(die) not in fitting:
            return button(barred("this die does not show what the event needs"), _picture(state, die))
        after = [other for other in chosen if other != die] if die in chosen else [*chosen, die][-lacking:]
        does = picks(_pick(tray.event, after)) | {"aria_pressed": str(die in chosen).lower()}
        return button(does, _picture(state, die), data_tip=f"{_face(state, die)}.")

    short = lacking - len(chosen)
    does = barred(f"choose {short} more") if short else gesture(state, look, *_actions(state, tray, chosen))
    leaves = f"choose {short} more" if short else f"leaves ${_pay(state, tray.picking(chosen))} in coins"
    finish = [
        state.task.tray.event == NONE and button(picks(""), "Back"),
        button(does, f"Spend {count(lacking, 'die', 'dice')}", sub=leaves, class_="primary"),
    ]
    controls = [tag("div", map(toggle, tray.left), class_="tray"), tag("div", finish, class_="line")]
    return Decision(f"{_gives(state, tray.event)}. Choose the dice to spend.", controls)


def choose_event(state: FlotillaState, look: Look) -> Decision:
    tables, tray = state.tables, state.task.tray
    events = spend.open_events(tables, tray)
    for event in events:
        if look.pick.startswith(_pick(event, [])) and spend.pick_matters(tables, tray.choosing(event)):
            return _picking(state, look, tray.choosing(event))
    pay = _pay(state, tray)
    stops = gesture(state, look, tables.done.action) | previews(f"Stop, and take ${pay} for the coins left.")
    buttons = [_event(state, look, event) for event in range(len(RESEARCH_EVENTS))]
    buttons.append(button(stops, "Stop here", sub=f"+${pay} for coins"))
    left = (explained(f"{_face(state, die)}.", _picture(state, die)) for die in tray.left)
    prompt = (
        f"Spend dice on {'another' if tray.taken else 'an'} event, or stop. Each coin left pays ${state.task.coin}."
    )
    return Decision(prompt, [tag("div", left, class_="tray"), tag("div", buttons, class_="events")])


def pick_dice(state: FlotillaState, look: Look) -> Decision:
    """An event that a record or a program left half done."""
    return _picking(state, look, state.task.tray)
