"""AS14 and AS15: income, expenses, bankruptcy and income reduction. The game ends here."""

from __future__ import annotations

from typing import Final

from driftboard.engine.events import Event
from driftboard.engine.game import OVER
from driftboard.engine.steps import AutomaticStep
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.events import (
    ExpensesPaid,
    IncomeCollected,
    IncomeLost,
    IncomeReduced,
    WentBankrupt,
)
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.steps import auction
from driftboard.games.age_of_steam.rules.words import DRAWING, GROWING, MOVING, NONE, PRODUCTION


def _pay(position: Position, seat: int) -> None:
    position.cash[seat] += position.income[seat]
    owed = money.expenses(position, seat)
    paid = min(owed, position.cash[seat])
    position.cash[seat] -= paid
    if position.listening:
        shares, level = position.shares[seat], position.locomotives[seat]
        position.report(IncomeCollected(seat, "income", position.income[seat]))
        left, overheads = position.cash[seat], money.overheads(position)
        position.report(ExpensesPaid(seat, "expenses", shares, level, owed, paid, left, overheads))
    if paid < owed:
        position.income[seat] -= owed - paid
        if position.listening:
            position.report(IncomeLost(seat, "unpaid expenses", owed - paid, position.income[seat]))
    if position.income[seat] < 0:
        if position.listening:
            # Each further income would have been both a dollar collected and a dollar more to lose.
            position.report(WentBankrupt(seat, "unpaid expenses", (1 - position.income[seat]) // 2))
        position.order.remove(seat)
        position.abandon(seat)
        return
    lost = money.reduction(position, position.income[seat])
    position.income[seat] -= lost
    if position.listening and lost:
        points = lost * position.tables.points_per_dollar
        position.report(IncomeReduced(seat, "income reduction", lost, position.income[seat], points))


def forecast(position: Position, seat: int) -> list[Event]:
    """What payday would do to a solvent company that spent and earned nothing more, and paid its standing bid."""
    trial = position.clone()
    trial.cash[seat] -= auction.most_owed(position, seat)
    heard = trial.listen()
    _pay(trial, seat)
    return heard


class Payday(AutomaticStep[Position]):
    def happen(self, position: Position) -> None:
        for seat in position.order.copy():
            _pay(position, seat)
        if position.round == position.tables.rounds or len(position.order) < 2:
            position.phase = MOVING  # a finished game shows the phase of its last move
            position.to_move = OVER
        elif position.tables.has_growth():
            position.enter(GROWING if position.holder(PRODUCTION) == NONE else DRAWING, [])
        else:
            position.after_growth()


STEP: Final[Payday] = Payday("payday")
