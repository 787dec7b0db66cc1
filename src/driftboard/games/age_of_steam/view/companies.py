"""A company's card."""

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Holdings
from driftboard.drawing.widgets import explained, figure, note, row
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import NONE, ROLES
from driftboard.games.age_of_steam.view.panels import ROLE_TEXTS
from driftboard.games.age_of_steam.view.symbols import symbol
from driftboard.games.age_of_steam.view.warnings import forecast


@remembered
def _pictured(picture: str, name: str, value: int | str, tip: str) -> Markup:
    return explained(tip, tag("b", symbol(picture), value), tag("small", name), class_="figure")


def company(state: SteamState, seat: int) -> Holdings:
    if seat not in state.order:
        return Holdings(note("Bankrupt, and out of the game.", warn=True), brief=join("Bankrupt"))
    cut, most = money.reduction(state, state.income[seat]), state.tables.most_shares
    outlook, shortfall = forecast(state, seat) if state.to_move >= 0 else (None, None)
    falls = f" At this level it then falls by {cut}." * bool(cut)
    figures: list[tuple[str, str, int | str, str]] = [
        ("cash", "cash", f"${state.cash[seat]}", "Cash pays for bids, track and costs. It scores nothing."),
        ("income", "income", state.income[seat], f"Paid each round.{falls}"),
        ("shares", "shares", state.shares[seat], f"Each costs money every round, and points. The limit is {most}."),
        ("locomotive", "loco", state.locomotives[seat], "Locomotive level: how far a cube can travel."),
    ]
    style = "figures company" + " in-debt" * bool(shortfall)
    card = row((_pictured(*parts) for parts in figures), outlook, class_=style)
    brief = row((figure(name, value, tip) for _, name, value, tip in figures), outlook, class_=style)
    role = state.roles[seat]
    action, use = ROLE_TEXTS[role] if role != NONE else ("", "none yet")
    place = f"#{state.order.index(seat) + 1} "
    title = explained(
        f"Place in the turn order, and action: {use}.", place, action and [symbol(ROLES[role]), " ", action]
    )
    return Holdings(join(card, shortfall), title, brief)
