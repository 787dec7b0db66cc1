"""Reading and writing matches. The database is the truth; positions are cached only to save replaying them."""

import contextlib
import copy
import json
import logging
import re
import secrets
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import sqlalchemy as sa

from driftboard.engine import records
from driftboard.engine.errors import Error
from driftboard.engine.game import OVER
from driftboard.table import deletions, rows, talk
from driftboard.table.cache import Recent
from driftboard.table.change import Change as Change
from driftboard.table.company import Company
from driftboard.table.database import Database
from driftboard.table.errors import Conflict, Damaged
from driftboard.table.match import HUMAN, Match
from driftboard.table.position import Position, Step
from driftboard.table.schema import chat, matches, moves, setups

log = logging.getLogger(__name__)
_ID: sa.BindParameter[str] = sa.bindparam("key")
_MATCHES = sa.select(*rows.MATCH_COLUMNS)
_MATCH = _MATCHES.where(matches.c.id == _ID)
_LOCKED_MATCH = _MATCH.with_for_update()
_UPDATE = sa.update(matches).where(matches.c.id == _ID)
_MOVES = (
    sa.select(moves.c.move, moves.c.seat, moves.c.kind, moves.c.number)
    .where(moves.c.match_id == _ID, moves.c.number >= sa.bindparam("first"))
    .order_by(moves.c.number)
)
_SETUP = sa.select(setups.c.game, setups.c.rules_version, setups.c.options).where(setups.c.match_id == _ID)
_LAST_SAID = sa.select(sa.func.max(chat.c.number)).where(chat.c.match_id == matches.c.id).scalar_subquery()
CHAT_SHOWN = 100
TRIAL_BYTES = 20_000  # several pages, so that a trial write needs room as a move may


class Stamp(NamedTuple):
    """How a table stands in the database. It differs after any change, by any process."""

    row: tuple[Any, ...]  # of `rows.MATCH_COLUMNS`
    last_said: int | None  # the number of the last chat message


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.watchers: list[Callable[[Match], None]] = []  # told of each change, once it is stored
        self.recorders: list[Callable[[Change], None]] = []  # told of each change last in its transaction
        self._positions: Recent[Position] = Recent(2000)
        self._look_up = database.lookup(_MATCH.add_columns(_LAST_SAID))
        self._reported: set[tuple[str, str]] = set()

    def _report(self, match_id: object, fault: str) -> None:
        if (entry := (str(match_id), fault)) not in self._reported:
            self._reported.add(entry)
            log.error("Table %s is damaged, and the others go on: %s", *entry)

    def _row(self, connection: sa.Connection, match_id: str, lock: bool = False) -> sa.Row[Any]:
        query = _LOCKED_MATCH if lock else _MATCH
        row = connection.execute(query, {"key": match_id}).first() if re.fullmatch(rows.ID, match_id) else None
        if row is None:
            raise deletions.why_missing(connection, match_id)
        return row

    def _match_from(self, row: rows.Row) -> Match:
        try:
            return rows.match_from(row)
        except Damaged as error:
            match_id, *_ = row
            self._report(match_id, error.fault)
            raise

    def match(self, connection: sa.Connection, match_id: str, lock: bool = False) -> Match:
        return self._match_from(self._row(connection, match_id, lock))

    def position(self, connection: sa.Connection, match: Match) -> Position:
        known = self._positions.get(match.id)
        if known is not None and (known.epoch != match.epoch or len(known.steps) > match.length):
            known = None
        try:
            position = known if known and len(known.steps) == match.length else self._replay(connection, match, known)
            if position.to_move != match.to_move or position.state.game.players != len(match.seats):
                raise Damaged("its moves do not agree with matches.to_move or matches.seats")
        except Conflict as error:
            self._report(match.id, error.fault if isinstance(error, Damaged) else str(error))
            raise
        if position is not known:
            self._positions.put(match.id, position)
        return position

    def _replay(self, connection: sa.Connection, match: Match, known: Position | None) -> Position:
        position, first = (known.copy(), len(known.steps)) if known else (None, 0)
        steps = connection.execute(_MOVES, {"key": match.id, "first": first}).all()
        rows.check_moves(steps, first, match)
        setup = None if position else rows.setup_from(connection.execute(_SETUP, {"key": match.id}).first(), match)
        try:
            position = position or Position(records.Record.from_dict(setup).game.new_state(), [], match.epoch)
            for move, seat, kind, _ in steps:
                action = position.state.parse(move)
                position.steps.append(Step(action, seat, kind))
                position.state.play(action)
        except Error as error:
            place = f"move {len(position.steps) + 1}: " if position else ""
            raise Conflict(
                f"this game cannot be replayed ({place}{error}); its record can still be downloaded"
            ) from error
        return position

    def load(self, match_id: str) -> tuple[Match, Position]:
        with self.database.reading() as connection:
            match = self.match(connection, match_id)
            return match, self.position(connection, match)

    def stamp(self, match_id: str) -> Stamp:
        found = self._look_up(match_id) if re.fullmatch(rows.ID, match_id) else None
        if found is None:
            with self.database.reading() as connection:
                raise deletions.why_missing(connection, match_id)
        *row, last_said = found
        return Stamp(tuple(row), last_said)

    def load_at(self, stamp: Stamp) -> tuple[Match, Position]:
        """As the table stood then, or later. After a move that this process stored, it needs no query."""
        match = self._match_from(stamp.row)
        known = self._positions.get(match.id)
        stands = (match.epoch, match.length, match.to_move, len(match.seats))
        if known and (known.epoch, len(known.steps), known.to_move, known.state.game.players) == stands:
            return match, known
        return self.load(match.id)

    def peek(self, match_id: str) -> Match:
        with self.database.reading() as connection:
            return self.match(connection, match_id)

    def record(self, match_id: str) -> dict[str, Any]:
        """Straight from storage, so that it works for a game that is damaged or no longer replays."""
        with self.database.reading() as connection:
            row = self._row(connection, match_id)
            record = rows.salvaged_record(
                row,
                connection.execute(_SETUP, {"key": match_id}).first(),
                connection.execute(_MOVES, {"key": match_id, "first": 0}).all(),
            )
        with contextlib.suppress(Damaged):
            record |= Company.at(rows.match_from(row)).for_record()
        return record

    def talk(self, match_id: str, before: int | None = None) -> list[talk.Message]:
        """The latest messages, or the latest `before` a number, but for those that are damaged."""
        with self.database.reading() as connection:
            players = len(self.match(connection, match_id).seats)
            messages, is_sound = talk.read(connection, match_id, players, before, CHAT_SHOWN)
        if not is_sound:
            self._report(match_id, talk.DAMAGED)
        return messages

    def chat(self, match_id: str) -> list[dict[str, Any]]:
        return talk.spoken(self.talk(match_id))

    def find(self, *conditions: sa.ColumnElement[bool]) -> list[Match]:
        """The latest first, and without those that are damaged."""
        with self.database.reading() as connection:
            found = connection.execute(_MATCHES.where(*conditions).order_by(matches.c.updated.desc())).all()
        sound = []
        for row in found:
            with contextlib.suppress(Damaged):
                sound.append(self._match_from(row))
        return sound

    def survey(self, *conditions: sa.ColumnElement[bool]) -> Iterator[tuple[str, Match | None, str]]:
        """Each table's id, its match if that can be read, and any damage to its rows. Nothing is replayed."""
        with self.database.reading() as connection:
            for row in connection.execute(_MATCHES.where(*conditions).order_by(matches.c.updated.desc())).all():
                match, fault, key = None, "", {"key": row.id}
                try:
                    match = rows.match_from(row)
                    rows.setup_from(connection.execute(_SETUP, key).first(), match)
                    rows.check_moves(connection.execute(_MOVES, key | {"first": 0}).all(), 0, match)
                    _, is_sound = talk.read(connection, match.id, len(match.seats))
                    fault = "" if is_sound else talk.DAMAGED
                except Damaged as error:
                    fault = error.fault
                yield row.id, match, fault

    def exists(self, connection: sa.Connection, match_id: str) -> bool:
        return connection.execute(_MATCH, {"key": match_id}).first() is not None

    def open_tables(self, connection: sa.Connection, since: float = 0) -> int:
        """The unfinished ones at which something has happened since then."""
        query = sa.select(sa.func.count()).where(matches.c.to_move != OVER, matches.c.updated >= since)
        return connection.scalar(query) or 0

    def try_writing(self) -> None:
        """Commit a row that nobody ever sees. Less than that succeeds on a full disk."""
        trial = Match(
            secrets.token_hex(16), secrets.token_hex(TRIAL_BYTES // 2), 0, 0, 0, OVER, False, [], "", {}, None, None, 0
        )
        with self.database.writing() as connection:
            connection.execute(sa.insert(matches), vars(trial))
            connection.execute(sa.delete(matches).where(matches.c.id == trial.id))

    def insert(self, connection: sa.Connection, match: Match, position: Position) -> None:
        game = position.state.game
        connection.execute(sa.insert(matches), vars(match))
        setup = {
            "game": game.name,
            "rules_version": game.rules_version,
            "options": json.dumps(game.options),
        }
        connection.execute(sa.insert(setups), {"match_id": match.id, **setup})
        change = Change(self, connection, match)
        change.move_to(position)
        change.begin_turn()
        self._save(change)

    def _save(self, change: Change) -> None:
        match = change.match
        match.bot_to_move = match.to_move >= 0 and match.seats[match.to_move]["player"] != HUMAN
        match.updated = time.time()
        change.connection.execute(_UPDATE, {"key": match.id, **{k: v for k, v in vars(match).items() if k != "id"}})
        self._record(change)

    def _record(self, change: Change) -> None:
        for recorder in self.recorders:
            recorder(change)
        self.database.announce(change.connection, f"{change.match.id} {change.match.version} {change.match.updated}")

    def tell(self, match: Match, position: Position | None) -> None:
        if position is not None:
            self._positions.put(match.id, position)
        for watcher in self.watchers:
            watcher(match)

    @contextlib.contextmanager
    def changing(self, match_id: str, privately: bool = False) -> Iterator[Change]:
        """The match is locked meanwhile, against other processes too.

        What is done `privately` reaches nobody, not even as the news of a change, unless the match itself changes.
        """
        with self.database.writing() as connection:
            change = Change(self, connection, self.match(connection, match_id, lock=True))
            before = copy.deepcopy(change.match) if privately else None
            yield change
            if change.match == before:
                return
            self._save(change)
        self.tell(change.match, change.moved)

    def delete(self, match: Match, by: str = "") -> None:
        """`by` is the hash of the token that asked for it."""
        match.bot_to_move, match.updated = False, time.time()
        with self.database.writing() as connection:
            change = Change(self, connection, match)
            change.actor = by
            change.tell("deleted", "This table has been deleted by whoever started it.")
            self._record(change)
            deletions.delete(connection, [match.id])
        self._positions.take(match.id)
        self.tell(match, None)

    def remove(self, *conditions: sa.ColumnElement[bool]) -> list[str]:
        """Delete tables without reading them, so damaged ones too, and return their ids."""
        with self.database.writing() as connection:
            gone = list(connection.scalars(sa.select(matches.c.id).where(*conditions).with_for_update()))
            deletions.delete(connection, gone)
            for match_id in gone:
                self.database.announce(connection, f"{match_id} 0 {time.time()}")
        return gone
