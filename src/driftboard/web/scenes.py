"""Everything that a browser shows of a table, in one answer."""

import bisect
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse

from driftboard.drawing import widgets
from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Holdings, Line, Look
from driftboard.drawing.shapes import seat_color
from driftboard.drawing.view import View
from driftboard.engine import registry
from driftboard.engine.game import CHANCE, OVER, State
from driftboard.table.match import Match
from driftboard.table.position import CHOSEN, DEPUTED, Position
from driftboard.web.lessons import teaching
from driftboard.web.naming import html
from driftboard.web.services import Serving

router = APIRouter(prefix="/api")
LOG_LINES = 120
MARKED_LINES = 14
CUED_LINES = 40


def _result(view: View, state: State) -> Markup:
    winners = widgets.listing(map(widgets.who, state.winners()))
    headline = f"{winners} {'wins' if len(state.winners()) == 1 else 'share the win'}" if winners else "Nobody wins"
    heads = [join(widgets.seat_icon(seat), " ", widgets.who(seat)) for seat in range(state.game.players)]
    rows = [[name, *values] for name, values in (view.breakdown(state) | {"Score": state.scores()}).items()]
    return join(tag("h2", headline), widgets.note(view.ending(state)), widgets.table(["Points", *heads], rows))


def _recent(position: Position, lines: list[tuple[int, Line]], seats: list[int]) -> list[Line]:
    """What has happened since the viewer last chose."""
    chosen = [
        n
        for n, step in enumerate(position.steps[-400:], max(0, len(position.steps) - 400))
        if step.kind in (CHOSEN, DEPUTED) and step.seat in seats
    ]
    first = bisect.bisect_right(lines, chosen[-1], key=lambda entry: entry[0]) if chosen else len(lines) - 3
    return [line for _, line in lines[max(0, first) :]]


def _recap(position: Position, seat: int) -> int | None:
    """How many steps had been made when others began to move after the seat's last turn."""
    first = None
    for number in range(len(position.steps) - 1, -1, -1):
        step = position.steps[number]
        if step.seat == seat and step.kind == CHOSEN and first is not None:
            return first
        if step.seat not in (seat, CHANCE):
            first = number
    return None


def _cues(lines: list[tuple[int, Line]], since: int | None, match: Match) -> list[dict[str, Any]]:
    def named(value: Any) -> Any:
        if isinstance(value, Markup):
            return html(value, match)
        if isinstance(value, tuple):
            return list(map(named, value))
        return widgets.with_names(value, match.names()) if isinstance(value, str) else value

    return [
        {"step": length, "cues": [{key: named(value) for key, value in cue.to_dict().items()} for cue in line.cues]}
        for length, line in lines[-CUED_LINES:]
        if since is not None and length > since and line.cues
    ]


def _undo(match: Match, position: Position, seats: list[int]) -> dict[str, Any] | None:
    points = [(point, seat) for seat in seats if (point := position.undo_point(seat))]
    return {"seat": max(points)[1], "asks": max(points)[0][1]} if points else None


def _entries(lines: list[tuple[int, Line]], first: int, names: list[str]) -> list[dict[str, Any]]:
    return [
        {
            "number": number,
            "step": length,
            "seat": widgets.subject(line.text),
            "turn": widgets.with_names(line.turn, names),
            "text": widgets.with_names(line.text, names),
        }
        for number, (length, line) in enumerate(lines[first:], first)
    ]


@router.get("/matches/{match_id}/log")
def log(match_id: str, services: Serving) -> JSONResponse:
    """The whole log. A scene has only its latest lines."""
    match, position = services.store.load(match_id)
    lines = services.stories.lines(match_id, position)
    return JSONResponse({"version": match.version, "log": _entries(lines, 0, match.names())})


@router.get("/matches/{match_id}/scene")
def scene(
    match_id: str,
    services: Serving,
    seat: Annotated[list[int], Query(description="The seats whose controls to show.", max_length=20)] = [],  # noqa: B006
    switch: Annotated[list[str], Query(max_length=20)] = [],  # noqa: B006
    pick: Annotated[str, Query(max_length=200)] = "",
    step: Annotated[int | None, Query(ge=0, description="Show the position after so many steps.")] = None,
    ground: Annotated[bool, Query(description="Whether to send the part of the drawing that never changes.")] = True,
    since: Annotated[int | None, Query(ge=0, description="Send the cues of what happened after this step.")] = None,
) -> JSONResponse:
    match, position = services.store.load(match_id)
    game, names = position.state.game, match.names()
    view, edition = registry.view_of(game), registry.edition_of(game)
    seats = [number for number in seat if 0 <= number < game.players]
    state = position.state if step is None else position.state_at(step)
    acting = step is None and state.to_move in seats and not match.bot_to_move
    viewer = state.to_move if acting else seats[0] if seats else -1
    shown = view.scene(state, Look(viewer, acting, pick, frozenset(switch), match.has_bots()))
    lines = services.stories.lines(match_id, position)
    past = [entry for entry in lines if entry[0] <= state.steps]
    recent = (
        _recent(position, past, seats) if step is None else [line for length, line in past if length == past[-1][0]]
    )
    marks = tag(
        "g", [line.marks for line in recent if line.marks][-MARKED_LINES:], class_="marks", pointer_events="none"
    )
    scores = state.scores()
    return JSONResponse(
        {
            "version": match.version,
            "updated": match.updated,
            "game": game.name,
            "edition": edition.key,
            "title": edition.title,
            "house": edition.house
            if any(isinstance(v, dict) and v.get("house") for v in game.options.values())
            else "",
            "step": state.steps,
            "stops": list(dict.fromkeys([length for length, _ in lines] + [match.length])),
            "over": match.to_move == OVER,
            "to_move": state.to_move if state.to_move >= 0 else None,
            "acting": acting,
            "status": "The game is over" if state.to_move == OVER else shown.status,
            "doing": shown.doing,
            "prompt": widgets.with_names(shown.prompt, names),
            "frame": shown.frame,
            "focus": shown.focus,
            "backdrop": shown.backdrop,
            "ground": shown.ground if ground else None,
            "board": html(join(shown.board), match),
            "top": html(shown.top, match),
            "marks": html(marks, match),
            "controls": html(shown.controls, match),
            "seats": [
                {
                    "name": names[number],
                    "player": match.seats[number]["player"],
                    "color": seat_color(number),
                    "token": widgets.seat_icon(number),
                    "title": html(card.title, match),
                    "score": scores[number],
                    "body": html(card.body, match),
                    "brief": html(card.brief, match) if number == viewer else "",
                }
                for number, card in enumerate(shown.seats or [Holdings()] * game.players)
            ],
            "panels": [
                {"title": panel.title, "body": html(panel.body, match), "shelf": panel.shelf} for panel in shown.panels
            ],
            "needs_panel": shown.needs_panel,
            "switches": view.switches,
            "log": _entries(past, max(0, len(past) - LOG_LINES), names),
            "news": len(recent),
            "cues": _cues(past, since, match),
            "recap": _recap(position, viewer) if seats else None,
            "viewer": viewer if seats else None,
            "result": html(_result(view, state), match) if state.to_move == OVER else "",
            "undo": _undo(match, position, seats),
            "undo_request": match.undo,
            "hints": match.allows_hints(),
            "rematch": match.rematch,
            "chat": services.store.chat(match_id),
            "lesson": teaching(services.journals, match, position, seats) if step is None else None,
        }
    )
