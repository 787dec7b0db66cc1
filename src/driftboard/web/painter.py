"""Everything that a browser shows of a table, in one answer."""

import bisect
from typing import Any

from pydantic_core import to_json

from driftboard.drawing import widgets
from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Holdings, Line, Look
from driftboard.drawing.shapes import seat_color
from driftboard.engine.game import CHANCE, OVER
from driftboard.table import puzzles
from driftboard.table.match import Match
from driftboard.table.notes import Journals
from driftboard.table.position import CHOSEN, DEPUTED, Position
from driftboard.table.refereeing import can_mend
from driftboard.table.store import Store
from driftboard.table.story import Stories
from driftboard.table.undoing import undo_for
from driftboard.web.asking import Asking
from driftboard.web.copying import Copyist
from driftboard.web.lessons import teaching
from driftboard.web.moments import Moment, Moments
from driftboard.web.screens import Screens

RECENT_STEPS = 400  # in which a seat's last turn is looked for
MARKED_LINES = 14
MARKED_FOR_A_RIVAL = 4  # at a table so large that this comes to more
CUED_LINES = 40


def _recent(position: Position, lines: list[tuple[int, Line]], seats: list[int]) -> list[Line]:
    """What has happened since the viewer last chose."""
    steps = position.steps
    latest = reversed(range(len(steps))[-RECENT_STEPS:])
    chosen = next((n for n in latest if steps[n].seat in seats and steps[n].kind in (CHOSEN, DEPUTED)), None)
    first = len(lines) - 3 if chosen is None else bisect.bisect_right(lines, chosen, key=lambda entry: entry[0])
    return [line for _, line in lines[max(0, first) :]]


def _recap(position: Position, seat: int) -> int | None:
    """How many steps had been made when others began to move after the seat's last turn."""
    first = None
    for number in reversed(range(len(position.steps))[-RECENT_STEPS:]):
        step = position.steps[number]
        if step.seat == seat and step.kind == CHOSEN and first is not None:
            return first
        if step.seat not in (seat, CHANCE):
            first = number
    return None


def _cues(moment: Moment, since: int | None) -> list[dict[str, Any]]:
    def named(value: Any) -> Any:
        if isinstance(value, Markup):
            return moment.html(value)
        if isinstance(value, tuple):
            return list(map(named, value))
        return widgets.with_names(value, moment.names) if isinstance(value, str) else value

    return [
        {"step": length, "cues": [{key: named(value) for key, value in cue.to_dict().items()} for cue in line.cues]}
        for length, line in moment.past[-CUED_LINES:]
        if since is not None and length > since and line.cues
    ]


def _undo(match: Match, position: Position, seats: list[int]) -> dict[str, Any] | None:
    undos = {seat: undo for seat in seats if (undo := undo_for(match, position, seat))}
    seat = max(undos, key=lambda seat: (undos[seat].length, seat), default=None)
    return None if seat is None else {"seat": seat, "asks": bool(undos[seat].waiting)}


def _is_acting(moment: Moment, seats: list[int]) -> bool:
    """Anyone at a real table enters its dice and draws, and looking back at one, can correct it."""
    match = moment.match
    if moment.attempt:
        return moment.attempt.is_open
    if moment.step is not None:
        return bool(seats) and match.to_move != OVER and can_mend(match, moment.position, moment.step)
    if moment.to_move == CHANCE:
        return bool(seats)
    return moment.to_move in seats and not match.bot_to_move


def _news(moment: Moment, seats: list[int]) -> list[Line]:
    """The lines of the log to mark: in the history, those of the step that is shown."""
    past = moment.past
    if moment.step is None:
        return _recent(moment.position, past, seats)
    return [line for length, line in past if length == past[-1][0]]


def _seen_by(moment: Moment, seats: list[int], pick: str, switches: list[str], ground: bool) -> dict[str, Any]:
    match, position, state, html = moment.match, moment.position, moment.state, moment.html
    acting = _is_acting(moment, seats)
    viewer = state.to_move if acting and state.to_move != CHANCE else seats[0] if seats else -1
    is_coached = match.has_bots() and not moment.attempt  # a warning would give a puzzle away
    shown = moment.view.scene(state, Look(viewer, acting, pick, frozenset(switches), is_coached, moment.shared))
    news = _news(moment, seats)
    is_correcting = acting and moment.step is not None and not moment.attempt
    marked = max(MARKED_LINES, MARKED_FOR_A_RIVAL * (state.game.players - 1))
    marks = tag("g", [line.marks for line in news if line.marks][-marked:], class_="marks", pointer_events="none")
    return moment.facts | {
        "acting": acting,
        "status": "The game is over" if moment.to_move == OVER else shown.status,
        "doing": shown.doing,
        "prompt": widgets.with_names(shown.prompt, moment.names),
        "frame": shown.frame,
        "focus": shown.focus,
        "backdrop": shown.backdrop,
        "ground": shown.ground if ground else None,
        "board": html(join(shown.board)),
        "top": html(shown.top),
        "marks": html(marks),
        "controls": html(shown.controls),
        "seats": [
            {
                "name": moment.names[number],
                "player": match.seats[number]["player"],
                "owned": bool(match.seats[number]["token_hash"]),
                "awaited": match.seats[number].get("awaited", False),
                "away": match.seats[number].get("away"),
                "color": seat_color(number),
                "token": widgets.seat_icon(number),
                "title": html(card.title),
                "score": moment.scores[number],
                "body": html(card.body),
                "brief": html(card.brief) if number == viewer else b"",
            }
            for number, card in enumerate(shown.seats or [Holdings()] * state.game.players)
        ],
        "panels": [{"title": panel.title, "body": html(panel.body), "shelf": panel.shelf} for panel in shown.panels],
        "needs_panel": shown.needs_panel,
        "news": len(news),
        "recap": _recap(position, viewer) if seats and not match.is_real() else None,  # its directions do that
        "viewer": viewer if seats else None,
        "undo": _undo(match, position, seats),
        "entered": state.notation(position.steps[state.steps].action) if is_correcting else "",
    }


def _is_puzzle(moment: Moment, asked: Asking) -> bool:
    """Not once an undo has changed the game."""
    return asked.step is not None and moment.match.to_move == OVER and asked.puzzle == moment.match.version


class Painter:
    """Answers requests for scenes, in the server's own process or in another."""

    def __init__(self, store: Store, stories: Stories, journals: Journals) -> None:
        self._store = store
        self._journals = journals
        self._moments = Moments(store, stories)
        self._screens = Screens()
        self._copyist = Copyist()

    def paint(self, match_id: str, requests: list[Asking]) -> list[bytes | Exception]:
        """As JSON. One viewer's failure is not the others'."""
        stamp = self._store.stamp(match_id)
        results: list[bytes | Exception] = []
        for asked in requests:
            try:
                results.append(self._answer(self._moments.of(match_id, stamp, asked.step), asked))
            except Exception as error:
                results.append(error)
        return results

    def _answer(self, moment: Moment, asked: Asking) -> bytes:
        seats = [number for number in asked.seat if 0 <= number < moment.state.game.players]
        if _is_puzzle(moment, asked):
            moment = moment.in_puzzle(puzzles.attempt(moment.position, moment.state.steps, asked.tried))
            seats = [moment.to_move]
        shown = _seen_by(moment, seats, asked.pick, asked.switch, asked.ground)
        shown |= self._copyist.fields(moment, bool(seats) and not moment.attempt)
        shown["cues"] = _cues(moment, asked.since)
        teaches = asked.step is None and not moment.stopped
        shown["lesson"] = teaching(self._journals, moment.match, moment.position, seats) if teaches else None
        if asked.have is not None:
            before, new_tag = self._screens.replace(asked.have, shown)
            shown = {"tag": new_tag, "patch": moment.comparer.patch(before, shown)}
        return to_json(shown)  # which writes bytes as the text that they are
