"""AS10 and AS11: a build turn. The map says what its track is, and where it may go."""

from __future__ import annotations

from typing import Final

from driftboard.engine.events import Finished
from driftboard.games.age_of_steam.rules.events import BuildTurnBegan, Urbanized
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.steps.base import QueueStep
from driftboard.games.age_of_steam.rules.words import (
    BUILDING,
    CITY_COLORS,
    FIRST_BUILD,
    FIRST_MOVE,
    LETTERS,
    MOVING,
    URBANIZATION,
)

MOVE_TURNS: Final = 2  # for each player in a round


def enter(position: Position) -> None:
    """Start the round's building."""
    position.may_urbanize = True
    position.enter(BUILDING, position.led_by(FIRST_BUILD))
    _report_turn(position)


def _report_turn(position: Position) -> None:
    if position.listening:
        position.report(BuildTurnBegan(position.queue[0], "order of play", position.round))


def _holds_new_city(position: Position) -> bool:
    return position.may_urbanize and position.roles[position.to_move] == URBANIZATION


def can_urbanize(position: Position) -> bool:
    """Whether a new city is left, and a town to put it on."""
    stops = range(len(position.colors))
    return len(position.spare_letters()) > 0 and not all(position.urbanize_obstacle(stop) for stop in stops)


def urbanize_actions(position: Position) -> list[int]:
    if not _holds_new_city(position):
        return []
    letters = position.spare_letters()
    actions: list[int] = []
    for stop in range(len(position.colors)):
        if not position.urbanize_obstacle(stop):
            for letter in letters:
                actions.append(position.tables.urbanize.action(stop, letter))
    return actions


def _urbanize(position: Position, stop: int, letter: int) -> None:
    position.may_urbanize = False
    if position.listening:
        label, color = position.tables.labels[stop], CITY_COLORS[position.tables.letter_colors[letter]]
        position.report(Urbanized(position.to_move, "urbanization action", label, LETTERS[letter], color))
    position.urbanize(stop, letter)


def _build(position: Position, action: int) -> None:
    if position.tables.strict and _holds_new_city(position):  # AS28
        if position.listening and urbanize_actions(position):
            position.waste(position.to_move, "urbanization action", "urbanization", "a new city must come before track")
        position.may_urbanize = False
    cost = position.build_cost(action)
    price = position.to_pay(cost)
    position.cash[position.to_move] -= price
    position.build(action, price)
    position.discount_had += cost - price  # only now, as the build's event tells its own discount


def _end_turn(position: Position) -> None:
    if position.listening:
        position.report(Finished(position.to_move, "building"))
        if urbanize_actions(position):
            position.waste(position.to_move, "urbanization action", "urbanization", "no new city was placed")
    position.end_build_turn()
    position.discount_had = 0
    if position.next_in_queue():
        _report_turn(position)
    else:
        position.upgraded = []
        position.enter(MOVING, position.led_by(FIRST_MOVE) * MOVE_TURNS)


class Build(QueueStep[Position]):
    def legal(self, position: Position) -> list[int]:
        actions = [position.tables.done.action] + urbanize_actions(position)
        actions.extend(position.build_actions())
        return actions

    def is_legal(self, position: Position, action: int) -> bool:
        # The long list of builds need not be made in order to check one.
        if position.is_build(action):
            return not position.build_obstacle(action)
        return action == position.tables.done.action or action in urbanize_actions(position)

    def perform(self, position: Position, action: int) -> None:
        urbanize = position.tables.urbanize
        if action == position.tables.done.action:
            _end_turn(position)
        elif urbanize.contains(action):
            _urbanize(position, urbanize.stop(action), urbanize.letter(action))
        else:
            _build(position, action)

    def refusal(self, position: Position, action: int) -> str:
        urbanize = position.tables.urbanize
        if not urbanize.contains(action):
            return position.build_obstacle(action) if position.is_build(action) else ""
        if position.roles[position.to_move] != URBANIZATION:
            return "you did not choose urbanization"
        if not position.may_urbanize:
            if position.tables.strict:
                return "the strict rules allow one new city, before the turn's first track"
            return "you have already placed a new city this round"
        if urbanize.letter(action) not in position.tables.letters:
            return "this game is played without that new city tile"
        return position.urbanize_obstacle(urbanize.stop(action)) or "that new city tile is on the board already"


STEP: Final[Build] = Build("build", "it is a build turn")
