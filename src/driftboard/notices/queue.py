"""The stored queue: a row for each notice and channel, which one process at a time holds under a lease."""

import secrets
import time
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Literal

import sqlalchemy as sa

from driftboard.engine.game import OVER
from driftboard.notices.channels import Channel
from driftboard.notices.message import Undelivered
from driftboard.table import change
from driftboard.table.database import upsert
from driftboard.table.match import Match
from driftboard.table.schema import channels, matches, notices
from driftboard.table.texts import HOUR

Kind = Literal["turn", "reminder", "late", "over", "undo request", "confirmation"] | change.Kind
# The row of the latest of each stays when it has gone out, so that it does not go again.
ONCE_A_TURN = ("turn", "reminder", "late", "over")
GRACE = 3  # seconds in which a page can say that its player is there, or a slip be undone
PRESENCE = 30  # seconds after a player's last input
LEASE = 120  # seconds; far longer than a delivery may take
FIRST_WAIT = 10  # seconds, and three times as long after each further failure
LONGEST_WAIT = 6 * HOUR
MOST_ATTEMPTS = 12  # which take a little over a day
MOST_UNDER_WAY = 64  # in one process
MOST_TO_ONE_HOST = 4


@dataclass(frozen=True)
class Notice:
    """A row of `notices`."""

    channel_id: str
    match_id: str
    name: str
    kind: Kind
    label: str = ""
    turn: int = 0
    epoch: int = 0
    turn_began: float = 0
    text: str = ""
    due: float | None = None
    claim: str = ""
    attempts: int = 0


Claimed = tuple[Notice, Channel]


def about(match: Match, channel_id: str, kind: Kind, text: str = "") -> Notice:
    name = kind if kind in ONCE_A_TURN else secrets.token_hex(8)
    due = time.time() + GRACE
    return Notice(channel_id, match.id, name, kind, match.label(), match.turn, match.epoch, match.turn_began, text, due)


def confirmation(channel_id: str) -> Notice:
    return Notice(channel_id, "", "confirmation", "confirmation", due=time.time())


def put(connection: sa.Connection, notice: Notice) -> None:
    """In place of any of the same name."""
    upsert(connection, notices, vars(notice), replace=[column.name for column in notices.c if not column.primary_key])


def at(connection: sa.Connection, match_id: str) -> list[Notice]:
    return [Notice(*row) for row in connection.execute(sa.select(notices).where(notices.c.match_id == match_id))]


def _row(notice: Notice) -> sa.ColumnElement[bool]:
    return sa.and_(*(column == getattr(notice, column.name) for column in notices.primary_key))


def _own(notice: Notice) -> sa.ColumnElement[bool]:
    """Its row, unless a later notice has taken its place or another process has taken it over."""
    return sa.and_(_row(notice), notices.c.claim == notice.claim)


def _update(connection: sa.Connection, which: sa.ColumnElement[bool], **values: Any) -> bool:
    return bool(connection.execute(sa.update(notices).where(which).values(values)).rowcount)


def carry_over(connection: sa.Connection, notice: Notice, match: Match) -> bool:
    """Let it stand for the present turn, whether it has gone out or not. False if it has just been dropped."""
    return _update(connection, _row(notice), turn=match.turn, epoch=match.epoch)


def withdraw_turn(connection: sa.Connection, match_id: str, channel_ids: Collection[str]) -> None:
    mine = (notices.c.match_id == match_id, notices.c.name == "turn", notices.c.channel_id.in_(channel_ids))
    connection.execute(sa.delete(notices).where(*mine))


def postpone_turn(connection: sa.Connection, person_id: str, match_id: str, idle: float) -> bool:
    """For a player whose last input was `idle` seconds ago. Returns whether a notice is still waiting."""
    query = (
        sa.select(notices)
        .join(channels)
        .where(channels.c.person_id == person_id, notices.c.match_id == match_id, notices.c.name == "turn")
        .where(notices.c.due.is_not(None), notices.c.claim == "")
    )
    waiting = [Notice(*row) for row in connection.execute(query.with_for_update(skip_locked=True, of=notices))]
    until = time.time() + PRESENCE - idle
    for notice in waiting:
        _update(connection, sa.and_(_row(notice), notices.c.due < until), due=until)
    return bool(waiting)


def _due(busy: Collection[Channel]) -> sa.Select[Any]:
    now, load = time.time(), Counter(channel.host for channel in busy)
    return (
        sa.select(notices, channels)
        .join_from(notices, channels)
        .where(notices.c.due <= now, channels.c.resting_until <= now)
        .where(channels.c.id.not_in([channel.id for channel in busy]))
        .where(channels.c.host.not_in([host for host, count in load.items() if count >= MOST_TO_ONE_HOST]))
        .order_by(notices.c.due)
        .limit(1)
    )


def is_any_due(connection: sa.Connection, busy: Collection[Channel]) -> bool:
    return len(busy) < MOST_UNDER_WAY and connection.execute(_due(busy)).first() is not None


def claim(connection: sa.Connection, busy: Collection[Channel]) -> list[Claimed]:
    """Those that are due and can go beside what is under way to the `busy` channels: one to each, and few to a host."""
    claimed: list[Claimed] = []
    busy, width = list(busy), len(notices.c)
    while len(busy) < MOST_UNDER_WAY:
        if (row := connection.execute(_due(busy).with_for_update(skip_locked=True, of=notices)).first()) is None:
            break
        notice, channel = Notice(*row[:width]), Channel(*row[width:])
        notice = replace(notice, claim=secrets.token_hex(8), attempts=notice.attempts + 1)
        _update(connection, _row(notice), claim=notice.claim, attempts=notice.attempts, due=time.time() + LEASE)
        claimed.append((notice, channel))
        busy.append(channel)
    return claimed


def settle(connection: sa.Connection, notice: Notice, failure: Undelivered | None) -> None:
    """After an attempt."""
    if failure and failure.may_pass and notice.attempts < MOST_ATTEMPTS:
        wait = max(failure.wait, min(LONGEST_WAIT, FIRST_WAIT * 3 ** (notice.attempts - 1)))
        _update(connection, _own(notice), claim="", due=time.time() + wait)
    elif notice.kind in ONCE_A_TURN:
        _update(connection, _own(notice), claim="", due=None, text="")
    else:
        connection.execute(sa.delete(notices).where(_own(notice)))


def drop(connection: sa.Connection, notice: Notice) -> None:
    """One that is no longer true. The lapsed orders that a turn's notice was to tell of then go by themselves."""
    if not connection.execute(sa.delete(notices).where(_own(notice), notices.c.turn == notice.turn)).rowcount:
        _update(connection, _own(notice), claim="", due=time.time())  # it has been carried over meanwhile
    elif notice.kind == "turn" and notice.text:
        put(connection, replace(notice, name=secrets.token_hex(8), kind="order", due=time.time(), claim="", attempts=0))


def forget_ended(connection: sa.Connection) -> None:
    """What has gone out for tables that are over or deleted."""
    goes_on = sa.exists().where(matches.c.id == notices.c.match_id, matches.c.to_move != OVER)
    query = sa.select(notices).where(notices.c.due.is_(None), ~goes_on).limit(1000)
    for row in connection.execute(query.with_for_update(skip_locked=True)).all():
        connection.execute(sa.delete(notices).where(_row(Notice(*row))))
