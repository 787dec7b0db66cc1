"""Planning the start of a round: shares, the auction and the choice of action."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, best_first
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.rules import auction, money
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import BID, CHOOSE, DROP, LOCOMOTIVE, PASS, SHARES
from driftboard.games.age_of_steam.strategy.network import Network
from driftboard.games.age_of_steam.strategy.weights import Weights

OVERBID: Final = 2.5  # dollars


def _spending(state: SteamState, weights: Weights) -> float:
    """The dollars that this round's track and bid should take."""
    left = state.rules.rounds - state.round
    if state.round == 1:
        return weights.budget_first + weights.opening_bid / 2
    return weights.budget + weights.budget_late * left if left else weights.budget_last


def _spare(state: SteamState, seat: int, weights: Weights) -> float:
    """The cash that expenses will leave free, counting on some of this round's deliveries."""
    network = Network(state, seat, weights, 1)
    network.appraise()
    upgrade = int(state.locomotives[seat] < state.rules.best_locomotive)
    return min(float(state.cash[seat]), money.balance(state, seat) + network.sure_gain * weights.caution - upgrade)


def share_plans(state: SteamState, weights: Weights, most: int) -> list[Plan]:
    seat = state.to_move
    room = state.rules.most_shares - state.shares[seat]
    wanted = (_spending(state, weights) - _spare(state, seat, weights)) / (state.rules.share_price - 1)
    loss = max(0, money.expenses(state, seat) - state.income[seat])
    needed = -money.balance(state, seat) / (state.rules.share_price - 1)
    wanted = max(needed, min(wanted, room - weights.reserve * loss))
    return best_first([Plan([SHARES + count], -2.0 * abs(count - wanted)) for count in range(room + 1)], min(most, 3))


def _opening_plans(state: SteamState, weights: Weights, drop: Plan, spare: float, most: int) -> list[Plan]:
    """All start alike, so any fixed limit would hand first place to one seat. Each draws its limit by lot instead.

    The lot comes from the display, so that a seat keeps to it. Only a wide search weighs going beyond it.
    """
    lowest = auction.high_bid(state) + 1
    if lowest > spare - 2 * OVERBID:
        return [drop]
    shuffle = 0
    for cube in state.display:
        shuffle = (shuffle * 5 + cube) % 1_000_003
    limit = weights.opening_bid * Rng(shuffle, state.to_move).unit()
    return best_first([drop, Plan([BID + lowest], limit - lowest)], most if most > 2 else 1)


def bid_plans(state: SteamState, weights: Weights, most: int) -> list[Plan]:
    seat = state.to_move
    lowest = auction.high_bid(state) + 1
    plans = [Plan([PASS if auction.can_pass(state) else DROP], 0.0)]
    if state.is_legal(BID + lowest) and BID + lowest < DROP:
        spare = _spare(state, seat, weights)
        if state.round == 1:
            return _opening_plans(state, weights, plans[0], spare, most)
        levels = state.rules.best_locomotive - state.locomotives[seat]
        limit = weights.bid + weights.bid_early * levels + weights.bid_spare * (spare - _spending(state, weights))
        ceiling = min(limit, spare - OVERBID * int(money.expenses(state, seat) > state.income[seat]) * 2)
        plans.append(Plan([BID + lowest], ceiling - lowest))
        if most > 2 and BID + lowest + 1 < DROP and state.is_legal(BID + lowest + 1):
            plans.append(Plan([BID + lowest + 1], ceiling - lowest - 1.5))
    # A few playouts cannot be trusted with a bid far above what the company can spare.
    return best_first([plan for plan in plans if plan.merit > -OVERBID], most)


def role_plans(state: SteamState, weights: Weights, most: int) -> list[Plan]:
    early = (state.rules.rounds - state.round) / state.rules.rounds
    plans: list[Plan] = []
    for action in state.legal_actions():
        role = action - CHOOSE
        merit = weights.roles[role] * (1.0 - early) + weights.roles_early[role] * early
        if role == LOCOMOTIVE:
            seat = state.to_move
            if state.locomotives[seat] == state.rules.best_locomotive or money.income_after_expenses(state, seat) < 0:
                merit = -5.0
        plans.append(Plan([action], merit))
    return best_first(plans, min(most, 5))
