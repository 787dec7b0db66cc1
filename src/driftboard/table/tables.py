"""What people can do at a table, and who may do it."""

import math
import secrets
import time
from dataclasses import dataclass

import sqlalchemy as sa

from driftboard.engine import registry
from driftboard.engine.errors import IllegalAction
from driftboard.engine.game import CHANCE, OVER, Game
from driftboard.engine.records import Record
from driftboard.engine.values import changed_by_set, content_name
from driftboard.table import guides, holds, seating, standing, undoing
from driftboard.table.allowances import Allowances
from driftboard.table.change import Change
from driftboard.table.course import ScriptedDice
from driftboard.table.dice import FAIR, Dice
from driftboard.table.errors import Conflict, Forbidden, NoToken, Refused, TooMuch
from driftboard.table.limits import Limits
from driftboard.table.match import HUMAN, Match, Proof, Seat, Settings, hash_of, hashed, new_secret
from driftboard.table.position import CHOSEN, DEPUTED, ENTERED, FIXED, Position, is_full, why_full
from driftboard.table.store import Store
from driftboard.table.texts import DAY, HOUR, one_line


@dataclass
class Keys:
    """A new table's secrets. They are shown once, and only their hashes are kept."""

    id: str
    tokens: list[str | None]
    host: str


def _new_match(
    record: Record, seats: list[Seat], host_hash: str, settings: Settings, dice: Dice, name: str
) -> tuple[Match, Position]:
    title = registry.edition_of(record.game).title
    if changed_by_set(record.game):
        title += " (changed numbers)"
    if played_on := content_name(record.game):
        settings = settings | {"content_name": played_on}
    match = Match(secrets.token_urlsafe(16), title, 0, 0, 0, 0, False, seats, host_hash, settings, None, None, 0, name)
    position = Position(record.game.new_state(), [])
    replayed = record.game.new_state()
    for action in record.steps(replayed):
        position.play(action, FIXED)
    position.play_on(None if match.is_real() else dice)
    return match, position


def _new_seat(player: str, name: str, token: str | None) -> Seat:
    if token is None:
        return Seat(player=player, name=name, token_hash="")
    return Seat(player=player, name=name, token_hash=hashed(token), awaited=True, expected=name)


def _for_a_rematch(seat: Seat) -> Seat:
    """Who resigned or ran out of time starts afresh."""
    again = seat.copy()
    if again.pop("away", None):
        again["player"] = HUMAN
    return again


def check_version(match: Match, version: int) -> None:
    if version != match.version:
        raise Conflict(f"the game has moved on: it is at version {match.version}, not {version}")


def check_turn(match: Match, seat: int) -> None:
    if match.to_move == OVER:
        raise IllegalAction(why_full() if is_full(match.length) else "the game is over")
    if match.to_move == CHANCE:
        raise Conflict("a die or a draw is to be entered first")
    if match.to_move != seat:
        raise Forbidden(f"it is the turn of {match.names()[match.to_move]}, and that token is for another seat")


class Tables:
    def __init__(self, store: Store, limits: Limits, dice: Dice = FAIR) -> None:
        self.store = store
        self.limits = limits
        self.dice = dice
        self._new_tables = Allowances(limits.table_burst, limits.tables_per_hour / HOUR)

    def create(
        self,
        record: Record,
        players: list[str],
        names: list[str],
        settings: Settings,
        visitor: str | None = None,
        name: str = "",
    ) -> Keys:
        """Start a table that goes on from a record's last move. It counts against the `visitor`, if there is one."""
        tokens = [new_secret() if seating.check_player(player) == HUMAN else None for player in players]
        if settings.get("chance") and not any(tokens):
            raise Refused("a real table needs a person, to enter the dice and draws")
        names = [self.name_from(typed) for typed in names] + [""] * len(players)
        seats = [_new_seat(*parts) for parts in zip(players, names, tokens, strict=False)]
        host = new_secret()
        match, position = _new_match(record, seats, hashed(host), settings, self.dice, self.name_from(name))
        with self.store.database.writing() as connection:
            self._check_room(connection, visitor)
            self.store.insert(connection, match, position)
        self.store.tell(match, position)
        return Keys(match.id, tokens, host)

    def _check_room(self, connection: sa.Connection, visitor: str | None) -> None:
        limits = self.limits
        if self.store.open_tables(connection, time.time() - limits.idle_days * DAY) >= limits.open_tables:
            raise TooMuch(f"the limit of {limits.open_tables} open tables is reached; finish or delete one")
        if visitor is not None and (wait := self._new_tables.take(visitor)):
            limit = f"{limits.table_burst} at once, and then {limits.tables_per_hour} an hour"
            when = f"; try again in {math.ceil(wait / 60)} min" if wait < math.inf else ""
            refusal = TooMuch(f"the limit on new tables from one address is reached ({limit}){when}")
            refusal.retry_after = math.ceil(wait) if when else None
            raise refusal

    def name_from(self, typed: str) -> str:
        return one_line(typed, "name", self.limits.name_length)

    def dice_at(self, match: Match) -> Dice | None:
        return None if match.is_real() else self.dice

    def move(self, match_id: str, token: Proof, version: int, moves: list[str]) -> tuple[Match, Position]:
        with self.store.changing(match_id) as change:
            seat = change.seat_of(token)
            check_version(change.match, version)
            if change.match.to_move == CHANCE:
                return change.match, self._play(change, moves, ENTERED)
            check_turn(change.match, seat)
            if change.match.bot_to_move:
                seating.check_not_resigned(change.match.seats[seat])
                raise Forbidden("you have left this seat to a bot; take it back first")
            return change.match, self._play(change, moves, CHOSEN)

    def move_for_bot(self, match_id: str, version: int, moves: list[str]) -> None:
        with self.store.changing(match_id) as change:
            check_version(change.match, version)
            if not change.match.bot_to_move:
                raise Conflict("a person has taken this seat back")
            self._play(change, moves, DEPUTED if change.match.to_move in change.match.owned_seats() else CHOSEN)

    def _play(self, change: Change, moves: list[str], kind: str) -> Position:
        before = change.position()
        position, dice = before.copy(), self.dice_at(change.match)
        script = guides.script_of(change.match, position.state.game)
        position.play_gesture(moves, ScriptedDice(script, position, self.dice) if script else dice, kind)
        change.move_to(position)
        standing.follow(change, dice, before.state if kind == CHOSEN else None)
        return change.position()

    def undo(self, match_id: str, token: Proof, version: int) -> None:
        """Take back the seat's last gesture, or ask the other people to agree to that."""
        with self.store.changing(match_id) as change:
            seat = change.seat_of(token)
            check_version(change.match, version)
            undoing.ask(change, seat)

    def answer_undo(self, match_id: str, token: Proof, version: int, agree: bool) -> None:
        with self.store.changing(match_id) as change:
            seat = change.seat_of(token)
            check_version(change.match, version)
            undoing.answer(change, seat, agree)

    def change_seat(self, match_id: str, token: Proof, name: str | None, player: str | None) -> int:
        """Name one's seat, leave it to a bot, or take it back."""
        with self.store.changing(match_id) as change:
            number = change.seat_of(token)
            if name is not None:
                change.match.seats[number]["name"] = self.name_from(name)
            if player is not None:
                seating.hand_to(change, number, player, self.dice_at(change.match))
        return number

    def say(self, match_id: str, token: Proof, text: str) -> None:
        with self.store.changing(match_id) as change:
            seat = change.seat_of(token)
            if not (text := one_line(text, "chat", self.limits.chat_length)):
                raise Refused("the message is empty")
            if change.chat_length() >= self.limits.chat_messages:
                raise TooMuch(f"the limit of {self.limits.chat_messages} chat messages at one table is reached")
            change.say(seat, text)

    def rematch(self, match_id: str, token: Proof, visitor: str | None = None) -> str:
        """The same seats and tokens at a new table. Everyone who asks gets the same one."""
        with self.store.changing(match_id) as change:
            old, asker = change.match, change.name_of(token)
            if old.to_move != OVER:
                raise Conflict("this game is not over yet")
            if old.rematch is not None and self.store.exists(change.connection, old.rematch):
                return old.rematch
            self._check_room(change.connection, visitor)
            game: Game = change.position().state.game
            seats = [_for_a_rematch(seat) for seat in old.seats]
            settings = old.settings | {"guide": False, "script": "", "rematch": True}
            match, position = _new_match(Record(game), seats, old.host_hash, settings, self.dice, old.name)
            holds.pass_on(change.connection, old.id, match.id)
            self.store.insert(change.connection, match, position)
            old.rematch = match.id
            change.remark(news := f"{asker} has started a rematch.")
            change.tell("rematch", news)
        self.store.tell(match, position)
        return match.id

    def delete(self, match_id: str, token: Proof) -> None:
        match = self.store.peek(match_id)
        if not token:
            raise NoToken("this needs the host's token, as 'Authorization: Bearer TOKEN'")
        only_person = [seat["token_hash"] for seat in match.seats if seat["token_hash"]] == [hash_of(token)]
        if not (match.is_host(token) or only_person):
            raise Forbidden("only whoever started a table can delete it")
        self.store.delete(match, hash_of(token))

    def relink(self, match_id: str, seat: int) -> str:
        """A new token for a seat whose link is lost, with its notes and orders. This is for whoever runs the server."""
        with self.store.changing(match_id) as change:
            return seating.replace_token(change, seat, with_desk=True)

    def relink_host(self, match_id: str) -> str:
        with self.store.changing(match_id) as change:
            change.match.host_hash = hashed(token := new_secret())
        return token
