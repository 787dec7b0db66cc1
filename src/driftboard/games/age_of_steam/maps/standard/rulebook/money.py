"""Passages of the stored game that are about numbers: the auction and payday."""

from driftboard.drawing.examples import Passage, Played
from driftboard.drawing.figures import Figure, named
from driftboard.drawing.markup import Markup, join
from driftboard.drawing.widgets import count, ordinal, table, who
from driftboard.games.age_of_steam.rules import events

BIDS = "bid 1, bid 3, bid 4, bid 5, drop, drop, bid 6, drop"
_PAYDAY = (events.IncomeCollected, events.ExpensesPaid, events.IncomeLost, events.IncomeReduced)


def first_auction(played: Played) -> Passage:
    """Four players, who all bid, so that every way of paying shows."""
    shares = played.earliest(events.PhaseBegan, lambda began: began.phase == "auction")
    return Passage(played, shares.stop, shares.stop).instead(BIDS)


def _share_paid(place: events.PlaceTaken) -> str:
    return "in full" if place.paid == place.bid else "half, rounded up" if place.paid else "first to drop"


def auction(played: Played) -> Figure:
    bidding = first_auction(played)
    places = sorted(bidding.all(events.PlaceTaken), key=lambda taken: taken.place)
    rows = [
        [named(f"{ordinal(taken.place)} {who(taken.seat)}"), f"${taken.bid}", f"${taken.paid}, {_share_paid(taken)}"]
        for taken in places
    ]
    winner, second = places[:2]
    return Figure(
        f"{who(winner.seat)} picks an action first. {who(second.seat)} lost the bidding and still pays "
        f"${second.paid}, so think twice before you stay in as one of the last two.",
        title="An auction for four",
        steps=bidding.lines(events.BidMade, events.Dropped),
        working=table(["New order", "Last bid", "Pays"], rows),
    )


def _accounts(payday: Passage, seat: int) -> Markup:
    """Cash and income after each event of a seat's payday."""
    own = [event for event in payday.events if isinstance(event, _PAYDAY) and event.seat == seat]
    cash = payday.after.cash[seat] - sum(event.changes.get("cash", 0) for event in own)
    income = payday.after.income[seat] - sum(event.changes.get("income", 0) for event in own)
    rows = [[join("Before payday"), f"${cash}", income]]
    for event, line in zip(own, payday.lines(*_PAYDAY, seat=seat), strict=True):
        cash += event.changes.get("cash", 0)
        income += event.changes.get("income", 0)
        rows.append([named(line.text), f"${cash}", income])
    return table(["Step", "Cash", "Income"], rows)


def payday(played: Played) -> Figure:
    move = played.earliest(events.IncomeReduced)
    reduced = move.one(events.IncomeReduced)
    return Figure(
        f"The income is collected in full, and only then reduced. Those {reduced.lost} are gone for good: "
        f"they would have been worth {count(reduced.points, 'point')} at the end.",
        title="Payday, with income reduction",
        working=_accounts(move, reduced.seat),
    )


def short_payday(played: Played) -> Passage:
    return played.earliest(events.IncomeLost, lambda lost: lost.income > 0)


def shortfall(played: Played) -> Figure:
    move = short_payday(played)
    lost = next(event for event in move.all(events.IncomeLost) if event.income > 0)
    return Figure(
        f"{who(lost.seat)} is ${lost.lost} short, and pays for it with {lost.lost} income. "
        f"Being ${lost.lost + lost.income + 1} short would have meant bankruptcy.",
        title="Payday, with too little cash",
        working=_accounts(move, lost.seat),
    )
