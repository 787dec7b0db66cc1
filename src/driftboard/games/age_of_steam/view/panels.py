"""The figures beside the board."""

from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Holdings, Panel, plays, target
from driftboard.drawing.shapes import GLOW, INK, PAPER, box, group, svg
from driftboard.drawing.widgets import explained, figure, note, row, seat_icon, table, who
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction
from driftboard.games.age_of_steam.rules.words import BIDDING, COLORS, COLUMNS, FIRST_LETTERED, NONE
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.warnings import forecast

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
    cut, most = money.reduction(state, state.income[seat]), state.tables.most_shares
    action, use = ROLE_TEXTS[state.roles[seat]] if state.roles[seat] != NONE else ("", "none yet")
    outlook, shortfall = forecast(state, seat) if state.to_move >= 0 else (None, None)
    figures = row(
        figure("cash", f"${state.cash[seat]}", "Cash pays for bids, track and costs. It scores nothing."),
        figure(
            "income", state.income[seat], "Paid each round." + f" At this level it then falls by {cut}." * bool(cut)
        ),
        figure("shares", state.shares[seat], f"Each costs money every round, and points. The limit is {most}."),
        figure("loco", state.locomotives[seat], "Locomotive level: how far a cube can travel."),
        outlook,
        class_="figures",
    )
    place = explained(f"Place in the turn order, and action: {use}.", f"#{state.order.index(seat) + 1} {action}")
    return Holdings(join(figures, shortfall), place)


def display(state: SteamState, held: int = NONE) -> Markup:
    """Lettered columns hang under the numbered ones that feed them. With a `held` cube, empty spaces take it."""
    tables = state.tables
    art: list[Any] = [box(FIRST_LETTERED * STEP + 8, 7 * STEP + 8, (5.5 * STEP, 3 * STEP), rx=8, fill=PAPER)]
    for column, name in enumerate(COLUMNS):
        x, top = (column, 0) if column < FIRST_LETTERED else (tables.letter_under.index(column - FIRST_LETTERED), 4)
        stop = state.fed_stop(column)
        feeds = f"Column {name} feeds {tables.stops[stop].name if stop != NONE else 'no city yet'}"
        tint = (
            state.colors[stop]
            if stop != NONE
            else tables.letter_colors[column - FIRST_LETTERED]
            if column >= FIRST_LETTERED
            else NONE
        )
        plate = box(
            23,
            23,
            (x * STEP, top * STEP),
            rx=5,
            fill=pieces.paint(tint) if tint != NONE else PAPER,
            opacity=1 if stop != NONE else 0.35,
        )
        art.append(tag("g", plate, pieces.column_mark(name, (x * STEP, top * STEP)), data_tip=feeds))
        for n, space in enumerate(tables.column_spaces[column], 1):
            at, cube = (x * STEP, (top + n) * STEP), state.display[space]
            if cube != NONE:
                art.append(group(at, pieces.cube(cube), data_tip=f"A {COLORS[cube]} cube. {feeds}"))
            elif held != NONE:
                does = target(f"Row {n}. {feeds}", plays(state, tables.place.action(space, held)))
                art.append(box(22, 22, at, rx=4, fill=GLOW, stroke=INK, **does))
            else:
                art.append(box(17, 17, at, rx=3, fill="none", stroke="#b9b2a3"))
    frame = (-STEP / 2 - 4, -STEP / 2 - 4, FIRST_LETTERED * STEP + 8, 7 * STEP + 8)
    return svg(frame, art, class_="chart", role="group", aria_label="Goods display")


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


def panels(state: SteamState, stock: Markup) -> list[Panel]:
    waiting = [
        pieces.city_icon(color, n) for n, color in enumerate(state.tables.letter_colors) if state.new_cities[n] == NONE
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
