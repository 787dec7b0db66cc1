"""A match as it is stored: who sits where, and how far it has come."""

import hashlib
import hmac
import secrets
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from driftboard.engine.game import CHANCE, OVER
from driftboard.table.errors import Forbidden, NoToken

HUMAN = "human"
Away = Literal["one turn", "until back", "resigned"]


class Seat(TypedDict):
    player: str  # HUMAN or a bot's level
    name: str
    token_hash: str  # a person who leaves their seat to a bot keeps it, and can come back
    awaited: NotRequired[bool]  # nobody has used its token yet, so an invitation can claim it
    expected: NotRequired[str]  # the name that it had at first
    away: NotRequired[Away]  # why a bot plays it, if its person did not just ask for one


class Settings(TypedDict, total=False):
    hints: bool
    pace: float  # seconds before a bot's move is shown
    guide: bool  # lessons come by topic, if the edition's guide has such
    script: str  # the fingerprint of the guide's script that dice and bots follow
    clock: int  # seconds for a turn
    chance: Literal["table"]  # people enter the dice and draws
    rematch: bool  # it is one
    content_name: str  # of a map or components that the title does not stand for, so that lists need not read them


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def hashed(token: str) -> str:
    # A token has 144 random bits, so a fast hash is enough.
    return hashlib.sha256(token.encode()).hexdigest()


@dataclass(frozen=True)
class Held:
    """Stands for a token that the asker is known to have shown before."""

    token_hash: str


Proof = str | Held


def hash_of(proof: Proof) -> str:
    return proof.token_hash if isinstance(proof, Held) else hashed(proof)


@dataclass
class Match:
    """A row of `matches`.

    `version` rises whenever the position changes, `epoch` whenever moves are undone, and `turn` at each hand-off.
    """

    id: str
    title: str
    version: int
    epoch: int
    length: int
    to_move: int
    bot_to_move: bool
    seats: list[Seat]
    host_hash: str
    settings: Settings
    undo: dict[str, Any] | None
    rematch: str | None
    updated: float
    name: str = ""  # that its people gave it. The `title` is its game's
    turn: int = 0
    turn_began: float = 0

    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat["player"] == HUMAN]

    def names(self) -> list[str]:
        """A person's seat keeps their name while a bot plays it."""
        return [
            (seat["name"] or f"Player {number}")
            if seat["player"] == HUMAN or seat["token_hash"]
            else f"{seat['player'].title()} bot {number}"
            for number, seat in enumerate(self.seats, 1)
        ]

    def label(self) -> str:
        """What tells it from a person's other tables."""
        return f"{self.name} ({self.title})" if self.name else f"{self.title} with {', '.join(self.names())}"

    def awaited_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.get("awaited")]

    def seating(self) -> str:
        """Changes whenever a token does, and tells nothing of any."""
        return hashed(" ".join([self.host_hash, *(seat["token_hash"] for seat in self.seats)]))[:12]

    def is_real(self) -> bool:
        """Whether it is played on the cardboard, so that people enter the dice and draws."""
        return self.settings.get("chance") == "table"

    def deadline(self) -> float | None:
        """When the clock runs out for the person who is to move."""
        is_running = self.settings.get("clock") and self.to_move not in (CHANCE, OVER) and not self.bot_to_move
        return self.turn_began + self.settings["clock"] if is_running else None

    def owned_seats(self) -> list[int]:
        """People's seats, with those that they have left to a bot."""
        return [number for number, seat in enumerate(self.seats) if seat["token_hash"]]

    def is_between_people(self) -> bool:
        return len(self.owned_seats()) > 1

    def allows_hints(self) -> bool:
        return self.settings.get("hints", False) or not self.is_between_people()

    def has_bots(self) -> bool:
        return len(self.people()) < len(self.seats)

    def seat_of(self, token: Proof) -> int:
        if not token:
            raise NoToken("this needs a seat's token, as 'Authorization: Bearer TOKEN'")
        for number, seat in enumerate(self.seats):
            if hmac.compare_digest(seat["token_hash"], hash_of(token)):
                return number
        raise Forbidden("that token holds no seat at this table; its link may have been replaced, or not copied whole")

    def is_host(self, token: Proof) -> bool:
        return hmac.compare_digest(self.host_hash, hash_of(token))
