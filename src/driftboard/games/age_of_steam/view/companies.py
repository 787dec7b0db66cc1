"""A company's card."""

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Holdings
from driftboard.drawing.widgets import count, explained, figure, listing, note, row
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.moves import MOST_SEATS
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view import actions
from driftboard.games.age_of_steam.view.symbols import symbol
from driftboard.games.age_of_steam.view.warnings import forecast


@remembered
def _pictured(picture: str, name: str, value: int | str, tip: str) -> Markup:
    return explained(tip, tag("b", symbol(picture), value), tag("small", name), class_="figure")


def _cash_tip(tables: Tables) -> str:
    worth = f"Each ${tables.cash_for_a_point} scores a point." if tables.cash_for_a_point else "It scores nothing."
    return f"Cash pays for bids, track and costs. {worth}"


def _shares_tip(tables: Tables) -> str:
    costs = [f"${tables.share_expense} every round"] * bool(tables.share_expense)
    costs += [f"{count(tables.points_per_share, 'point')} at the end"] * bool(tables.points_per_share)
    return f"Each costs {listing(costs) or 'nothing'}. The limit is {tables.most_shares}."


def _locomotive_tip(tables: Tables) -> str:
    worth = f" Each level scores {count(tables.points_per_level, 'point')}." * bool(tables.points_per_level)
    return f"Locomotive level: how far a cube can travel.{worth}"


def company(state: SteamState, seat: int) -> Holdings:
    if seat not in state.order:
        return Holdings(note("Bankrupt, and out of the game.", warn=True), brief=join("Bankrupt"))
    cut, tables = money.reduction(state, state.income[seat]), state.tables
    outlook, shortfall = forecast(state, seat) if state.to_move >= 0 else (None, None)
    falls = f" At this level it then falls by {cut}." * bool(cut)
    figures: list[tuple[str, str, int | str, str]] = [
        ("cash", "cash", f"${state.cash[seat]}", _cash_tip(tables)),
        ("income", "income", state.income[seat], f"Paid each round.{falls}"),
        ("shares", "shares", state.shares[seat], _shares_tip(tables)),
        ("locomotive", "loco", state.locomotives[seat], _locomotive_tip(tables)),
    ]
    style = "figures company" + " in-debt" * bool(shortfall)
    tight = " tight" * (tables.players > MOST_SEATS)  # or the last seats would be out of sight
    card = row((_pictured(*parts) for parts in figures), outlook, class_=style + tight)
    brief = row((figure(name, value, tip) for _, name, value, tip in figures), outlook, class_=style)
    role = state.roles[seat]
    action, use = (tables.roles[role], actions.use(tables, role)) if role != NONE else ("", "none yet")
    place = f"#{state.order.index(seat) + 1} "
    title = explained(
        f"Place in the turn order, and action: {use}.", place, action and [symbol(action), " ", actions.title(action)]
    )
    return Holdings(join(card, shortfall), title, brief)
