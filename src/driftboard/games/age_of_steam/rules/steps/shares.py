"""AS5: issuing shares."""

from __future__ import annotations

from typing import Any, Final

from driftboard.engine.events import of_kind
from driftboard.engine.orders import Order
from driftboard.games.age_of_steam.rules.events import IncomeLost, SharesIssued
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.steps import payday
from driftboard.games.age_of_steam.rules.steps.base import QueueStep
from driftboard.games.age_of_steam.rules.steps.orders import RoundOrder, is_ahead
from driftboard.games.age_of_steam.rules.words import BIDDING, ISSUING


class IssueSoMany(RoundOrder):
    def is_this_round(self, position: Position, seat: int) -> bool:
        return is_ahead(position, seat, ISSUING)

    def choices(self, position: Position, seat: int) -> dict[int, str]:
        room = position.tables.most_shares - position.shares[seat]
        labels = ["no shares", "1 share"] + [f"{count} shares" for count in range(2, room + 1)]
        return {position.tables.shares.action(count): labels[count] for count in range(room + 1)}

    def words(self, labels: list[str]) -> str:
        return f"Issue {labels[0]}."

    def doubt(self, position: Position, action: int) -> str:
        trial = position.clone()
        trial.play(action)
        is_short = len(of_kind(IncomeLost, payday.forecast(trial, position.to_move))) > 0
        return "even if you spent nothing, your cash and income would not cover payday" if is_short else ""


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

    def order(self) -> Order[Any] | None:
        return IssueSoMany("Shares", may_repeat=True)

    def refusal(self, position: Position, action: int) -> str:
        if not position.tables.shares.contains(action):
            return ""
        issued = position.shares[position.to_move]
        return f"you have issued {issued} shares, and the limit is {position.tables.most_shares}"


STEP: Final[Shares] = Shares("shares", "shares are being issued")
