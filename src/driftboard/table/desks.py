"""A seat's desk has what nobody else may see: its notes and its standing orders. It goes with the seat's token."""

import sqlalchemy as sa

from driftboard.table.change import Change
from driftboard.table.database import upsert
from driftboard.table.errors import Conflict
from driftboard.table.match import Match
from driftboard.table.schema import desks

NO_ORDERS = "[]"
_ORDERS = sa.select(desks.c.token_hash, desks.c.orders).where(
    desks.c.match_id == sa.bindparam("key"), desks.c.orders != NO_ORDERS
)


def _at(match: Match, seat: int) -> sa.ColumnElement[bool]:
    return (desks.c.match_id == match.id) & (desks.c.token_hash == match.seats[seat]["token_hash"])


def _put(change: Change, seat: int, column: str, text: str) -> None:
    empty = {"match_id": change.match.id, "token_hash": change.match.seats[seat]["token_hash"], "notes": ""}
    upsert(change.connection, desks, empty | {"orders": NO_ORDERS, column: text}, replace=[column])


def notes(connection: sa.Connection, match: Match, seat: int) -> str:
    stored = connection.scalar(sa.select(desks.c.notes).where(_at(match, seat))) or ""
    return stored.decode(errors="replace") if isinstance(stored, bytes) else str(stored)


def write_notes(change: Change, seat: int, text: str, was: str | None) -> None:
    """`was` is what the writer began from, so that nothing from another device is overwritten unseen."""
    if was is not None and notes(change.connection, change.match, seat) not in (was, text):
        raise Conflict("these notes have been changed on another device")
    _put(change, seat, "notes", text)


def orders(connection: sa.Connection, match: Match) -> dict[int, str]:
    """As they are stored, for each seat that has any."""
    stored = {row.token_hash: row.orders for row in connection.execute(_ORDERS, {"key": match.id})}
    return {n: stored[seat["token_hash"]] for n, seat in enumerate(match.seats) if seat["token_hash"] in stored}


def write_orders(change: Change, seat: int, text: str) -> None:
    _put(change, seat, "orders", text)


def hand_over(change: Change, seat: int, token_hash: str) -> None:
    change.connection.execute(sa.update(desks).where(_at(change.match, seat)).values(token_hash=token_hash))


def clear(change: Change, seat: int) -> None:
    change.connection.execute(sa.delete(desks).where(_at(change.match, seat)))
