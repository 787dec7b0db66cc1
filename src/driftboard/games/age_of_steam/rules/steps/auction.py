"""AS6 to AS8: the auction for turn order. The queue holds those still in, the next to bid first."""

from __future__ import annotations

from typing import Any, Final

from driftboard.engine.orders import Order
from driftboard.games.age_of_steam.rules.events import BidMade, Dropped, Passed, PlaceTaken
from driftboard.games.age_of_steam.rules.moves import HIGHEST_BID
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.steps.base import QueueStep
from driftboard.games.age_of_steam.rules.steps.orders import RoundOrder, is_ahead
from driftboard.games.age_of_steam.rules.words import BIDDING, CHOOSING, NONE

_PLACES_PAID_IN_FULL: Final = 2
FEWEST_FOR_A_PASS: Final = 3
_LIMITS_BEYOND_CASH: Final = 25  # that an order offers, since income and shares may come first


def high_bid(position: Position) -> int:
    high = 0
    for bid in position.bids:
        high = max(high, bid)
    return high


def can_pass(position: Position) -> bool:
    return position.may_pass == position.to_move and len(position.queue) >= FEWEST_FOR_A_PASS


def price(position: Position, seat: int, place: int) -> int:
    """What a seat's last bid costs if it ends in this place, counted from 0."""
    if place == len(position.order) - 1:
        return 0
    return position.bids[seat] if place < _PLACES_PAID_IN_FULL else (position.bids[seat] + 1) // 2


def place_on_dropping(position: Position, seat: int) -> int:
    """The place, from 0, that a seat has taken by dropping out, or would take by doing so next."""
    if seat in position.dropped:
        return len(position.order) - 1 - position.dropped.index(seat)
    return len(position.queue) - 1


def most_owed(position: Position, seat: int) -> int:
    """The most that a seat's standing bid can still cost it."""
    if position.phase != BIDDING:
        return 0
    return price(position, seat, place_on_dropping(position, seat) if seat in position.dropped else 0)


def _finish(position: Position) -> None:
    position.order = position.queue + position.dropped[::-1]
    for place, seat in enumerate(position.order):
        paid = price(position, seat, place)
        position.cash[seat] -= paid
        if position.listening:
            position.report(PlaceTaken(seat, "auction", place + 1, position.bids[seat], paid))
    position.enter(CHOOSING, position.order.copy())


class BidUpTo(RoundOrder):
    """The choice is the highest bid, or to drop out at once."""

    def is_this_round(self, position: Position, seat: int) -> bool:
        return is_ahead(position, seat, BIDDING)

    def choices(self, position: Position, seat: int) -> dict[int, str]:
        tables = position.tables
        limits: dict[int, str] = {tables.drop.action: "nothing"}
        for dollars in range(1, min(HIGHEST_BID, position.cash[seat] + _LIMITS_BEYOND_CASH) + 1):
            limits[tables.bid.action(dollars)] = f"up to ${dollars}"
        return limits

    def words(self, labels: list[str]) -> str:
        steps = "" if labels[0] == "nothing" else ", a dollar over the others at a time"
        return f"Bid {labels[0]}{steps}. Then pass if you may, and drop out."

    def move(self, position: Position, chosen: list[int]) -> int:
        tables, dollars = position.tables, high_bid(position) + 1
        limit: int = tables.bid.dollars(chosen[0]) if tables.bid.contains(chosen[0]) else 0
        if dollars <= limit and position.is_legal(tables.bid.action(dollars)):
            return tables.bid.action(dollars)
        return tables.pass_.action if can_pass(position) else tables.drop.action


class Auction(QueueStep[Position]):
    def legal(self, position: Position) -> list[int]:
        tables, most = position.tables, min(HIGHEST_BID, position.cash[position.to_move])
        actions = tables.bid.actions_between(high_bid(position) + 1, most)
        actions.append(tables.drop.action)
        if can_pass(position):
            actions.append(tables.pass_.action)
        return actions

    def perform(self, position: Position, action: int) -> None:
        tables, seat = position.tables, position.queue.pop(0)
        if action == tables.drop.action:
            position.dropped.append(seat)
            if position.listening:
                place = place_on_dropping(position, seat)
                position.report(Dropped(seat, "auction", place + 1, price(position, seat, place)))
        elif action == tables.pass_.action:
            position.queue.append(seat)
            position.may_pass = NONE
            if position.listening:
                position.report(Passed(seat, "turn order action"))
        else:
            position.queue.append(seat)
            position.bids[seat] = tables.bid.dollars(action)
            if position.listening:
                position.report(BidMade(seat, "auction", position.bids[seat]))
        if len(position.queue) == 1:
            _finish(position)
        elif 0 < position.bids[position.queue[0]] == high_bid(position):  # the leader is skipped
            position.queue.append(position.queue.pop(0))

    def order(self) -> Order[Any] | None:
        return BidUpTo("Auction", lasts=True, may_repeat=True)

    def refusal(self, position: Position, action: int) -> str:
        tables, seat, high = position.tables, position.to_move, high_bid(position)
        if tables.bid.contains(action):
            too_low = tables.bid.dollars(action) <= high
            return f"you must bid more than ${high}" if too_low else f"you have only ${position.cash[seat]}"
        if not tables.pass_.contains(action):
            return ""
        if position.may_pass == seat:
            return "you can pass only while three or more are still in"
        return "only whoever chose turn order last round may pass, and only once"


STEP: Final[Auction] = Auction("auction", "the auction is under way")
