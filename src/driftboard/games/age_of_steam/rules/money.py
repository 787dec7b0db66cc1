"""AS14, AS15 and AS18: a company's expenses, its income reduction and its score."""

from __future__ import annotations

from driftboard.games.age_of_steam.rules.position import Position


def expenses(position: Position, seat: int) -> int:
    return position.shares[seat] + position.locomotives[seat]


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
    return amount


def track_points(position: Position, seat: int) -> int:
    points = 0
    for link in position.links:
        if link.owner == seat:
            points += link.pieces
    return points


def score_parts(position: Position, seat: int) -> tuple[int, int, int]:
    """A solvent company's points for income, shares and track."""
    rate = position.tables.points_per_dollar
    return rate * position.income[seat], -rate * position.shares[seat], track_points(position, seat)


def score(position: Position, seat: int) -> int:
    income, shares, track = score_parts(position, seat)
    return income + shares + track if seat in position.order else 0
