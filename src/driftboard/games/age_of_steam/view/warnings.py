"""The forecast of a company's payday, and warnings before costly choices. Both read what the rules would report."""

from typing import Any

from driftboard.drawing.markup import NOTHING, Markup
from driftboard.drawing.scene import Look, barred, plays
from driftboard.drawing.widgets import count, dollars, figure, listing, note, who
from driftboard.engine.events import Event, Wasted, of_kind
from driftboard.engine.steps import foresee, play_and_report
from driftboard.games.age_of_steam.planning import Finder
from driftboard.games.age_of_steam.rules.events import (
    Delivered,
    ExpensesPaid,
    IncomeCollected,
    IncomeLost,
    SectionLost,
    WentBankrupt,
)
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction, payday, production
from driftboard.games.age_of_steam.rules.words import (
    DRAWING,
    GROWING,
    ISSUING,
    MOVING,
    PRODUCING,
    PRODUCTION,
    ROLES,
    SPECIAL,
    URBANIZATION,
)

MOST_WAYS = 2000  # of delivering, that are looked at for one stop
_GIVEN_UP = "Under the strict rules, building first gives up your new city."


def left_after_payday(foreseen: list[Event]) -> int:
    """The cash, or below 0 the dollars that cannot be paid."""
    expenses = of_kind(ExpensesPaid, foreseen)[0]
    return expenses.left - (expenses.owed - expenses.paid)


def _next_payday(state: SteamState, seat: int) -> list[Event]:
    """Once a round's payday is past, the next has the next round's expenses."""
    if state.phase in (DRAWING, PRODUCING, GROWING) or (state.phase == SPECIAL and state.dropped):
        state = state.clone()
        state.round += 1
    return payday.forecast(state, seat)


def forecast(state: SteamState, seat: int) -> tuple[Markup, Markup]:
    """A figure for the company's card, and a note if it cannot pay."""
    foreseen, bid = _next_payday(state, seat), auction.most_owed(state, seat)
    income, costs = of_kind(IncomeCollected, foreseen)[0].dollars, of_kind(ExpensesPaid, foreseen)[0].owed
    terms = f"${state.cash[seat]} cash" + f" − ${bid} bid" * bool(bid) + f" + ${income} income − ${costs} expenses"
    shown = figure("forecast", dollars(left_after_payday(foreseen)), f"The cash left after the next payday: {terms}.")
    if of_kind(WentBankrupt, foreseen):
        return shown, note("As things stand, it goes bankrupt at payday.", warn=True)
    if lost := of_kind(IncomeLost, foreseen):
        return shown, note(f"As things stand, unpaid expenses cut its income to {lost[0].income}.", warn=True)
    return shown, NOTHING


def _income_lacking(state: SteamState, seat: int) -> tuple[int, int]:
    """The income that would save a company from bankruptcy, and how far below 0 it would otherwise end."""
    foreseen = _next_payday(state, seat)
    ruin = of_kind(WentBankrupt, foreseen)
    return (ruin[0].lacking, -of_kind(IncomeLost, foreseen)[0].income) if ruin else (0, 0)


def _looming_bankruptcy(before: SteamState, after: SteamState, seat: int) -> str:
    lacking, depth = _income_lacking(after, seat)
    # Each share and move turn is a chance to be saved. Elsewhere, only a choice that makes it worse is questioned.
    if not lacking or (before.phase not in (ISSUING, MOVING) and depth <= _income_lacking(before, seat)[1]):
        return ""
    opening = "If you pay this bid in full," if auction.most_owed(after, seat) else "After this"
    tables = after.tables
    has_bonuses = any(tables.color_bonuses) or any(stop.bonus for stop in tables.stops)
    if any(link.owner == seat or has_bonuses for link in after.links):
        return f"{opening} you go bankrupt unless deliveries raise your income by {lacking} this round."
    need = f"unless your income rises by {lacking} this round"
    return f"{opening} you go bankrupt {need}, and you have no finished link to earn it with."


def why_idle(state: SteamState, action: int) -> str:
    """Why choosing a role would do nothing, or ""."""
    if wasted := of_kind(Wasted, foresee(state, action), state.to_move):
        return wasted[0].reason
    is_production = state.tables.choose.role(action) == PRODUCTION
    return "the display is full" if is_production and not production.has_room(state) else ""


def _can_earn(state: SteamState) -> bool:
    """Whether some delivery would raise the mover's income."""
    seat = state.to_move
    finder, level = Finder(state, seat), state.locomotives[seat]
    ways = (finder.deliveries(stop, state.waiting_colors(stop), level, MOST_WAYS) for stop in range(len(state.colors)))
    return any(way.gain(seat) for from_stop in ways for way in from_stop)


def _in_vain(state: SteamState, first: int, events: list[Event]) -> str:
    """Why a run that begins with this action gains nothing, if the mover has a better choice."""
    tables, seat = state.tables, state.to_move
    if tables.choose.contains(first) and (reason := why_idle(state, first)):
        if not all(why_idle(state, action) for action in state.legal_actions()):
            return f"This action does nothing for you: {reason}."
    last_move = state.round == tables.rounds and state.queue.count(seat) == 1
    if tables.upgrade.contains(first) and last_move and not tables.points_per_level and _can_earn(state):
        return "This is your last move, so a better locomotive gains nothing. A delivery would raise your income."
    for delivered in of_kind(Delivered, events, seat):
        paid = listing(who(owner) for owner, gain in enumerate(delivered.incomes) if gain)
        if not delivered.incomes[seat] and (paid or _can_earn(state)):
            why = "" if any(link.owner == seat for link in delivered.links) else ": it uses no link of yours"
            return f"This delivery pays you nothing{why}." + f" It pays {paid}." * bool(paid)
    return ""


def warning(state: SteamState, *actions: int, coached: bool = False) -> str:
    """What to ask before these actions are played, if anything."""
    seat, after, done = state.to_move, state.clone(), state.tables.done.action
    events = [event for action in actions for event in play_and_report(after, action)]
    if after.to_move == seat and done not in actions and after.legal_actions() == [done]:
        events += play_and_report(after, done)  # the table would play it without asking
    texts = [_in_vain(state, actions[0], events)] if coached and actions else []
    if any(wasted.what == ROLES[URBANIZATION] for wasted in of_kind(Wasted, events, seat)):
        is_given_up = state.tables.strict and state.is_build(actions[0])
        texts.append(_GIVEN_UP if is_given_up else "You have not placed your new city.")
    if lost := len(of_kind(SectionLost, events, seat)):
        texts.append(f"You will lose {count(lost, 'unfinished section')} that you have not extended.")
    if of_kind(WentBankrupt, events, seat):
        texts.append("This makes you bankrupt.")
    elif not of_kind(ExpensesPaid, events):
        texts.append(_looming_bankruptcy(state, after, seat))
    return " ".join(filter(None, texts))


def choice(state: SteamState, look: Look, first: int, *rest: int) -> dict[str, Any]:
    """Attributes for a gesture that asks its warning first, or that says why it is barred."""
    if not state.is_legal(first):
        return barred(state.refusal(first))
    return plays(state, first, *rest, confirm=warning(state, first, *rest, coached=look.coached))
