"""The figures beside the board."""

from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Holdings, Panel, plays, target
from driftboard.drawing.shapes import GLOW, INK, PAPER, box, group, svg
from driftboard.drawing.widgets import explained, figure, note, row, seat_icon, table, who
from driftboard.games.age_of_steam.rules import auction, goods, money
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import BIDDING, COLORS, COLUMNS, NONE, PLACE
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.warnings import forecast, shortfall

ROLE_TEXTS = [
    ("First move", "deliver before the others"),
    ("First build", "build before the others"),
    ("Engineer", "build more in your turn"),
    ("Locomotive", "gain a level at once"),
    ("Urbanization", "place a new city"),
    ("Production", "add cubes to the display"),
    ("Turn order", "pass once in the next auction"),
]
STEP = 26


def company(state: SteamState, seat: int) -> Holdings:
    if seat not in state.order:
        return Holdings(note("Bankrupt, and out of the game.", warn=True))
    cut, most = money.reduction(state, state.income[seat]), state.rules.most_shares
    action, use = ROLE_TEXTS[state.roles[seat]] if state.roles[seat] != NONE else ("", "none yet")
    figures = row(
        figure("cash", f"${state.cash[seat]}", "Cash pays for bids, track and costs. It scores nothing."),
        figure("income", state.income[seat], f"Paid each round. At this level it then falls by {cut}."),
        figure("shares", state.shares[seat], f"Each costs money every round, and points. The limit is {most}."),
        figure("loco", state.locomotives[seat], "Locomotive level: how far a cube can travel."),
        state.to_move >= 0 and forecast(state, seat),
        class_="figures",
    )
    place = explained(f"Place in the turn order, and action: {use}.", f"#{state.order.index(seat) + 1} {action}")
    return Holdings(join(figures, state.to_move >= 0 and shortfall(state, seat)), place)


def display(state: SteamState, held: int = NONE) -> Markup:
    """Lettered columns hang under the numbered ones that feed them. With a `held` cube, empty spaces take it."""
    rules = state.rules
    art: list[Any] = [box(12 * STEP + 8, 7 * STEP + 8, (5.5 * STEP, 3 * STEP), rx=8, fill=PAPER)]
    for column, name in enumerate(COLUMNS):
        x, top = (column, 0) if column < 12 else (rules.letter_under.index(column - 12), 4)
        stop = goods.fed_stop(state, column)
        feeds = f"Column {name} feeds {rules.stops[stop].name if stop != NONE else 'no city yet'}"
        tint = state.colors[stop] if stop != NONE else rules.letter_colors[column - 12] if column >= 12 else NONE
        plate = box(
            23,
            23,
            (x * STEP, top * STEP),
            rx=5,
            fill=pieces.paint(tint) if tint != NONE else PAPER,
            opacity=1 if stop != NONE else 0.35,
        )
        art.append(tag("g", plate, pieces.column_mark(name, (x * STEP, top * STEP)), data_tip=feeds))
        for n, space in enumerate(range(rules.column_starts[column], rules.column_starts[column + 1]), 1):
            at, cube = (x * STEP, (top + n) * STEP), state.display[space]
            if cube != NONE:
                art.append(group(at, pieces.cube(cube), data_tip=f"A {COLORS[cube]} cube. {feeds}"))
            elif held != NONE:
                does = target(f"Row {n}. {feeds}", plays(state, PLACE + space * 5 + held))
                art.append(box(22, 22, at, rx=4, fill=GLOW, stroke=INK, **does))
            else:
                art.append(box(17, 17, at, rx=3, fill="none", stroke="#b9b2a3"))
    frame = (-STEP / 2 - 4, -STEP / 2 - 4, 12 * STEP + 8, 7 * STEP + 8)
    return svg(frame, art, class_="chart", role="group", aria_label="Goods display")


def _auction(state: SteamState) -> Markup:
    rows = []
    for seat in state.queue + state.dropped[::-1]:
        out = seat in state.dropped
        place = len(state.order) - 1 - state.dropped.index(seat) if out else len(state.queue) - 1
        bid = state.bids[seat]
        winning = "–" if out else f"${auction.price(state, bid, 0)}"
        rows.append(
            [
                join(seat_icon(seat), " ", who(seat)),
                f"${bid}",
                winning,
                f"${auction.price(state, bid, place)}" + " (out)" * out,
            ]
        )
    return table(["Bidder", "Bid", "If first", "On dropping"], rows)


def panels(state: SteamState, stock: Markup) -> list[Panel]:
    waiting = [
        pieces.city_icon(color, n) for n, color in enumerate(state.rules.letter_colors) if state.new_cities[n] == NONE
    ]
    actions = [
        explained(f"Lets you {text}.", holder != NONE and [seat_icon(holder), " "], name, class_="chip")
        for role, (name, text) in enumerate(ROLE_TEXTS)
        for holder in [state.holder(role)]
    ]
    shown = [Panel("Auction", _auction(state))] if state.phase == BIDDING else []
    shown.append(Panel("Goods", join(display(state), row(tag("small", "New cities"), waiting))))
    shown.append(Panel("Actions", row(actions)))
    return shown + ([Panel("Tiles", stock)] if stock else [])
