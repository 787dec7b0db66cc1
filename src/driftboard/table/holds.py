"""Which tables and tokens each person holds. A token that has been replaced holds nothing, whoever has shown it."""

from collections import defaultdict
from collections.abc import Iterable

import sqlalchemy as sa

from driftboard.table.database import upsert
from driftboard.table.schema import holds

WATCHING = ""  # in place of a token's hash: the table is among the person's games, with or without a seat
Holdings = dict[str, set[str]]  # the hashes of tokens, by table


def _of(connection: sa.Connection, person_id: str, dropped: bool, match_id: str | None) -> Holdings:
    query = sa.select(holds.c.match_id, holds.c.token_hash).where(
        holds.c.person_id == person_id, holds.c.dropped == dropped
    )
    found: Holdings = defaultdict(set)
    for table, token_hash in connection.execute(query.where(holds.c.match_id == match_id) if match_id else query):
        found[table].add(token_hash)
    return found


def held(connection: sa.Connection, person_id: str, match_id: str | None = None) -> Holdings:
    """At one table, or at all."""
    return _of(connection, person_id, False, match_id)


def dropped(connection: sa.Connection, person_id: str, match_id: str | None = None) -> Holdings:
    return _of(connection, person_id, True, match_id)


def mark(connection: sa.Connection, person_id: str, match_id: str, hashes: Iterable[str], drop: bool = False) -> None:
    for token_hash in sorted(hashes):
        row = {"person_id": person_id, "match_id": match_id, "token_hash": token_hash, "dropped": drop}
        upsert(connection, holds, row, replace=["dropped"])


def holders(connection: sa.Connection, match_id: str, hashes: Iterable[str] | None = None) -> set[str]:
    """The ids of the people who hold any of these tokens, or else of all who have the table among their games."""
    query = sa.select(holds.c.person_id).where(holds.c.match_id == match_id, ~holds.c.dropped)
    if hashes is not None:
        query = query.where(holds.c.token_hash.in_(set(hashes) - {WATCHING}))
    return set(connection.scalars(query))


def pass_on(connection: sa.Connection, match_id: str, rematch_id: str) -> None:
    """A rematch has the same tokens, and so the same people and spectators."""
    same = sa.select(holds.c.person_id, sa.literal(rematch_id), holds.c.token_hash, holds.c.dropped)
    connection.execute(sa.insert(holds).from_select(list(holds.c), same.where(holds.c.match_id == match_id)))
