"""Planning the start of a round: shares, the auction and the choice of action."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, best_first
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.moves import HIGHEST_BID
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, LOCOMOTIVE
from driftboard.games.age_of_steam.strategy import weights as tuning
from driftboard.games.age_of_steam.strategy.prospects import Prospects
from driftboard.games.age_of_steam.strategy.valuation import Valuation, Whim
from driftboard.games.age_of_steam.strategy.weights import USELESS_ROLE, Weights

OVERBID: Final = 2.5  # dollars
JUMP: Final = 1.5  # dollars that a bid above the lowest is held to cost
SHARE_MISFIT: Final = 2.0  # points for each share more or less than is wanted
SHARE_PLANS: Final = 3
ROLE_PLANS: Final = 5
NARROW_SEARCH: Final = 2  # plans
LOT_MODULUS: Final = 1_000_003


def share_yield(state: SteamState) -> int:
    return tuning.share_yield(state.tables)


def _spending(state: SteamState, weights: Weights) -> float:
    """The dollars that this round's track and bid should take."""
    left = state.tables.rounds - state.round
    if state.round == 1:
        return weights.budget_first + weights.opening_bid / 2
    return weights.budget + weights.budget_late * left if left else weights.budget_last


def _spare(state: SteamState, seat: int, weights: Weights) -> float:
    """The cash that expenses will leave free, counting on some of this round's deliveries."""
    prospects = Prospects(state, seat, weights, 1)
    prospects.appraise()
    upgrade = state.tables.level_expense if state.locomotives[seat] < state.tables.best_locomotive else 0
    return min(float(state.cash[seat]), money.balance(state, seat) + prospects.sure_gain * weights.caution - upgrade)


class Shares(Valuation):
    def plans(self, state: SteamState, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        tables, seat = state.tables, state.to_move
        room = tables.most_shares - state.shares[seat]
        wanted = (_spending(state, weights) - _spare(state, seat, weights)) / share_yield(state)
        loss = max(0, money.expenses(state, seat) - state.income[seat])
        needed = -money.balance(state, seat) / share_yield(state)
        wanted = max(needed, min(wanted, room - weights.reserve * loss))
        if tables.share_price <= tables.share_expense:  # a share then only adds to the debt
            wanted = 0.0
        plans = [Plan([tables.shares.action(count)], -SHARE_MISFIT * abs(count - wanted)) for count in range(room + 1)]
        return best_first(plans, min(most, SHARE_PLANS))


def _can_bid(state: SteamState, dollars: int) -> bool:
    return dollars <= HIGHEST_BID and state.is_legal(state.tables.bid.action(dollars))


def _opening_plans(state: SteamState, weights: Weights, drop: Plan, spare: float, most: int) -> list[Plan]:
    """All start alike, so any fixed limit would hand first place to one seat. Each draws its limit by lot instead.

    The lot comes from the goods, so that a seat keeps to it. Only a wide search weighs going beyond it.
    """
    lowest = auction.high_bid(state) + 1
    if lowest > spare - 2 * OVERBID:
        return [drop]
    shuffle = 0
    for cube in state.display or state.all_goods():
        shuffle = (shuffle * COLOR_COUNT + cube) % LOT_MODULUS
    limit = weights.opening_bid * Rng(shuffle, state.to_move).unit()
    bid = Plan([state.tables.bid.action(lowest)], limit - lowest)
    return best_first([drop, bid], most if most > NARROW_SEARCH else 1)


class Auction(Valuation):
    def plans(self, state: SteamState, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        tables, seat = state.tables, state.to_move
        lowest = auction.high_bid(state) + 1
        plans = [Plan([tables.pass_.action if auction.can_pass(state) else tables.drop.action], 0.0)]
        if _can_bid(state, lowest):
            spare = _spare(state, seat, weights)
            if state.round == 1:
                return _opening_plans(state, weights, plans[0], spare, most)
            levels = tables.best_locomotive - state.locomotives[seat]
            limit = weights.bid + weights.bid_early * levels + weights.bid_spare * (spare - _spending(state, weights))
            ceiling = min(limit, spare - OVERBID * int(money.expenses(state, seat) > state.income[seat]) * 2)
            plans.append(Plan([tables.bid.action(lowest)], ceiling - lowest))
            if most > NARROW_SEARCH and _can_bid(state, lowest + 1):
                plans.append(Plan([tables.bid.action(lowest + 1)], ceiling - lowest - JUMP))
        # A few playouts cannot be trusted with a bid far above what the company can spare.
        return best_first([plan for plan in plans if plan.merit > -OVERBID], most)


class Roles(Valuation):
    def plans(self, state: SteamState, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        tables, seat = state.tables, state.to_move
        early = (tables.rounds - state.round) / tables.rounds
        plans: list[Plan] = []
        for action in state.legal_actions():
            role = tables.choose.role(action)
            merit = weights.roles[role] * (1.0 - early) + weights.roles_early[role] * early
            if role == LOCOMOTIVE:
                if state.locomotives[seat] == tables.best_locomotive or money.income_after_expenses(state, seat) < 0:
                    merit = USELESS_ROLE
            plans.append(Plan([action], merit))
        return best_first(plans, min(most, ROLE_PLANS))
