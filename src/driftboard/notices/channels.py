"""Where each person's notices go, as it is stored."""

import secrets
import time
from dataclasses import dataclass, field
from typing import Any, Literal

import sqlalchemy as sa

from driftboard.notices.addresses import Address
from driftboard.notices.hosts import Service
from driftboard.notices.message import Undelivered
from driftboard.table.match import hashed
from driftboard.table.schema import channels, notices
from driftboard.table.texts import DAY

# Stopped by its link, or gone by its service's word.
State = Literal["unconfirmed", "active", "stopped", "gone"]
CONFIRM_WITHIN = 7 * DAY


@dataclass(frozen=True)
class Channel:
    """A row of `channels`."""

    id: str
    person_id: str
    service: Service
    address: str = field(repr=False)
    secret: str = field(repr=False)
    fingerprint: str
    host: str
    state: State
    failure: str
    added: float
    resting_until: float


def new(person_id: str, service: Service, address: Address, secret: str) -> Channel:
    state: State = "unconfirmed" if service == "mail" else "active"
    fingerprint = hashed(address.text.lower() if service == "mail" else address.text)
    channel_id, now = secrets.token_hex(12), time.time()
    return Channel(channel_id, person_id, service, address.text, secret, fingerprint, address.host, state, "", now, 0)


def find(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Channel]:
    query = sa.select(channels).where(*conditions).order_by(channels.c.added)
    return [Channel(*row) for row in connection.execute(query)]


def of(connection: sa.Connection, person_id: str) -> list[Channel]:
    return find(connection, channels.c.person_id == person_id)


def get(connection: sa.Connection, channel_id: str) -> Channel | None:
    return next(iter(find(connection, channels.c.id == channel_id)), None)


def twin(channel: Channel, others: list[Channel]) -> Channel | None:
    """The one with the same address."""
    return next(
        (one for one in others if (one.service, one.fingerprint) == (channel.service, channel.fingerprint)), None
    )


def insert(connection: sa.Connection, channel: Channel) -> None:
    if channel.service == "push":  # a browser is one person's at a time
        same = (channels.c.service == "push", channels.c.fingerprint == channel.fingerprint)
        connection.execute(sa.delete(channels).where(*same))
    connection.execute(sa.insert(channels), vars(channel))


def update(connection: sa.Connection, channel_id: str, *only_in: State, **values: Any) -> None:
    query = sa.update(channels).where(channels.c.id == channel_id).values(values)
    connection.execute(query.where(channels.c.state.in_(only_in)) if only_in else query)


def delete(connection: sa.Connection, channel_id: str) -> None:
    connection.execute(sa.delete(channels).where(channels.c.id == channel_id))


def note_outcome(connection: sa.Connection, channel: Channel, failure: Undelivered | None) -> None:
    if failure is None:
        if channel.failure:
            update(connection, channel.id, failure="", resting_until=0)
        if channel.state == "gone":
            update(connection, channel.id, "gone", state="active")
        return
    update(connection, channel.id, failure=str(failure), resting_until=failure.wait and time.time() + failure.wait)
    if failure.is_gone:
        update(connection, channel.id, "active", state="gone")


def _pass_queue_on(connection: sa.Connection, old_id: str, new_id: str) -> None:
    other = notices.alias()
    is_there = sa.exists().where(
        other.c.channel_id == new_id, other.c.match_id == notices.c.match_id, other.c.name == notices.c.name
    )
    connection.execute(sa.update(notices).where(notices.c.channel_id == old_id, ~is_there).values(channel_id=new_id))


def merge(connection: sa.Connection, old_id: str, into_id: str) -> None:
    """Of an address that both people have, the channel that works stays."""
    theirs = of(connection, into_id)
    for channel in of(connection, old_id):
        update(connection, channel.id, person_id=into_id)
        if same := twin(channel, theirs):
            kept, spare = (channel, same) if channel.state == "active" != same.state else (same, channel)
            _pass_queue_on(connection, spare.id, kept.id)
            delete(connection, spare.id)


def forget_unconfirmed(connection: sa.Connection) -> None:
    is_old = channels.c.added < time.time() - CONFIRM_WITHIN
    connection.execute(sa.delete(channels).where(channels.c.state == "unconfirmed", is_old))
