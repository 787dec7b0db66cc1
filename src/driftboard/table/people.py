"""People have no account. Whoever has a person's key, from their cookie or their private link, is that person."""

import contextlib
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy as sa

from driftboard.table import holds
from driftboard.table.allowances import Allowances
from driftboard.table.database import Database
from driftboard.table.errors import StorageError, TooMuch
from driftboard.table.limits import Limits
from driftboard.table.match import hashed, new_secret
from driftboard.table.schema import people
from driftboard.table.texts import DAY, HOUR, one_line


@dataclass(frozen=True)
class Person:
    id: str
    key: str  # only its hash is stored
    name: str = ""


class People:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits
        self._newcomers = Allowances(limits.people_per_hour, limits.people_per_hour / HOUR)
        # Each hands over whatever else belongs to a person, from the first id to the second.
        self.mergers: list[Callable[[sa.Connection, str, str], None]] = []

    def find(self, key: str) -> Person | None:
        with self._database.reading() as connection:
            row = connection.execute(sa.select(people).where(people.c.key_hash == hashed(key))).first()
        if row is None:
            return None
        person = Person(row.id, key, str(row.name))
        if not isinstance(row.seen, float) or row.seen < time.time() - DAY:
            with contextlib.suppress(StorageError):  # which must not keep anyone from reading
                self._update(person, seen=time.time())
        return person

    def create(self, visitor: str | None) -> Person:
        if visitor is not None and self._newcomers.take(visitor):
            most = self._limits.people_per_hour
            raise TooMuch(f"the limit of {most} new people an hour from one address is reached")
        person = Person(secrets.token_urlsafe(16), new_secret())
        with self._database.writing() as connection:
            row = {"id": person.id, "key_hash": hashed(person.key), "name": "", "seen": time.time()}
            connection.execute(sa.insert(people), row)
        return person

    def _update(self, person: Person, **values: object) -> None:
        with self._database.writing() as connection:
            connection.execute(sa.update(people).where(people.c.id == person.id).values(values))

    def rename(self, person: Person, name: str) -> Person:
        name = one_line(name, "name", self._limits.name_length)
        self._update(person, name=name)
        return Person(person.id, person.key, name)

    def replace_key(self, person: Person) -> Person:
        """The old link and every cookie that has it stop working."""
        key = new_secret()
        self._update(person, key_hash=hashed(key))
        return Person(person.id, key, person.name)

    def merge(self, old: Person, into: Person) -> Person:
        """One person has turned out to have two keys. The old one stops working."""
        with self._database.writing() as connection:
            for match_id, hashes in holds.held(connection, old.id).items():
                holds.mark(connection, into.id, match_id, hashes)
            for merger in self.mergers:
                merger(connection, old.id, into.id)
            connection.execute(sa.delete(people).where(people.c.id == old.id))
        return self.rename(into, old.name) if old.name and not into.name else into
