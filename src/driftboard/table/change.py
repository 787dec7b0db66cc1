"""One match in one write transaction, and the tidings of it for those who are away."""

import time
from dataclasses import dataclass
from typing import Literal, Protocol

import sqlalchemy as sa

from driftboard.engine.game import CHANCE, OVER
from driftboard.table import talk
from driftboard.table.errors import Conflict, Forbidden, NoToken
from driftboard.table.match import HUMAN, Match, Proof, hash_of
from driftboard.table.position import Position
from driftboard.table.schema import moves

_ADD_MOVES = sa.insert(moves)
MOST_REMARKS = 20_000  # the number of the last message in which a table speaks itself, so that its chat has an end
Kind = Literal["undo", "order", "seat", "rematch", "deleted"]


@dataclass(frozen=True)
class Tiding:
    """Something that people should hear of, besides a new turn and the game's end."""

    kind: Kind
    text: str  # whole sentences, which may hold people's names and so are no markup
    to: tuple[str, ...] | None = None  # the hashes of tokens, or None for all at the table and all who watch it


class Positions(Protocol):
    def position(self, connection: sa.Connection, match: Match) -> Position: ...


class Change:
    """What is set on `match` is stored at the transaction's end."""

    def __init__(self, store: Positions, connection: sa.Connection, match: Match) -> None:
        self.store = store
        self.connection = connection
        self.match = match
        self.moved: Position | None = None
        self.actor = ""  # the hash of the token that makes this change, if one does
        self.is_new_turn = False  # also at the game's end
        self.tidings: list[Tiding] = []

    def seat_of(self, token: Proof) -> int:
        """Whoever uses a seat's token has arrived."""
        number = self.match.seat_of(token)
        self.actor = hash_of(token)
        self.match.seats[number].pop("awaited", None)
        return number

    def check_host(self, token: Proof, deed: str) -> None:
        if not token:
            raise NoToken("this needs the host's token, as 'Authorization: Bearer TOKEN'")
        if not self.match.is_host(token):
            raise Forbidden(f"only whoever started a table can {deed}")
        self.actor = hash_of(token)

    def name_of(self, token: Proof) -> str:
        """For a sentence about what a seat or the host has done."""
        if token and self.match.is_host(token):
            self.actor = hash_of(token)
            return "The host"
        return self.match.names()[self.seat_of(token)]

    def position(self) -> Position:
        return self.moved or self.store.position(self.connection, self.match)

    def move_to(self, position: Position) -> None:
        """Store a position that goes on from the present one, or goes back from it."""
        match, state = self.match, position.state
        if len(position.steps) < match.length:
            self.forget_moves(len(position.steps))
        position.epoch = match.epoch
        if added := position.steps[match.length :]:
            values = [
                {"match_id": match.id, "number": number, "move": state.notation(action), "seat": seat, "kind": kind}
                for number, (action, seat, kind) in enumerate(added, match.length)
            ]
            self.connection.execute(_ADD_MOVES, values)
        # Dice in the middle of a turn at a real table are no hand-off.
        movers = {match.to_move, position.to_move, *(step.seat for step in added)} - {CHANCE}
        is_handed_on = len(movers) > 1 or (match.to_move == CHANCE != position.to_move and self._was_another(position))
        match.version += 1
        match.length, match.to_move, match.undo = len(position.steps), position.to_move, None
        self.moved = position
        if is_handed_on:
            self.begin_turn()
            self._recall_stand_ins()

    def _was_another(self, position: Position) -> bool:
        last = next((step.seat for step in reversed(position.steps) if step.seat != CHANCE), None)
        return last != position.to_move

    def forget_moves(self, length: int) -> None:
        """All but so many. A `move_to` must follow."""
        self.connection.execute(sa.delete(moves).where(moves.c.match_id == self.match.id, moves.c.number >= length))
        self.match.epoch += 1
        self.match.length = length

    def begin_turn(self) -> None:
        """The clock starts again, and whoever is to move is told."""
        self.match.turn += not self.is_new_turn
        self.match.turn_began, self.is_new_turn = time.time(), True

    def _recall_stand_ins(self) -> None:
        for seat in self.match.seats:
            if seat.get("away") == "one turn":
                del seat["away"]
                seat["player"] = HUMAN

    def check_unfinished(self) -> None:
        if self.match.to_move == OVER:
            raise Conflict("the game is over")

    def chat_length(self) -> int:
        return talk.length(self.connection, self.match.id)

    def say(self, seat: int, text: str) -> None:
        talk.add(self.connection, self.match.id, seat, text)

    def remark(self, text: str) -> None:
        """The table says this in its chat, for all to read."""
        if self.chat_length() < MOST_REMARKS:
            self.say(talk.TABLE, text)

    def tell(self, kind: Kind, text: str, seats: list[int] | None = None) -> None:
        """Send word to these seats' people, or to everyone."""
        to = None if seats is None else tuple(self.match.seats[seat]["token_hash"] for seat in seats)
        self.tidings.append(Tiding(kind, text, to))
