"""AS5: issuing shares."""

from __future__ import annotations

from typing import Final

from driftboard.games.age_of_steam.rules.events import SharesIssued
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.steps.base import QueueStep
from driftboard.games.age_of_steam.rules.words import BIDDING


class Shares(QueueStep[Position]):
    def legal(self, position: Position) -> list[int]:
        room = position.tables.most_shares - position.shares[position.to_move]
        return position.tables.shares.actions_between(0, room)

    def perform(self, position: Position, action: int) -> None:
        seat = position.to_move
        count: int = position.tables.shares.count(action)
        dollars = count * position.tables.share_price
        position.shares[seat] += count
        position.cash[seat] += dollars
        if position.listening:
            position.report(SharesIssued(seat, "shares", count, dollars))
        if not position.next_in_queue():
            position.enter(BIDDING, position.order.copy())

    def refusal(self, position: Position, action: int) -> str:
        if not position.tables.shares.contains(action):
            return ""
        issued = position.shares[position.to_move]
        return f"you have issued {issued} shares, and the limit is {position.tables.most_shares}"


STEP: Final[Shares] = Shares("shares", "shares are being issued")
