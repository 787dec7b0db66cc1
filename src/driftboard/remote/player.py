"""Playing one seat to the end of its game."""

import contextlib
import math
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, TypeVar

from driftboard.bots.bot import Bot
from driftboard.engine.errors import Error
from driftboard.engine.game import Game, State
from driftboard.engine.records import Record
from driftboard.remote.line import Line, Lost, Refusal
from driftboard.remote.links import Link

T = TypeVar("T")
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 5.0  # seconds between tries
PROGRAM = " (program)"  # ends the name that a seat gets by default
FIRST_CONTACT = 3.0  # seconds: a server that has never answered is more likely mistyped than away


class Player:
    """Nothing is sent twice blindly: after any failure it looks at the table again, and moves by version."""

    def __init__(
        self, link: Link, make_bot: Callable[[Game], Bot], tell: Callable[[str], None], patience: float = math.inf
    ) -> None:
        self.line = Line(link)
        self.make_bot = make_bot
        self.tell = tell
        self.patience = patience  # seconds without a connection, after which it gives up
        self._seen: Record | None = None
        self._decided: tuple[int, list[str]] | None = None  # a version, and the moves for it
        self._was_away = False
        self._way_back = ""  # to a seat that an invitation gave
        self._state: State  # of the record last seen
        self._bot: Bot

    def play(self, name: str | None, default_name: str) -> dict[str, Any]:
        """Return the last view of the table, with `seat`."""
        with contextlib.closing(self):
            self._follow(self._patiently(lambda: self.line.get("/record"), FIRST_CONTACT))  # a bad bot takes no seat
            if not self.line.token:
                self._claim(name or default_name)
            self._patiently(lambda: self._arrive(name, default_name))
            try:
                while not (result := self._patiently(self._look)):
                    pass
            except (Lost, Refusal):
                raise
            except BaseException:
                self._say_goodbye()
                raise
            return result

    def _say_goodbye(self) -> None:
        """When the bot has failed or is stopped, so that nobody waits for it unawares."""
        self.tell(self._way_back or "To go on in this seat, run the same command again.")
        with contextlib.suppress(Error):
            self.line.post("/chat", text="This program has stopped. Its seat waits until it is started again.")

    def close(self) -> None:
        self.line.hang_up()

    def _patiently(self, attempt: Callable[[], T], first_contact: float = 0.0) -> T:
        pause, lost_at = FIRST_PAUSE, None
        while True:
            try:
                found = attempt()
            except Lost as lost:
                self.line.hang_up()
                if lost_at is None and not first_contact:
                    self.tell(f"The connection is lost: {lost}. Trying again.")
                lost_at = lost_at or time.monotonic()
                if time.monotonic() - lost_at >= (first_contact or self.patience):
                    raise Lost(f"no answer from {self.line.link.server}: {lost}") from None
                time.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)
            else:
                if lost_at and not first_contact:
                    self.tell("The connection is back.")
                return found

    def _claim(self, name: str) -> None:
        link = self.line.link
        try:
            self.line.token = self.line.post("/claim", invitation=link.invitation, name=name)["token"]
        except Lost as lost:  # to ask again might take a second seat
            raise Error(f"no answer came to taking a seat ({lost}); if one is taken, the host can relink it") from None
        except Refusal as refusal:
            if refusal.status != HTTPStatus.CONFLICT:
                raise
            advice = "if one is this program's, join by the link that it printed, or by a New link from Invite"
            raise Error(f"{refusal}; {advice}") from None
        self._way_back = f"To come back to this seat, join {link.watching()}#seat={self.line.token}"
        self.tell(self._way_back)

    def _arrive(self, name: str | None, default_name: str) -> None:
        turn = self.line.get("/turn")
        name = name or (default_name if turn["name"].endswith(PROGRAM) else turn["name"]) or default_name
        if not turn["over"]:
            self.line.post("/seat", name=name, player="human")
            self.tell(f"{name} plays seat {turn['seat'] + 1}. Watch at {self.line.link.watching()}")

    def _look(self) -> dict[str, Any] | None:
        """Do what the table asks of this seat, or wait for news."""
        turn = self.line.get("/turn")
        try:
            if turn["asked_to_undo"]:
                self.line.post("/undo/answer", version=turn["version"], agree=True)
                self.tell("Agreed to an undo.")
            elif turn["over"]:
                return {"seat": turn["seat"], **self.line.get("")}
            elif turn["away"] == "resigned":
                raise Refusal(HTTPStatus.FORBIDDEN, "this seat has resigned, so the server's bot plays it to the end")
            elif turn["away"] == "until back":
                self.line.post("/seat", player="human")
                self.tell("Took the seat back from the bot that stood in.")
            elif turn["to_play"]:
                self._move(turn["version"], turn["seat"])
            else:
                self._wait(is_away=turn["away"] == "left")
        except Refusal as refusal:
            # Somebody else was quicker, unless the table is just as it was.
            if refusal.status == HTTPStatus.UNPROCESSABLE_ENTITY or self.line.get("/turn") == turn:
                raise
        return None

    def _wait(self, is_away: bool) -> None:
        if is_away and not self._was_away:
            self.tell("Somebody with this seat's link has left it to a bot. Waiting until it is taken back.")
        self._was_away = is_away
        self.line.wait_for_news()

    def _move(self, version: int, seat: int) -> None:
        if self._decided is None or self._decided[0] != version:
            state = self._follow(self.line.get("/record"))
            if state.to_move != seat:
                return  # the table has moved on meanwhile
            self._decided = version, [state.notation(action) for action in self._bot.plan(state.clone())]
        self.line.post("/moves", version=version, move=self._decided[1])
        self.tell(f"Played {', '.join(self._decided[1])}")

    def _follow(self, data: Any) -> State:
        """The bot lasts as long as the game only goes forward."""
        record, seen = Record.from_dict(data), self._seen
        known = len(seen.moves) if seen else 0
        if seen is None or seen.game is not record.game or record.moves[:known] != seen.moves:
            self._state, self._bot, known = record.game.new_state(), self.make_bot(record.game), 0
        for move in record.moves[known:]:
            self._state.apply(self._state.parse(move))
        self._seen = record
        return self._state
