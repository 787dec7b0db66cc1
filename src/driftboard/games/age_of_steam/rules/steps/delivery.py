"""AS13: a cube crosses one link after another, and each pays its owner."""

from __future__ import annotations

from typing import Final

from driftboard.engine.sets import only
from driftboard.games.age_of_steam.rules.events import BonusEarned, Delivered, LinkCrossed
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.reach import deliverable
from driftboard.games.age_of_steam.rules.steps import move
from driftboard.games.age_of_steam.rules.steps.base import QueueStep
from driftboard.games.age_of_steam.rules.words import COLORS, NONE


def income_from(links: list[Link], seat: int) -> int:
    """What a seat's income gains by a delivery over these links."""
    income = 0
    for link in links:
        if link.owner == seat:
            income += link.income
    return income


def _link_for(position: Position, action: int) -> Link | None:
    """The link that a `via` would cross: of parallel ones with one owner, the one that needs the fewest levels."""
    here = position.route[-1]
    best: Link | None = None
    for link in position.links_at[here]:
        if position.tables.via.over(link.beyond(here), link.owner) == action:
            if best is None or link.levels < best.levels:
                best = link
    return best


def _delivered(position: Position, bonus: int) -> Delivered:
    tables, links = position.tables, position.crossed
    stops = [tables.labels[stop] for stop in position.route]
    incomes = [income_from(links, seat) for seat in range(tables.players)]
    incomes[position.to_move] += bonus
    levels, ownerless = sum([link.levels for link in links]), len([link for link in links if link.owner == NONE])
    color = COLORS[position.cargo]
    return Delivered(position.to_move, "move turn", color, stops, levels, incomes, ownerless, links, bonus)


def _arrive(position: Position) -> None:
    seat, cargo, start, end = position.to_move, position.cargo, position.route[0], position.route[-1]
    bonus = position.delivery_bonus(seat, cargo, start, end, len(position.crossed))
    position.income[seat] += bonus
    if position.listening:
        if bonus:
            position.report(BonusEarned(seat, "delivery bonus", position.tables.labels[end], COLORS[cargo], bonus))
        position.report(_delivered(position, bonus))
    position.bag[cargo] += 1
    position.cargo = NONE
    position.route = []
    position.crossed = []
    position.after_delivery(seat, cargo, start, end)
    move.end_turn(position)


class Deliver(QueueStep[Position]):
    def legal(self, position: Position) -> list[int]:
        here, cargo = position.route[-1], position.cargo
        actions: list[int] = []
        for link in position.links_at[here]:
            there = link.beyond(here)
            left = position.levels_left - link.levels
            action: int = position.tables.via.over(there, link.owner)
            if left < 0 or there in position.route or action in actions:
                continue
            if position.accepts(there, cargo) or deliverable(position, only(cargo), there, left, position.route):
                actions.append(action)
        actions.sort()
        return actions

    def perform(self, position: Position, action: int) -> None:
        link = _link_for(position, action)
        assert link is not None
        there: int = position.tables.via.stop(action)
        arrived = position.accepts(there, position.cargo)
        income = 0 if link.owner == NONE else link.income
        position.route.append(there)
        position.crossed.append(link)
        position.levels_left -= link.levels
        if income:
            position.income[link.owner] += income
        if position.listening:
            position.report(LinkCrossed(link.owner, "delivery", position.tables.labels[there], income, arrived))
        if arrived:
            _arrive(position)

    def refusal(self, position: Position, action: int) -> str:
        via = position.tables.via
        if not via.contains(action):
            return ""
        if via.stop(action) in position.route:
            return "a cube cannot visit a stop twice, its start included"
        if _link_for(position, action) is None:
            return "no completed link with that owner leads there"
        return "your locomotive cannot finish the delivery that way"


STEP: Final[Deliver] = Deliver("delivery", "the delivery under way must be finished first")
