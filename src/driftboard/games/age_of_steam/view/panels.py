"""The panels beside the board."""

from typing import Any

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Panel
from driftboard.drawing.widgets import explained, listing, note, row, seat_icon, table, who
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import BIDDING, COLORS, NONE, URBANIZATION
from driftboard.games.age_of_steam.view import actions, goods, pieces
from driftboard.games.age_of_steam.view.symbols import symbol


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
def _action(tables: Tables, role: int, holder: int, number: int) -> Markup:
    """`number` is the round's."""
    name, rounds = tables.roles[role], tables.role_rounds[role]
    side: Any = holder != NONE and seat_icon(holder)
    if number not in rounds:
        side = tag("small", next((f"rd {later}" for later in rounds if later > number), "over"))
    style = "chip" if number in rounds else "chip resting"
    tip = actions.explanation(tables, role)
    return explained(tip, symbol(name), tag("span", actions.title(name)), side, class_=style)


def _actions(state: SteamState) -> Markup:
    tables, left_out = state.tables, actions.left_out(state.tables)
    chips = (_action(tables, role, state.holder(role), state.round) for role in actions.in_play(tables))
    return join(tag("div", chips, class_="roles"), left_out and note(f"Not in this game: {listing(left_out)}."))


def _goods(state: SteamState) -> Markup:
    tables = state.tables
    spare = state.spare_letters() if tables.role_rounds[URBANIZATION] else []
    waiting = [pieces.city_icon(tables.letter_colors[letter], letter) for letter in spare]
    bonuses = [
        explained(
            f"Whoever delivers a {COLORS[color]} cube gains {bonus} more income.",
            pieces.cube_icon(color),
            f" +{bonus}",
            class_="amount",
        )
        for color, bonus in enumerate(tables.color_bonuses)
        if bonus
    ]
    return join(
        goods.display(state),
        waiting and row(tag("small", "New cities"), waiting, class_="new-cities"),
        bonuses and row(tag("small", "Delivery bonus"), bonuses),
    )


def panels(state: SteamState) -> list[Panel]:
    """Those that every map has."""
    shown = [Panel("Auction", _auction(state))] if state.phase == BIDDING else []
    return [*shown, Panel("Goods", _goods(state)), Panel("Actions", _actions(state))]
