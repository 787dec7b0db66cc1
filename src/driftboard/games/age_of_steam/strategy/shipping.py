"""Planning for goods: deliveries, the locomotive and production."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, best_first
from driftboard.engine.sets import only
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.planning import Delivery, Finder
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.build import MOVE_TURNS
from driftboard.games.age_of_steam.rules.steps.move import can_upgrade
from driftboard.games.age_of_steam.rules.words import COLUMNS, NONE
from driftboard.games.age_of_steam.strategy.valuation import RUIN, Valuation, Whim
from driftboard.games.age_of_steam.strategy.weights import Weights

MOST_WAYS: Final = 300  # from one stop
MOVE_PLANS: Final = 5
SECOND_DELIVERY: Final = 0.999  # so that the better one goes first, before a rival takes it


def _worth(delivery: Delivery, seat: int, weights: Weights) -> float:
    worth = float(delivery.bonus)
    for link in delivery.links:
        if link.owner != NONE:
            worth += link.income * (1.0 if link.owner == seat else -weights.rival)
    return worth


class Offer:
    def __init__(self, delivery: Delivery, worth: float, own: int) -> None:
        self.delivery = delivery
        self.worth = worth
        self.own = own


class Offers(Finder):
    """Each cube's best delivery now, and the best of all with so many `levels`. `rival` weighs what others gain."""

    def __init__(self, state: SteamState, seat: int, rival: float, levels: int) -> None:
        super().__init__(state, seat)
        self.rival = rival
        self.locomotive = state.locomotives[seat]
        self.longer: Offer | None = None
        self.by_color: dict[int, Offer] = {}  # from one stop
        offers: list[Offer] = []
        for stop, links in enumerate(state.links_at):
            colors = state.waiting_colors(stop) if links else 0
            if colors:
                self.deliveries(stop, colors, levels, MOST_WAYS)
                if self.by_color:
                    offers.extend(self.by_color.values())
                    self.by_color = {}
        self.best_first: list[Offer] = sorted(offers, key=lambda offer: -offer.worth)

    def note(self, color: int, bonus: int) -> None:
        own, levels, worth = bonus, 0, float(bonus)
        for link in self.links:
            levels += link.levels
            if link.owner == self.mover:
                own += link.income
                worth += link.income
            elif link.owner != NONE:
                worth += link.income * -self.rival
        if not own:
            return
        longer = self.longer
        if longer is None or worth > longer.worth:
            self.longer = Offer(self.delivery(color, bonus), worth, own)
        if levels <= self.locomotive:
            known = self.by_color.get(color)
            if known is None or worth > known.worth:
                self.by_color[color] = Offer(self.delivery(color, bonus), worth, own)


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
    left = state.tables.rounds - state.round
    scored = weights.level if left < state.tables.best_locomotive - level else 0.0  # or a later round can do it
    return (worth - weights.upkeep) * left + scored / (left + 1)


class MoveTurn(Valuation):
    def plans(self, state: SteamState, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        most = min(most, MOVE_PLANS)
        seat = state.to_move
        again = state.queue.count(seat) == MOVE_TURNS
        may_upgrade = can_upgrade(state, seat)
        found = Offers(state, seat, weights.rival, state.locomotives[seat] + int(may_upgrade and again))
        offers, longer = found.best_first, found.longer
        points = weights.gain + weights.gain_late * (state.tables.rounds - state.round + 1)
        plans = [Plan([state.tables.skip.action], -_distress(state, seat, weights, 0, 0))]
        for offer in offers[:most]:
            worth, own = offer.worth, offer.own
            twice = state.cubes(offer.delivery.start, offer.delivery.color) > 1
            others = [other for other in offers[:2] if twice or other is not offer]
            if again and others:
                worth += others[0].worth * SECOND_DELIVERY
                own += others[0].own
            plans.append(Plan(offer.delivery.actions(state), worth * points - _distress(state, seat, weights, own, 0)))
        if may_upgrade:
            merit, own = level_worth(state, seat, weights), 0
            if again and longer is not None:
                merit += longer.worth * points
                own = longer.own
            distress = _distress(state, seat, weights, own, state.tables.level_expense)
            plans.append(Plan([state.tables.upgrade.action], merit - distress))
        return best_first(plans, most)


class HalfDoneDelivery(Valuation):
    """The rest of a delivery that somebody else began."""

    def plans(self, state: SteamState, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        plans: list[Plan] = []
        for action in state.legal_actions():
            own = [event for event in foresee(state, action) if event.seat == state.to_move]
            plans.append(Plan([action], float(sum([event.changes.get("income", 0) for event in own]))))
        return best_first(plans, 1)


class Production(Valuation):
    """Put a cube where it would make the seat's best delivery, as high in its column as there is room."""

    def plans(self, state: SteamState, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        tables, seat = state.tables, state.to_move
        levels = min(tables.best_locomotive, state.locomotives[seat] + 1)
        best, finder = Plan([tables.done.action], 0.0), Finder(state, seat)
        for column in range(len(COLUMNS)):
            cubes, stop = state.column_cubes(column), state.fed_stop(column)
            if stop != NONE and NONE in cubes:
                row = cubes.index(NONE)
                for color in state.drawn:
                    for delivery in finder.deliveries(stop, only(color), levels, MOST_WAYS):
                        merit = _worth(delivery, seat, weights) / (row + 1)
                        if merit > best.merit:
                            best = Plan([tables.place.action(tables.column_spaces[column][row], color)], merit)
        return [best]
