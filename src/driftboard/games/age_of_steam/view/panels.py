"""The panels beside the board."""

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Panel
from driftboard.drawing.widgets import explained, row, seat_icon, table, who
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction
from driftboard.games.age_of_steam.rules.words import BIDDING, NONE, ROLES
from driftboard.games.age_of_steam.view import goods, pieces
from driftboard.games.age_of_steam.view.symbols import symbol

ROLE_TEXTS = [
    ("First move", "deliver before the others"),
    ("First build", "build before the others"),
    ("Engineer", "build more in your turn"),
    ("Locomotive", "gain a level at once"),
    ("Urbanization", "place a new city"),
    ("Production", "add cubes to the display"),
    ("Turn order", "pass once in the next auction"),
]


def _auction(state: SteamState) -> Markup:
    rows = []
    for seat in state.queue + state.dropped[::-1]:
        out = seat in state.dropped
        place = auction.place_on_dropping(state, seat)
        bid = state.bids[seat]
        winning = "–" if out else f"${auction.price(state, seat, 0)}"
        rows.append(
            [
                join(seat_icon(seat), " ", who(seat)),
                f"${bid}",
                winning,
                f"${auction.price(state, seat, place)}" + " (out)" * out,
            ]
        )
    return table(["Bidder", "Bid", "If first", "On dropping"], rows)


@remembered
def _action(role: int, holder: int) -> Markup:
    name, text = ROLE_TEXTS[role]
    taken = holder != NONE and seat_icon(holder)
    return explained(f"Lets you {text}.", symbol(ROLES[role]), tag("span", name), taken, class_="chip")


def panels(state: SteamState) -> list[Panel]:
    """Those that every map has."""
    waiting = [
        pieces.city_icon(color, n) for n, color in enumerate(state.tables.letter_colors) if state.new_cities[n] == NONE
    ]
    new_cities = waiting and row(tag("small", "New cities"), waiting, class_="new-cities")
    actions = tag("div", (_action(role, state.holder(role)) for role in range(len(ROLES))), class_="roles")
    shown = [Panel("Auction", _auction(state))] if state.phase == BIDDING else []
    return [*shown, Panel("Goods", join(goods.display(state), new_cities)), Panel("Actions", actions)]
