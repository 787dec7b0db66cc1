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
    ENGINEER,
    LOCOMOTIVE,
    NONE,
    PRODUCTION,
    TURN_ORDER,
    URBANIZATION,
)

CHOICE: Final = "choice of an action"  # what is wasted when none is left


def _why_idle(position: Position, role: int) -> str:
    """Why a role will do nothing for the mover, or ""."""
    tables = position.tables
    if role == LOCOMOTIVE and position.locomotives[position.to_move] == tables.best_locomotive:
        return "the locomotive is at the highest level"
    if role == ENGINEER and not (tables.engineer.extra_tiles or tables.engineer.has_discount):
        return "it brings neither a tile nor a discount here"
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
        tables = position.tables
        return {
            tables.choose.action(role): name.replace("-", " ").capitalize()
            for role, name in enumerate(tables.roles)
            if tables.role_rounds[role]
        }

    def words(self, labels: list[str]) -> str:
        return f"Choose {', or else '.join(labels)}."

    def doubt(self, position: Position, action: int) -> str:
        role: int = position.tables.choose.role(action)
        idle = _why_idle(position, role)
        return f"{position.tables.roles[role].replace('-', ' ')} would do nothing, since {idle}" if idle else ""


class Actions(QueueStep[Position]):
    def begin(self, position: Position) -> bool:
        have_chosen = len(position.order) - len(position.queue)
        if have_chosen < len(position.tables.offered_roles[position.round]):
            return True
        for seat in position.queue:
            position.waste(seat, "actions", CHOICE, "none is left")
        build.enter(position)
        return False

    def legal(self, position: Position) -> list[int]:
        offered = position.tables.offered_roles[position.round]
        return position.tables.choose.actions([role for role in offered if position.holder(role) == NONE])

    def perform(self, position: Position, action: int) -> None:
        seat, role = position.to_move, position.tables.choose.role(action)
        name = position.tables.roles[role]
        position.roles[seat] = role
        if position.listening:
            position.report(ActionChosen(seat, "actions", name, position.bids[seat]))
            if idle := _why_idle(position, role):
                position.waste(seat, "actions", f"{name.replace('-', ' ')} action", idle)
        if role == LOCOMOTIVE and position.locomotives[seat] < position.tables.best_locomotive:
            position.locomotives[seat] += 1
            if position.listening:
                position.report(LocomotiveImproved(seat, "locomotive action", position.locomotives[seat]))
        position.action_chosen(seat, name)
        if not position.next_in_queue():
            build.enter(position)

    def order(self) -> Order[Any] | None:
        return ChooseFirstFree("Action", ranked=True, may_repeat=True)

    def refusal(self, position: Position, action: int) -> str:
        tables = position.tables
        if not tables.choose.contains(action):
            return ""
        role: int = tables.choose.role(action)
        if position.is_offered(role):
            return "another player has chosen it this round"
        rounds = [str(number) for number in tables.role_rounds[role]]
        if not rounds:
            return "this game is played without that action"
        return f"it can be chosen only in round{'s' * (len(rounds) > 1)} {', '.join(rounds)}"


STEP: Final[Actions] = Actions("actions", "actions are being chosen")
