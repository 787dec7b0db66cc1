"""Storing the notices of a change, in that change's own transaction."""

from dataclasses import replace

from driftboard.engine.game import OVER
from driftboard.notices import audience, queue
from driftboard.notices.audience import Listener
from driftboard.notices.queue import Notice
from driftboard.table.change import Change, Tiding
from driftboard.table.match import Match

MOST_WAITING = 10  # tidings of one table for one channel, so that nobody can fill the queue


def record(change: Change) -> None:
    if not (change.is_new_turn or change.tidings):
        return
    if listeners := audience.listeners(change.connection, change.match.id):
        stored = queue.at(change.connection, change.match.id)
        for listener in listeners.values():
            if change.actor in listener.hashes:
                _note_presence(change, listener)
            for channel_id in listener.channels:
                _tell(change, listener, channel_id, [notice for notice in stored if notice.channel_id == channel_id])


def _note_presence(change: Change, actor: Listener) -> None:
    """Who has ended a turn, or started a rematch, needs no word of that turn or of the rematch's first."""
    if change.is_new_turn:
        queue.withdraw_turn(change.connection, change.match.id, actor.channels)
    if change.match.rematch and any(tiding.kind == "rematch" for tiding in change.tidings):
        queue.withdraw_turn(change.connection, change.match.rematch, actor.channels)


def _tell(change: Change, listener: Listener, channel_id: str, stored: list[Notice]) -> None:
    match = change.match
    if change.is_new_turn and match.to_move == OVER and not audience.is_guided(match):
        queue.put(change.connection, queue.about(match, channel_id, "over"))
    if change.actor in listener.hashes:
        return
    tidings = [tiding for tiding in change.tidings if tiding.to is None or listener.holds_any(tiding.to)]
    if change.is_new_turn and listener.is_to_move(match):
        last = next((notice for notice in stored if notice.kind == "turn"), None)
        if not (last and _is_same_turn(last, match) and queue.carry_over(change.connection, last, match)):
            untold = [last.text] if last and last.text and not last.claim else []
            lapses = untold + [tiding.text for tiding in tidings if tiding.kind == "order"]
            queue.put(change.connection, queue.about(match, channel_id, "turn", "\n".join(lapses)))
            tidings = [tiding for tiding in tidings if tiding.kind != "order"]
    has_room = sum(notice.kind not in queue.ONCE_A_TURN for notice in stored) < MOST_WAITING
    for tiding in tidings:
        if has_room or tiding.kind in ("rematch", "deleted"):
            queue.put(change.connection, _notice_of(tiding, match, channel_id))


def _is_same_turn(last: Notice, match: Match) -> bool:
    """Whether the turn that it was about has only gone back to the player before, by an undo, and come again."""
    return match.turn == last.turn + 2 and match.epoch > last.epoch


def _notice_of(tiding: Tiding, match: Match, channel_id: str) -> Notice:
    kind: queue.Kind = "undo request" if tiding.kind == "undo" and match.undo else tiding.kind
    notice = queue.about(match, channel_id, kind, tiding.text)
    return replace(notice, match_id=match.rematch) if kind == "rematch" and match.rematch else notice
