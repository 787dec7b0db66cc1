"""Planning for goods: deliveries, the locomotive and production."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, best_first
from driftboard.games.age_of_steam.rules import deliveries, goods, money
from driftboard.games.age_of_steam.rules.deliveries import Delivery
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import DONE, NONE, PLACE, SKIP, UPGRADE
from driftboard.games.age_of_steam.strategy.building import RUIN
from driftboard.games.age_of_steam.strategy.weights import Weights

MOST_WAYS: Final = 300  # from one stop


def _worth(delivery: Delivery, seat: int, weights: Weights) -> float:
    worth = 0.0
    for link in delivery.links:
        if link.owner != NONE:
            worth += 1.0 if link.owner == seat else -weights.rival
    return worth


class Offer:
    def __init__(self, delivery: Delivery, worth: float, own: int) -> None:
        self.delivery = delivery
        self.worth = worth
        self.own = own


def _offers(state: SteamState, seat: int, weights: Weights, levels: int) -> tuple[list[Offer], Offer | None]:
    """Each cube's best delivery now, the best first, and the best of all with `levels`."""
    best: dict[int, Offer] = {}
    longer: Offer | None = None
    finder = deliveries.Finder(state, seat)
    for stop, links in enumerate(state.links_at):
        colors = deliveries.waiting_colors(state, stop) if links else 0
        if colors:
            for delivery in finder.deliveries(stop, colors, levels, MOST_WAYS):
                own = delivery.gain(seat)
                if own:
                    worth = _worth(delivery, seat, weights)
                    known = best.get(stop * 5 + delivery.color)
                    if longer is None or worth > longer.worth:
                        longer = Offer(delivery, worth, own)
                    if (known is None or worth > known.worth) and delivery.levels() <= state.locomotives[seat]:
                        best[stop * 5 + delivery.color] = Offer(delivery, worth, own)
    return sorted(best.values(), key=lambda offer: -offer.worth), longer


def _distress(state: SteamState, seat: int, weights: Weights, gain: int, upkeep: int) -> float:
    short = upkeep - gain - money.balance(state, seat)
    if short <= 0:
        return 0.0
    return short * weights.shortfall + (RUIN if short > state.income[seat] + gain else 0.0)


def level_worth(state: SteamState, seat: int, weights: Weights) -> float:
    """What one more level is worth in the rounds to come."""
    level = state.locomotives[seat]
    links = len([link for link in state.links if link.owner == seat])
    worth = weights.upgrade - weights.upgrade_high * level - weights.upgrade_unused * max(0, level - links)
    worth -= weights.upgrade_debt * max(0, money.expenses(state, seat) - state.income[seat])
    return worth * (state.rules.rounds - state.round)


def move_plans(state: SteamState, weights: Weights, most: int) -> list[Plan]:
    seat = state.to_move
    again = state.queue.count(seat) == 2
    may_upgrade = deliveries.can_upgrade(state, seat)
    offers, longer = _offers(state, seat, weights, state.locomotives[seat] + int(may_upgrade and again))
    points = weights.gain + weights.gain_late * (state.rules.rounds - state.round + 1)
    plans = [Plan([SKIP], -_distress(state, seat, weights, 0, 0))]
    for offer in offers[:most]:
        worth, own = offer.worth, offer.own
        twice = state.goods[offer.delivery.start * 5 + offer.delivery.color] > 1
        others = [other for other in offers[:2] if twice or other is not offer]
        if again and others:
            worth += others[0].worth * 0.999  # the better one goes first, before a rival takes it
            own += others[0].own
        plans.append(Plan(offer.delivery.actions(state), worth * points - _distress(state, seat, weights, own, 0)))
    if may_upgrade:
        merit, own = level_worth(state, seat, weights), 0
        if again and longer is not None:
            merit += longer.worth * points
            own = longer.own
        plans.append(Plan([UPGRADE], merit - _distress(state, seat, weights, own, 1)))
    return best_first(plans, most)


def production_plan(state: SteamState, weights: Weights) -> Plan:
    """Put a cube where it would make the seat's best delivery, as high in its column as there is room."""
    seat = state.to_move
    starts = state.rules.column_starts
    levels = min(state.rules.best_locomotive, state.locomotives[seat] + 1)
    best, finder = Plan([DONE], 0.0), deliveries.Finder(state, seat)
    for column in range(len(starts) - 1):
        cubes = state.display[starts[column] : starts[column + 1]]
        stop = goods.fed_stop(state, column)
        if stop != NONE and NONE in cubes:
            row = cubes.index(NONE)
            for color in state.drawn:
                for delivery in finder.deliveries(stop, 1 << color, levels, MOST_WAYS):
                    merit = _worth(delivery, seat, weights) / (row + 1)
                    if merit > best.merit:
                        best = Plan([PLACE + (starts[column] + row) * 5 + color], merit)
    return best
