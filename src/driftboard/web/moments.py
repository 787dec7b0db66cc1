"""A table at one moment: what is the same in the scenes of all who look at it, worked out once."""

import copy
import functools
from typing import Any

from driftboard.drawing import widgets
from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Line, Shared
from driftboard.drawing.view import View
from driftboard.engine import registry
from driftboard.engine.game import CHANCE, OVER, Game, State
from driftboard.engine.values import changed_by_set, content_name, is_content_changed, own_numbers
from driftboard.table.cache import Recent
from driftboard.table.match import Match
from driftboard.table.position import Position
from driftboard.table.puzzles import Attempt
from driftboard.table.standing import orders_of
from driftboard.table.store import Stamp, Store
from driftboard.table.story import Stories, until
from driftboard.table.talk import Message, spoken
from driftboard.web.changes import Comparer
from driftboard.web.naming import namer

LOG_LINES = 120
CHANGES_IN_LOG = 12
Lines = list[tuple[int, Line]]
Entries = list[dict[str, Any]]


def _result(view: View, state: State, stopped: str) -> Markup:
    """A table that has `stopped` shows why, and the points so far."""
    seats = [] if stopped else state.winners()
    winners = widgets.listing(map(widgets.who, seats))
    headline = f"{winners} {'wins' if len(seats) == 1 else 'share the win'}" if seats else "Nobody wins"
    ending = f"{stopped.capitalize()}." if stopped else view.ending(state)
    heads = [join(widgets.seat_icon(seat), " ", widgets.who(seat)) for seat in range(state.game.players)]
    rows = [[name, *values] for name, values in (view.breakdown(state) | {"Score": state.scores()}).items()]
    return join(tag("h2", headline), widgets.note(ending), widgets.table(["Points", *heads], rows))


def _house_note(game: Game) -> str:
    note = registry.edition_of(game).house if registry.in_force_at(game).content.get("house") else ""
    return f"{note}. This table has changed some of its values" if note and is_content_changed(game) else note


def _changes(game: Game) -> list[str]:
    found = changed_by_set(game)
    lines = [f"{change.name}: {change.beside_usual()}" for change in found[:CHANGES_IN_LOG]]
    return lines + [f"And {len(found) - len(lines)} more."] * (len(found) > len(lines))


def _by_deputy(position: Position | None, length: int, seat: int | None) -> dict[str, bool]:
    """Marks the line about a person's seat that a bot played."""
    return {"by_bot": True} if position and position.is_by_deputy(length, seat) else {}


def log_entries(lines: Lines, first: int, names: list[str], position: Position | None = None) -> Entries:
    turns = {turn: widgets.with_names(turn, names) for turn in {line.turn for _, line in lines[first:]}}
    return [
        {
            "number": number,
            "step": length,
            "seat": widgets.subject(line.text),
            "turn": turns[line.turn],
            "text": widgets.with_names(line.text, names),
        }
        | _by_deputy(position, length, widgets.subject(line.text))
        for number, (length, line) in enumerate(lines[first:], first)
    ]


def _latest_entries(lines: Lines, names: list[str], earlier: Entries, position: Position) -> Entries:
    """`earlier` are the latest entries of another moment, with the same names and no undo since."""
    first = max(0, len(lines) - LOG_LINES)
    if not earlier or not earlier[0]["number"] <= first <= earlier[-1]["number"]:
        return log_entries(lines, first, names, position)
    kept = earlier[first - earlier[0]["number"] :][: len(lines) - first]
    return kept + log_entries(lines, first + len(kept), names, position)


class Moment:
    def __init__(
        self,
        match: Match,
        position: Position,
        step: int | None,
        lines: Lines,
        chat: list[Message],
        earlier_log: Entries,
    ) -> None:
        """`step` is a place in the history, or None for the present."""
        self.match, self.position, self.step = match, position, step
        self.state = position.state if step is None else position.state_at(step)
        is_present = self.state is position.state
        self.to_move = position.to_move if is_present else self.state.to_move
        self.stopped = position.stopped if is_present else ""
        self.view: View = registry.view_of(self.state.game)
        self.names = match.names()
        self.scores = self.state.scores()
        self.past = until(lines, self.state.steps)
        self.shared = Shared(self.state)
        self.html = functools.lru_cache(128)(namer(match))
        self.comparer = Comparer()
        self.cardboard: dict[str, Any] | None = None  # a real table's fields, once `Copyist` has made them
        self.attempt: Attempt | None = None
        self.log = _latest_entries(self.past, self.names, earlier_log, position)
        self.facts = self._facts(lines, chat)

    def in_puzzle(self, attempt: Attempt) -> "Moment":
        """The position that a try has come to, with the log of the game as it was."""
        trial, state = copy.copy(self), attempt.state
        trial.attempt, trial.state, trial.to_move = attempt, state, attempt.start.to_move
        trial.scores, trial.shared, trial.comparer = state.scores(), Shared(state), Comparer()
        moves = [state.notation(action) for action in attempt.actions]
        trial.facts = self.facts | {"puzzle": {"moves": moves, "open": attempt.is_open}}
        return trial

    def _facts(self, lines: Lines, chat: list[Message]) -> dict[str, Any]:
        """The fields of a scene that do not depend on who looks."""
        match, state, game = self.match, self.state, self.state.game
        edition = registry.edition_of(game)
        steps = self.position.steps if match.is_real() else []
        entries = [number for number, step in enumerate(steps) if step.seat == CHANCE]  # where slips are corrected
        return {
            "version": match.version,
            "updated": match.updated,
            "game": game.name,
            "edition": edition.key,
            "title": edition.title,
            "house": _house_note(game),
            "content_name": content_name(game),
            "has_own_numbers": bool(own_numbers(game)),
            "changes": _changes(game),
            "step": state.steps,
            "stops": sorted({length for length, _ in lines} | {match.length, *entries}),
            "over": match.to_move == OVER,
            "to_move": self.to_move if self.to_move >= 0 else None,
            "switches": self.view.switches,
            "log": self.log,
            "result": self.html(_result(self.view, state, self.stopped)) if self.to_move == OVER else b"",
            "undo_request": match.undo,
            "hints": match.allows_hints(),
            "rematch": match.rematch,
            "chat": spoken(chat),
            "talk": chat,
            "name": match.name,
            "real": match.is_real(),
            "entering": match.is_real() and self.to_move == CHANCE,
            "clock": match.settings.get("clock", 0),
            "deadline": match.deadline(),
            "seating": match.seating(),
            "puzzle": None,
            "has_orders": bool(orders_of(game)) and match.to_move != OVER,
        }


class Moments:
    def __init__(self, store: Store, stories: Stories) -> None:
        self._store = store
        self._stories = stories
        self._moments: Recent[Moment] = Recent(12)  # a table's viewers ask within milliseconds of each other
        self._logs: Recent[Entries] = Recent(1000)
        self._chats: Recent[list[Message]] = Recent(1000)

    def of(self, match_id: str, stamp: Stamp, step: int | None) -> Moment:
        def make() -> Moment:
            match, position = self._store.load_at(stamp)
            chat = self._chats.obtain((match_id, stamp.last_said), lambda: self._store.talk(match_id))
            wording = (match_id, match.epoch, *match.names())
            lines, earlier_log = self._stories.lines(match_id, position), self._logs.get(wording) or []
            moment = Moment(match, position, step, lines, chat, earlier_log)
            self._logs.put(wording, moment.log)
            return moment

        return self._moments.obtain((stamp, step), make)
