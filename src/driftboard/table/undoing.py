"""Taking moves back, and whose consent that needs."""

from typing import NamedTuple

from driftboard.engine.game import OVER
from driftboard.table import standing
from driftboard.table.change import Change
from driftboard.table.errors import Conflict, Forbidden, Refused
from driftboard.table.match import Match
from driftboard.table.position import CHOSEN, ORDERED, Position


class Undo(NamedTuple):
    length: int  # of the record afterwards
    waiting: list[int]  # the seats that must agree


def _with_a_say(match: Match) -> list[int]:
    """While a game goes on, it cannot wait for those who have left their seat to a bot. Its result is theirs too."""
    if match.to_move != OVER:
        return match.people()
    return [seat for seat in match.owned_seats() if match.seats[seat].get("away") != "resigned"]


def undo_for(match: Match, position: Position, seat: int) -> Undo | None:
    point = position.undo_point(seat)
    if point is None or match.seats[seat].get("away") == "resigned":
        return None
    length, others_have_moved = point
    others = [other for other in _with_a_say(match) if other != seat]
    if match.to_move == OVER:
        return Undo(length, others)
    if match.is_real():  # where a bot's move is no reason to ask
        movers = {step.seat for step in position.steps[length:] if step.kind in (CHOSEN, ORDERED)}
        return Undo(length, [other for other in others if other in movers])
    return Undo(length, others if others_have_moved else [])


def ask(change: Change, seat: int) -> None:
    match = change.match
    undo = undo_for(match, change.position(), seat)
    if undo is None:
        cause = "you have resigned" if match.seats[seat].get("away") == "resigned" else ""
        raise Refused(f"there is nothing to undo: {cause or 'a move cannot be taken back after a die or a draw'}")
    is_repeated = match.undo is not None and (match.undo["seat"], match.undo["length"]) == (seat, undo.length)
    match.undo = {"seat": seat, "length": undo.length, "waiting": undo.waiting}
    if undo.waiting and not is_repeated:
        change.tell("undo", f"{match.names()[seat]} asks to undo their last move, and needs your answer.", undo.waiting)
    carry_out_if_agreed(change)


def answer(change: Change, seat: int, agree: bool) -> None:
    match, names = change.match, change.match.names()
    if (asked := match.undo) is None:
        raise Conflict("nobody is asking to undo")
    if match.seats[seat].get("away") == "resigned":
        raise Forbidden("you have resigned, so the others decide that")
    asker: int = asked["seat"]
    if agree:
        match.undo = asked | {"waiting": [other for other in asked["waiting"] if other != seat]}
        if carry_out_if_agreed(change):
            change.remark(f"{names[asker]}'s undo is agreed.")
        return
    match.undo = None
    if seat == asker:
        change.remark(f"{names[asker]} no longer asks to undo.")
    else:
        change.remark(news := f"{names[seat]} has refused {names[asker]}'s undo.")
        change.tell("undo", news, [asker])


def carry_out_if_agreed(change: Change) -> bool:
    asked = change.match.undo
    if not asked or set(asked["waiting"]) & set(_with_a_say(change.match)):
        return False
    change.move_to(change.position().until(asked["length"]))
    standing.take_back(change, asked["length"])
    return True
