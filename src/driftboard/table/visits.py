"""What a visitor holds: by the tokens that their browser shows, and by those that their person has shown before."""

import contextlib
import time
from dataclasses import dataclass, field

import sqlalchemy as sa

from driftboard.engine.game import OVER
from driftboard.table import holds, seating
from driftboard.table.errors import StorageError
from driftboard.table.holds import WATCHING, Holdings
from driftboard.table.match import HUMAN, Match, hashed
from driftboard.table.people import Person
from driftboard.table.schema import deleted, matches
from driftboard.table.store import Store
from driftboard.table.tables import Tables

MOST_LISTED = 500


@dataclass
class Standing:
    """A visitor's, at one table."""

    seats: list[int]
    host: bool
    lost: bool  # they have held a seat here, and its link has been replaced


@dataclass
class Listed:
    """One of a visitor's games."""

    id: str
    title: str
    updated: float
    name: str = ""
    names: list[str] = field(default_factory=list)
    to_move: int | None = None
    standing: Standing | None = None  # None if the table is deleted
    your_turn: bool = False
    asks_undo: bool = False  # somebody waits for the visitor's answer
    awaited: list[int] = field(default_factory=list)
    deadline: float | None = None
    is_real: bool = False
    is_rematch: bool = False
    content_name: str = ""  # of a map or components that the title does not stand for


def _valid(match: Match) -> set[str]:
    return {match.host_hash, *(seat["token_hash"] for seat in match.seats)} - {""}


def _standing(match: Match, hashes: set[str]) -> Standing:
    tokens = hashes - {WATCHING}
    seats = [number for number, seat in enumerate(match.seats) if seat["token_hash"] in tokens]
    return Standing(seats, match.host_hash in tokens, lost=not seats and bool(tokens - _valid(match)))


def arrive(
    tables: Tables, match_id: str, person: Person | None, opened: list[str], kept: list[str], returns: bool
) -> tuple[Match, Standing]:
    """Tokens are from a link that has just been `opened`, or were `kept` by the browser and may have been dropped.

    Who `returns` takes back the seats in which a bot stands in for them.
    """
    with tables.store.changing(match_id, privately=True) as change:
        match, connection = change.match, change.connection
        hashes = {WATCHING, *map(hashed, opened)}
        if person is None:
            hashes |= set(map(hashed, kept))
        else:
            hashes |= set(map(hashed, kept)) - holds.dropped(connection, person.id, match_id)[match_id]
            known = holds.held(connection, person.id, match_id)[match_id]
            holds.mark(connection, person.id, match_id, (hashes - known) & {WATCHING, *_valid(match)})
            hashes |= known
        standing = _standing(match, hashes)
        for number in standing.seats:
            seat = match.seats[number]
            seat.pop("awaited", None)
            if returns and seat.get("away") in seating.STOOD_IN_FOR and match.to_move != OVER:
                change.actor = seat["token_hash"]
                seating.hand_to(change, number, HUMAN, tables.dice_at(match))
    return match, standing


def glance(store: Store, match_id: str, person: Person | None, tokens: list[str]) -> tuple[Match, Standing]:
    """As `arrive`, but it stores nothing, so that a table can be read while the database takes no write."""
    with store.database.reading() as connection:
        match = store.match(connection, match_id)
        known = holds.held(connection, person.id, match_id)[match_id] if person else set()
    return match, _standing(match, known | set(map(hashed, tokens)))


def forget(store: Store, person: Person, match_id: str) -> None:
    with store.database.writing() as connection:
        holds.mark(connection, person.id, match_id, holds.held(connection, person.id, match_id)[match_id], drop=True)


def _listed(match: Match, hashes: set[str]) -> Listed:
    standing = _standing(match, hashes)
    return Listed(
        id=match.id,
        title=match.title,
        updated=match.updated,
        name=match.name,
        names=match.names(),
        to_move=None if match.to_move == OVER else match.to_move,
        standing=standing,
        your_turn=match.to_move in standing.seats and not match.bot_to_move,
        asks_undo=bool(match.undo and set(match.undo["waiting"]) & set(standing.seats)),
        awaited=match.awaited_seats(),
        deadline=match.deadline(),
        is_real=match.is_real(),
        is_rematch=match.settings.get("rematch", False),
        content_name=match.settings.get("content_name", ""),
    )


def _with_rematches(store: Store, shown: Holdings, forgotten: set[str]) -> list[Match]:
    """The tables that are `shown`, which gains each rematch with the tokens of the table before it."""
    found: list[Match] = []
    wanted = set(shown)
    while wanted:
        latest = store.find(matches.c.id.in_(wanted))
        found += latest
        following = {match.rematch: shown[match.id] for match in latest if match.rematch}
        wanted = set(following) - set(shown) - forgotten
        shown.update({match_id: following[match_id].copy() for match_id in wanted})
    return found


def games(store: Store, person: Person | None, kept: dict[str, list[str]]) -> list[Listed]:
    """The unfinished first, and then the latest. The person comes to hold what the browser has `kept`."""
    known: Holdings = {}
    dropped: Holdings = {}
    if person is not None:
        with store.database.reading() as connection:
            known, dropped = holds.held(connection, person.id), holds.dropped(connection, person.id)
    shown = {match_id: hashes.copy() for match_id, hashes in known.items()}
    for match_id, tokens in kept.items():
        if hashes := {WATCHING, *map(hashed, tokens)} - dropped.get(match_id, set()):
            shown[match_id] = shown.get(match_id, set()) | hashes
    found = _with_rematches(store, shown, {match_id for match_id in dropped if match_id not in shown})
    new = {match.id: (shown[match.id] - known.get(match.id, set())) & {WATCHING, *_valid(match)} for match in found}
    if person is not None and any(new.values()):
        with contextlib.suppress(StorageError), store.database.writing() as connection:  # the next visit tries again
            for match_id, hashes in new.items():
                holds.mark(connection, person.id, match_id, hashes)
    with store.database.reading() as connection:
        gone = connection.execute(sa.select(deleted).where(deleted.c.id.in_(shown))).all()
    listed = [_listed(match, shown[match.id]) for match in found]
    listed += [Listed(row.id, str(row.title), row.time if isinstance(row.time, float) else time.time()) for row in gone]
    return sorted(listed, key=lambda game: (game.to_move is None, -game.updated))[:MOST_LISTED]
