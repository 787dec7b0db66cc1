"""AS14, AS15 and AS18: income, expenses, bankruptcy and the score."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.rules.state import SteamState


POINTS_PER_DOLLAR: Final = 3


def expenses(state: SteamState, seat: int) -> int:
    return state.shares[seat] + state.locomotives[seat]


def balance(state: SteamState, seat: int) -> int:
    """The cash left if the round were settled now. Anything below 0 comes out of income."""
    return state.cash[seat] + state.income[seat] - expenses(state, seat)


def income_after_expenses(state: SteamState, seat: int) -> int:
    """Below 0, the player is bankrupt."""
    return state.income[seat] + min(0, balance(state, seat))


def reduction(state: SteamState, income: int) -> int:
    amount = 0
    for lowest, by in state.rules.reductions:
        if income >= lowest:
            amount = by
    return amount


def settle(state: SteamState) -> None:
    for seat in state.order.copy():
        income = income_after_expenses(state, seat)
        state.cash[seat] = max(0, balance(state, seat))
        state.income[seat] = income - reduction(state, income)
        if income < 0:
            state.order.remove(seat)
            state.abandon(seat)


def track_points(state: SteamState, seat: int) -> int:
    points = 0
    for link in state.links:
        if link.owner == seat:
            points += link.pieces
    return points


def score(state: SteamState, seat: int) -> int:
    if seat not in state.order:
        return 0
    return POINTS_PER_DOLLAR * (state.income[seat] - state.shares[seat]) + track_points(state, seat)
