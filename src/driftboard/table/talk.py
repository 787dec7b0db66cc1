"""A table's chat. The table itself speaks in it too, of what people did besides moving."""

import math
import time
from typing import Any

import sqlalchemy as sa
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from driftboard.table.schema import chat

TABLE = -1  # in place of a seat
DAMAGED = "a chat message has the wrong shape"
_HIGHEST = 2**31 - 1


class Message(TypedDict):
    number: int
    seat: int | None  # None for the table's own
    text: str
    time: float | None


def length(connection: sa.Connection, match_id: str) -> int:
    """By the last number, since a lost row would make a count name one that is taken."""
    query = sa.select(sa.func.max(chat.c.number) + 1).where(chat.c.match_id == match_id, chat.c.number < _HIGHEST)
    return connection.scalar(query) or 0


def add(connection: sa.Connection, match_id: str, seat: int, text: str) -> None:
    row = {"match_id": match_id, "number": length(connection, match_id), "seat": seat, "text": text}
    connection.execute(sa.insert(chat), row | {"time": time.time()})


def _is_sound(row: sa.Row[Any], players: int) -> bool:
    has_time = row.time is None or (isinstance(row.time, float) and math.isfinite(row.time))
    has_speaker = isinstance(row.seat, int) and TABLE <= row.seat < players
    return has_time and has_speaker and isinstance(row.number, int) and isinstance(row.text, str)


def read(
    connection: sa.Connection, match_id: str, players: int, before: int | None = None, most: int | None = None
) -> tuple[list[Message], bool]:
    """The sound ones among the latest messages, in order, and whether all were sound."""
    query = sa.select(chat).where(chat.c.match_id == match_id).order_by(chat.c.number.desc()).limit(most)
    found = connection.execute(query if before is None else query.where(chat.c.number < min(before, _HIGHEST))).all()
    sound = [
        Message(number=row.number, seat=None if row.seat == TABLE else row.seat, text=row.text, time=row.time)
        for row in reversed(found)
        if _is_sound(row, players)
    ]
    return sound, len(sound) == len(found)


def spoken(messages: list[Message]) -> list[dict[str, Any]]:
    """Just what people said, and from which seat."""
    return [{"seat": message["seat"], "text": message["text"]} for message in messages if message["seat"] is not None]


def close_gap(connection: sa.Connection, match_id: str, seat: int, name: str) -> None:
    """A seat has left the table, so those after it move up. What it said stays, under its name."""
    here = sa.update(chat).where(chat.c.match_id == match_id)
    connection.execute(here.where(chat.c.seat == seat).values(seat=TABLE, text=f"{name}: " + chat.c.text))
    connection.execute(here.where(chat.c.seat > seat).values(seat=chat.c.seat - 1))
