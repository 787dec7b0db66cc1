"""The forecast of a company's payday, and warnings before costly choices. Both read what the rules would report."""

from driftboard.drawing.markup import NOTHING, Markup
from driftboard.drawing.widgets import count, dollars, figure, note
from driftboard.engine.events import Event, of_kind
from driftboard.engine.steps import play_and_report
from driftboard.games.age_of_steam.rules.events import (
    ExpensesPaid,
    IncomeCollected,
    IncomeLost,
    SectionLost,
    WentBankrupt,
)
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction, payday
from driftboard.games.age_of_steam.rules.words import ISSUING, MOVING


def left_after_payday(foreseen: list[Event]) -> int:
    """The cash, or below 0 the dollars that cannot be paid."""
    expenses = of_kind(ExpensesPaid, foreseen)[0]
    return expenses.left - (expenses.owed - expenses.paid)


def forecast(state: SteamState, seat: int) -> tuple[Markup, Markup]:
    """A figure for the company's card, and a note if it cannot pay."""
    foreseen, bid = payday.forecast(state, seat), auction.most_owed(state, seat)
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
    foreseen = payday.forecast(state, seat)
    ruin = of_kind(WentBankrupt, foreseen)
    return (ruin[0].lacking, -of_kind(IncomeLost, foreseen)[0].income) if ruin else (0, 0)


def _looming_bankruptcy(before: SteamState, after: SteamState, seat: int) -> str:
    lacking, depth = _income_lacking(after, seat)
    # Each share and move turn is a chance to be saved. Elsewhere, only a choice that makes it worse is questioned.
    if not lacking or (before.phase not in (ISSUING, MOVING) and depth <= _income_lacking(before, seat)[1]):
        return ""
    opening = "If you pay this bid in full," if auction.most_owed(after, seat) else "After this"
    if any(link.owner == seat for link in after.links):
        return f"{opening} you go bankrupt unless deliveries raise your income by {lacking} this round."
    need = f"unless your income rises by {lacking} this round"
    return f"{opening} you go bankrupt {need}, and you have no finished link to earn it with."


def warning(state: SteamState, *actions: int) -> str:
    """What to ask before these actions are played, if anything."""
    seat, after, done = state.to_move, state.clone(), state.tables.done.action
    events = [event for action in actions for event in play_and_report(after, action)]
    if after.to_move == seat and done not in actions and after.legal_actions() == [done]:
        events += play_and_report(after, done)  # the table would play it without asking
    texts = []
    if lost := len(of_kind(SectionLost, events, seat)):
        texts.append(f"You will lose {count(lost, 'unfinished section')} that you have not extended.")
    if of_kind(WentBankrupt, events, seat):
        texts.append("This makes you bankrupt.")
    elif not of_kind(ExpensesPaid, events):
        texts.append(_looming_bankruptcy(state, after, seat))
    return " ".join(texts).strip()
