"""What is worth building and fetching when costs or points are not those for which the weights were tuned."""

from __future__ import annotations

from typing import Final

from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.tables import (
    BUILDING_KINDS,
    BUILDINGS,
    CITY,
    DEPOT,
    DRILL,
    MINERAL_KINDS,
    MINERALS,
    VILLAGE,
    Tables,
)

USUAL_GOAL: Final = 8
USUAL_ROLES: Final = ["yellow", "green", "blue", "red"]  # the most needed first
POOR_BUY: Final = 0.5  # a building that scores less for its price than this share of the best must not delay it
EAGER: Final = 1.0
UNWILLING: Final = -1.0


def _yields(tables: Tables) -> list[float]:
    """By building, the points for each mineral that it costs. A village also counts as the way to a city."""
    yields = [0.0] * BUILDING_KINDS
    for kind in range(BUILDING_KINDS):
        if tables.can_be_built(kind) and tables.price(kind):
            yields[kind] = max(0, tables.gain(kind)) / tables.price(kind)
    if tables.can_be_built(CITY):
        both = tables.points[CITY] / max(1, tables.price(VILLAGE) + tables.price(CITY))
        if tables.price(VILLAGE):
            yields[VILLAGE] = max(yields[VILLAGE], both)
        if tables.price(CITY):  # even one that gains nothing frees a village
            yields[CITY] = max(yields[CITY], both * POOR_BUY * POOR_BUY)
    return yields


class Priorities:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.point: float = USUAL_GOAL / tables.goal  # in the usual game's points
        yields = _yields(tables)
        best = max(yields) or 1.0
        self.shares: list[float] = [points / best for points in yields]  # by building; the best buy has 1
        demands = [self._demand(mineral, 1.0, 0.4) for mineral in range(MINERAL_KINDS)]
        ranked = [mineral for _, mineral in sorted([(-demand, mineral) for mineral, demand in enumerate(demands)])]
        # For each mineral, the one that plays its part in the usual game.
        self.roles: list[str] = [USUAL_ROLES[ranked.index(mineral)] for mineral in range(MINERAL_KINDS)]

    def _demand(self, mineral: int, direct: float, for_a_city: float) -> float:
        """Its worth, given that of a mineral which is half the price of the best buy."""
        tables, demand = self.tables, 0.0
        for kind in range(BUILDING_KINDS):
            part = 2 * tables.cost(kind, mineral) / max(1, tables.price(kind))
            demand += (for_a_city if kind == CITY else direct) * self.shares[kind] * part
        return demand

    def carried_over(self, tuned: dict[str, float]) -> dict[str, float]:
        """Whatever scores takes the weights of the usual village, or city, by how good a buy it is."""
        tables, values = self.tables, tuned.copy()
        for kind, name in enumerate(BUILDINGS):
            scoring = self.shares[kind] * tuned["lack_city" if kind == CITY else "lack_village"]
            useful = kind < VILLAGE and tables.can_be_built(kind)
            values[f"lack_{name}"] = scoring + (tuned[f"lack_{name}"] if useful else 0.0)
        for mineral, name in enumerate(MINERALS):
            buys_drills = tables.cost(DRILL, mineral) > 0 and tables.can_be_built(DRILL)
            for prefix in ("", "drill_"):
                for_a_village = (tuned[f"{prefix}yellow"] + tuned[f"{prefix}green"]) / 2
                demand = self._demand(mineral, for_a_village, tuned[f"{prefix}blue"] / 2)
                values[prefix + name] = demand + tuned[f"{prefix}red"] * (1.0 if buys_drills else POOR_BUY)
        values["fade"] = tuned["fade"] * self.point
        return values

    def eagerness(self, position: Position, building: int, usual: float) -> float:
        """Above 0 if the mover should build it now. `usual` is what the rule of thumb for the usual game says."""
        tables, seat = self.tables, position.to_move
        gain = tables.gain(building)
        if position.points(seat) + gain >= tables.goal:
            return EAGER
        if building == CITY and gain <= 0:
            frees_a_village = tables.points[CITY] > 0 and position.stock(seat, VILLAGE) == 0
            return EAGER if frees_a_village else UNWILLING
        if not tables.price(building):
            return EAGER
        if building <= DEPOT and not gain:
            return UNWILLING if building == DEPOT and self._delays_better(position, building) else usual
        if not self.shares[building]:
            return UNWILLING
        return UNWILLING if self._delays_better(position, building) else EAGER

    def _delays_better(self, position: Position, building: int) -> bool:
        """Whether it would spend minerals that a far better buy needs."""
        tables, seat = self.tables, position.to_move
        for other in range(BUILDING_KINDS):
            in_reach = position.stock(seat, other) > 0 and (other != CITY or position.owned(seat, VILLAGE) > 0)
            if in_reach and self.shares[building] < POOR_BUY * self.shares[other]:
                for need in tables.needs[building]:
                    if position.held(seat, need.mineral) - need.count < tables.cost(other, need.mineral):
                        return True
        return False
