"""AS9: in the new order, each player chooses a different role."""

from __future__ import annotations

from typing import Any, Final

from driftboard.engine.orders import Order
from driftboard.games.age_of_steam.rules.events import ActionChosen, LocomotiveImproved
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.steps import auction, build
from driftboard.games.age_of_steam.rules.steps.base import QueueStep
from driftboard.games.age_of_steam.rules.steps.orders import RoundOrder, is_ahead
from driftboard.games.age_of_steam.rules.words import (
    CHOOSING,
    LOCOMOTIVE,
    NONE,
    PRODUCTION,
    ROLES,
    TURN_ORDER,
    URBANIZATION,
)


def _why_idle(position: Position, role: int) -> str:
    """Why a role will do nothing for the mover, or ""."""
    tables = position.tables
    if role == LOCOMOTIVE and position.locomotives[position.to_move] == tables.best_locomotive:
        return "the locomotive is at the highest level"
    if role == PRODUCTION and position.round == tables.rounds:
        return "the game ends before production"
    if role == TURN_ORDER and position.round == tables.rounds:
        return "this was the last auction"
    if role == TURN_ORDER and len(position.order) < auction.FEWEST_FOR_A_PASS:
        return "too few companies are left for a pass"
    return "no new city can be placed" if role == URBANIZATION and not build.can_urbanize(position) else ""


class ChooseFirstFree(RoundOrder):
    def is_this_round(self, position: Position, seat: int) -> bool:
        return is_ahead(position, seat, CHOOSING)

    def choices(self, position: Position, seat: int) -> dict[int, str]:
        choose = position.tables.choose
        return {choose.action(role): name.replace("-", " ").capitalize() for role, name in enumerate(ROLES)}

    def words(self, labels: list[str]) -> str:
        return f"Choose {', or else '.join(labels)}."

    def doubt(self, position: Position, action: int) -> str:
        role: int = position.tables.choose.role(action)
        idle = _why_idle(position, role)
        return f"{ROLES[role].replace('-', ' ')} would do nothing, since {idle}" if idle else ""


class Actions(QueueStep[Position]):
    def legal(self, position: Position) -> list[int]:
        return position.tables.choose.actions([role for role in range(len(ROLES)) if position.holder(role) == NONE])

    def perform(self, position: Position, action: int) -> None:
        seat, role = position.to_move, position.tables.choose.role(action)
        position.roles[seat] = role
        if position.listening:
            position.report(ActionChosen(seat, "actions", ROLES[role], position.bids[seat]))
            if idle := _why_idle(position, role):
                position.waste(seat, "actions", f"{ROLES[role].replace('-', ' ')} action", idle)
        if role == LOCOMOTIVE and position.locomotives[seat] < position.tables.best_locomotive:
            position.locomotives[seat] += 1
            if position.listening:
                position.report(LocomotiveImproved(seat, "locomotive action", position.locomotives[seat]))
        if not position.next_in_queue():
            build.enter(position)

    def order(self) -> Order[Any] | None:
        return ChooseFirstFree("Action", ranked=True, may_repeat=True)

    def refusal(self, position: Position, action: int) -> str:
        return "another player has chosen it this round" if position.tables.choose.contains(action) else ""


STEP: Final[Actions] = Actions("actions", "actions are being chosen")
