"""Who can be told of a table: those of its people who have a channel, and have not muted it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import sqlalchemy as sa

from driftboard.table.database import upsert
from driftboard.table.holds import WATCHING
from driftboard.table.match import Match
from driftboard.table.schema import channels, holds, mutes

_IS_MUTED = sa.exists().where(mutes.c.person_id == holds.c.person_id, mutes.c.match_id == holds.c.match_id)
LISTENING = (
    sa.select(holds.c.person_id, holds.c.token_hash, channels.c.id)
    .join_from(holds, channels, channels.c.person_id == holds.c.person_id)
    .where(~holds.c.dropped, channels.c.state == "active", ~_IS_MUTED)
)
_AT_TABLE = LISTENING.where(holds.c.match_id == sa.bindparam("key"))
# A channel that was removed just before a notice is stored for it would fail the move.
_AT_TABLE_KEPT = _AT_TABLE.with_for_update(read=True, key_share=True, of=channels)


@dataclass
class Listener:
    """One person."""

    hashes: set[str] = field(default_factory=set)  # of the tokens that they hold
    channels: set[str] = field(default_factory=set)

    def holds_any(self, hashes: Iterable[str]) -> bool:
        return not self.hashes.isdisjoint(hashes)

    def is_to_move(self, match: Match) -> bool:
        return is_waiting(match) and match.seats[match.to_move]["token_hash"] in self.hashes

    def has_seat(self, match: Match) -> bool:
        return self.holds_any(seat["token_hash"] for seat in match.seats if seat.get("away") != "resigned")


def is_guided(match: Match) -> bool:
    return bool(match.settings.get("script") or match.settings.get("guide"))


def is_waiting(match: Match) -> bool:
    """Whether a person is to move who may be away. At a guided or a real table, nobody is."""
    return match.to_move >= 0 and not (match.bot_to_move or is_guided(match) or match.is_real())


def listeners(connection: sa.Connection, match_id: str, keep: bool = True) -> dict[str, Listener]:
    """By their ids. With `keep`, their channels stay until the transaction ends."""
    found: dict[str, Listener] = {}
    for person_id, token_hash, channel_id in connection.execute(
        _AT_TABLE_KEPT if keep else _AT_TABLE, {"key": match_id}
    ):
        listener = found.setdefault(person_id, Listener())
        listener.channels.add(channel_id)
        listener.hashes |= {token_hash} - {WATCHING}
    return found


def muted(connection: sa.Connection, person_id: str) -> list[str]:
    return list(connection.scalars(sa.select(mutes.c.match_id).where(mutes.c.person_id == person_id)))


def mute(connection: sa.Connection, person_id: str, match_id: str, is_muted: bool) -> None:
    if is_muted:
        upsert(connection, mutes, {"person_id": person_id, "match_id": match_id})
    else:
        connection.execute(sa.delete(mutes).where(mutes.c.person_id == person_id, mutes.c.match_id == match_id))


def merge(connection: sa.Connection, old_id: str, into_id: str) -> None:
    for match_id in muted(connection, old_id):
        mute(connection, into_id, match_id, True)
