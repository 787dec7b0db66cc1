"""AS14, AS15 and AS18: a company's expenses, its income reduction and its score."""

from __future__ import annotations

from driftboard.games.age_of_steam.rules.position import Position


def overheads(position: Position) -> int:
    """What every company pays in this round, whatever it has."""
    return position.tables.fixed_expense + position.tables.rising_expense * position.round


def expenses(position: Position, seat: int) -> int:
    tables = position.tables
    own = tables.share_expense * position.shares[seat] + tables.level_expense * position.locomotives[seat]
    return own + overheads(position)


def balance(position: Position, seat: int) -> int:
    """The cash left if the round were settled now. Anything below 0 comes out of income."""
    return position.cash[seat] + position.income[seat] - expenses(position, seat)


def income_after_expenses(position: Position, seat: int) -> int:
    """Below 0, the player is bankrupt."""
    return position.income[seat] + min(0, balance(position, seat))


def reduction(position: Position, income: int) -> int:
    amount = 0
    for lowest, by in position.tables.reductions:
        if income >= lowest:
            amount = by
    return min(amount, income)


def track_points(position: Position, seat: int) -> int:
    points = 0
    for link in position.links:
        if link.owner == seat:
            points += link.pieces
    return points * position.tables.points_per_piece


def score_parts(position: Position, seat: int) -> tuple[int, int, int]:
    """A solvent company's points for income, shares and track."""
    tables = position.tables
    income, shares = tables.points_per_dollar * position.income[seat], tables.points_per_share * position.shares[seat]
    return income, -shares, track_points(position, seat)


def score(position: Position, seat: int) -> int:
    if seat not in position.order:
        return 0
    income, shares, track = score_parts(position, seat)
    return income + shares + track + sum(position.further_points(seat).values())
