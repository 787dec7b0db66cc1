"""Deleting tables. Each leaves its title behind for a while, so that its people are told what became of it."""

import re
import time

import sqlalchemy as sa

from driftboard.table.database import upsert
from driftboard.table.errors import NotFound
from driftboard.table.rows import ID
from driftboard.table.schema import deleted, holds, matches, people
from driftboard.table.texts import DAY

REMEMBERED = 90 * DAY
PEOPLE_KEPT = 400 * DAY  # from their last visit, if they hold nothing. Their cookie lasts as long


class Deleted(NotFound):
    """A table that there once was."""


def why_missing(connection: sa.Connection, match_id: str) -> NotFound:
    query = sa.select(deleted.c.title).where(deleted.c.id == match_id)
    if re.fullmatch(ID, match_id) and (title := connection.scalar(query)) is not None:
        return Deleted(f"there is no such table any more: {title} has been deleted")
    return NotFound("there is no such table; it may have been deleted")


def delete(connection: sa.Connection, ids: list[str]) -> None:
    chosen, now = matches.c.id.in_(ids), time.time()
    for row in connection.execute(sa.select(matches.c.id, matches.c.title, matches.c.name).where(chosen)).all():
        title = f"{row.name} ({row.title})" if row.name else str(row.title)
        upsert(connection, deleted, {"id": row.id, "title": title, "time": now})
    connection.execute(sa.delete(matches).where(chosen))
    _forget_the_oldest(connection, now)


def _forget_the_oldest(connection: sa.Connection, now: float) -> None:
    is_old = deleted.c.time < now - REMEMBERED
    connection.execute(sa.delete(holds).where(holds.c.match_id.in_(sa.select(deleted.c.id).where(is_old))))
    connection.execute(sa.delete(deleted).where(is_old))
    holds_something = sa.exists().where(holds.c.person_id == people.c.id)
    connection.execute(sa.delete(people).where(people.c.seen < now - PEOPLE_KEPT, ~holds_something))
