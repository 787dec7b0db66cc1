"""The notices that no change brings: reminders, and clocks that have run out."""

import contextlib
import math
import time
from collections import defaultdict
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from driftboard.notices import audience, queue
from driftboard.notices.audience import Listener
from driftboard.notices.queue import Notice
from driftboard.table.company import SHORTEST_CLOCK
from driftboard.table.errors import Conflict, NotFound
from driftboard.table.match import Match
from driftboard.table.schema import holds, matches
from driftboard.table.store import Store

Sight = set[tuple[Any, ...]]  # of a table and its listeners. It differs whenever a new notice may be owed


class Overdue:
    def __init__(self, store: Store, remind_after: float) -> None:
        self._store = store
        self._remind_after = remind_after or math.inf
        self._looks: dict[str, tuple[Sight, float]] = {}  # and when to look again. It only saves reading tables

    def _waiting(self) -> dict[str, Sight]:
        query = (
            audience.LISTENING.add_columns(matches.c.turn_began, matches.c.updated, matches.c.id)
            .join(matches, matches.c.id == holds.c.match_id)
            .where(matches.c.to_move >= 0, ~matches.c.bot_to_move)
            .where(matches.c.turn_began <= time.time() - min(SHORTEST_CLOCK, self._remind_after))
        )
        sights: dict[str, Sight] = defaultdict(set)
        with self._store.database.reading() as connection:
            for *seen, match_id in connection.execute(query):
                sights[match_id].add(tuple(seen))
        return sights

    def sweep(self) -> None:
        waiting = self._waiting()
        self._looks = {match_id: look for match_id, look in self._looks.items() if match_id in waiting}
        for match_id, sight in waiting.items():
            last_sight, again = self._looks.get(match_id, (None, 0))
            if sight != last_sight or again <= time.time():
                self._looks[match_id] = (sight, self._look_at(match_id))

    def _look_at(self, match_id: str) -> float:
        """Store what is owed, and return when more will be. The match's lock keeps other processes from the same."""
        with contextlib.suppress(NotFound, Conflict), self._store.database.writing() as connection:
            match, now = self._store.match(connection, match_id, lock=True), time.time()
            if audience.is_waiting(match):
                reminder, deadline = match.turn_began + self._remind_after, match.deadline() or math.inf
                stored = queue.at(connection, match_id)
                for listener in audience.listeners(connection, match_id).values():
                    _tell(connection, match, listener, stored, reminder <= now, deadline <= now)
                return min((moment for moment in (reminder, deadline) if moment > now), default=math.inf)
        return math.inf


def _tell(
    connection: sa.Connection, match: Match, listener: Listener, stored: list[Notice], is_long: bool, is_late: bool
) -> None:
    told = [notice for notice in stored if notice.channel_id in listener.channels and notice.turn == match.turn]
    is_warned = any(notice.kind == "late" and notice.turn_began == match.turn_began for notice in told)
    warns = is_late and listener.has_seat(match) and not is_warned
    reminds = is_long and listener.is_to_move(match) and not any(notice.kind == "reminder" for notice in told)
    for channel_id in listener.channels:
        if warns:
            queue.put(connection, queue.about(match, channel_id, "late"))
        if reminds:
            reminder = queue.about(match, channel_id, "reminder")
            # Word that one's time has run out is reminder enough.
            queue.put(connection, replace(reminder, due=None) if warns else reminder)
