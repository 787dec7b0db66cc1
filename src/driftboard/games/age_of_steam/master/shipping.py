"""Deliveries and placings of production's cubes that are worth weighing."""

from __future__ import annotations

from typing import Final

from driftboard.bots.master.features import QUARTERS
from driftboard.bots.strategy import Plan, best_first
from driftboard.games.age_of_steam.master.railway import Railway
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.move import can_upgrade
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.strategy.shipping import Offers

WORST_GAP: Final = 3  # dollars. A delivery that nets so much less than the best is not weighed
LITTLE: Final = 2  # dollars


def moves(state: SteamState, most: int) -> list[list[int]]:
    """Each cube by its best way, and the locomotive. Skipping is weighed where little is to be had."""
    seat, tables = state.to_move, state.tables
    offers = Offers(state, seat, 1 / QUARTERS, state.locomotives[seat]).best_first
    steps = [offer.delivery.actions(state) for offer in offers[:most] if offer.worth > offers[0].worth - WORST_GAP]
    if can_upgrade(state, seat):
        steps.append([tables.upgrade.action])
    if not offers or offers[0].worth <= LITTLE:
        steps.append([tables.skip.action])
    return steps


def placings(state: SteamState, railway: Railway, most: int) -> list[list[int]]:
    """A cube as high in a column as there is room, where the company could deliver it."""
    tables = state.tables
    plans: list[Plan] = []
    for column, spaces in enumerate(tables.column_spaces):
        cubes, stop = state.column_cubes(column), state.fed_stop(column)
        if stop != NONE and NONE in cubes and railway.ways[stop]:
            row = cubes.index(NONE)
            for color in state.drawn:
                way = railway.ways[stop][color]
                if way.best:
                    plans.append(Plan([tables.place.action(spaces[row], color)], (way.best + way.later) / (row + 2)))
    return [plan.actions for plan in best_first(plans, most)] + [[tables.done.action]]
