"""Simple plans for Ice Miners. Each insists on one thing, and leaves the rest to rules of thumb."""

from __future__ import annotations

from typing import Final, cast

from driftboard.bots.master.scripts import Script
from driftboard.engine.game import State
from driftboard.engine.sets import has
from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.steps import move
from driftboard.games.ice_miners.rules.tables import BUILD, DRILL, MOVE, VILLAGE

DRILLS_WANTED: Final = 4


def _spaces(position: Position) -> list[int]:
    moves = position.tables.move
    return [moves.space(action) for action in position.legal_actions() if moves.contains(action)]


def _fetch(position: Position, minerals: list[int]) -> list[int]:
    """A move that takes the first of these that can be had."""
    for mineral in minerals:
        for space in _spaces(position):
            if move.pickup(position, space) == mineral:
                return [position.tables.move.action(space)]
    return []


def _needs(position: Position, building: int) -> list[int]:
    minerals: list[int] = [need.mineral for need in position.tables.needs[building]]
    return minerals


def _is_ahead(position: Position) -> bool:
    scores, seat = position.scores(), position.to_move
    return scores[seat] == max(scores) and scores.count(scores[seat]) == 1


class Hoarder(Script):
    """Corners a mineral that villages need, and while ahead spends none of it, so that the game stalls."""

    def insists(self, state: State) -> list[int]:
        position = cast(Position, state)
        seat = position.to_move
        needs = sorted(_needs(position, VILLAGE), key=lambda mineral: -position.held(seat, mineral))
        if position.phase == BUILD and _is_ahead(position) and position.is_legal(position.tables.build.action(VILLAGE)):
            return [position.tables.end.action]
        return _fetch(position, needs[:1]) if position.phase == MOVE and _is_ahead(position) else []


class Villager(Script):
    """Always fetches what a village lacks most."""

    def insists(self, state: State) -> list[int]:
        position = cast(Position, state)
        if position.phase != MOVE or not position.stock(position.to_move, VILLAGE):
            return []
        seat = position.to_move
        return _fetch(position, sorted(_needs(position, VILLAGE), key=lambda mineral: position.held(seat, mineral)))


class Driller(Script):
    """Sinks most of its drills before anything else."""

    def insists(self, state: State) -> list[int]:
        position = cast(Position, state)
        seat, build = position.to_move, position.tables.build.action(DRILL)
        if position.owned(seat, DRILL) >= DRILLS_WANTED:
            return []
        if position.phase == BUILD:
            return [build] if position.is_legal(build) else []
        needs = position.tables.needs[DRILL]
        lacking: list[int] = [need.mineral for need in needs if position.held(seat, need.mineral) < need.count]
        return _fetch(position, lacking) if position.phase == MOVE else []


class Blocker(Script):
    """While ahead, it stands on a rival's drill."""

    def insists(self, state: State) -> list[int]:
        position = cast(Position, state)
        if position.phase != MOVE or not _is_ahead(position):
            return []
        drills = position.rival_drills(position.to_move)
        return position.tables.move.actions([space for space in _spaces(position) if has(drills, space)][:1])


SCRIPTS: Final[dict[str, Script]] = {
    "hoarder": Hoarder(),
    "villager": Villager(),
    "driller": Driller(),
    "blocker": Blocker(),
}
