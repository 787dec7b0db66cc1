"""The forecast of a company's cash, and warnings before costly choices."""

from driftboard.drawing.markup import NOTHING, Markup
from driftboard.drawing.widgets import count, figure, note
from driftboard.games.age_of_steam.rules import money, runs
from driftboard.games.age_of_steam.rules.hex_state import HexState
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import BID, BUILDING, DONE, DRAWING, DROP, ISSUING, MOVING


def dollars(amount: int) -> str:
    return f"${amount}" if amount >= 0 else f"−${-amount}"


def forecast(state: SteamState, seat: int) -> Markup:
    terms = f"${state.cash[seat]} cash + ${state.income[seat]} income − ${money.expenses(state, seat)} costs"
    return figure("forecast", dollars(money.balance(state, seat)), f"The cash left after the next payday: {terms}.")


def shortfall(state: SteamState, seat: int) -> Markup:
    if money.balance(state, seat) >= 0:
        return NOTHING
    income = money.income_after_expenses(state, seat)
    return note(
        "Unless it earns more, " + ("it goes bankrupt." if income < 0 else f"income falls to {income}."), warn=True
    )


def warning(state: SteamState, *actions: int) -> str:
    """What to ask before these actions are played, if anything."""
    seat = state.to_move
    after = state.clone()
    lost = 0
    if BID < actions[0] < DROP:
        after.cash[seat] -= actions[0] - BID  # the most that it can cost
    else:
        for action in actions:
            lost = _sections_at_risk(after) if action == DONE else 0
            after.play(action)
        if after.to_move == seat and after.legal_actions() == [DONE]:
            lost = _sections_at_risk(after)
    texts = [f"You will lose {count(lost, 'unfinished section')} that you have not extended."] if lost else []
    short = -money.income_after_expenses(after, seat)
    if seat not in after.order:
        texts.append("This makes you bankrupt.")
    elif short > 0 and after.phase < DRAWING and after.to_move >= 0:
        if state.phase in (ISSUING, MOVING) or short > -money.income_after_expenses(state, seat):
            texts.append(
                f"After this you go bankrupt unless deliveries raise your income by {(short + 1) // 2} this round."
            )
    return " ".join(texts)


def _sections_at_risk(state: SteamState) -> int:
    return len(runs.neglected_ends(state)) if isinstance(state, HexState) and state.phase == BUILDING else 0
