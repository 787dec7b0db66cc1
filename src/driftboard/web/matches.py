"""The routes that make and change matches."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response, WebSocket
from pydantic import BaseModel, Field

from driftboard.engine import registry
from driftboard.engine.errors import OptionError
from driftboard.engine.game import OVER
from driftboard.engine.records import Record
from driftboard.table.company import Terms
from driftboard.table.errors import Refused, TooMuch
from driftboard.table.match import HUMAN, Match
from driftboard.table.position import Position
from driftboard.table.rows import ID
from driftboard.table.schema import matches
from driftboard.table.tables import Keys
from driftboard.table.talk import Message
from driftboard.web.services import Services, Serving, Token
from driftboard.web.visitors import Visitor

router = APIRouter(prefix="/api")
Version = Annotated[int, Field(strict=True)]
MatchId = Annotated[str, Field(pattern=ID)]


class NewMatch(Terms):
    game: str
    options: dict[str, Any] = {}
    seats: Annotated[list[str], Field(max_length=20)]
    names: Annotated[list[str], Field(max_length=20)] = []
    moves: list[str] = Field([], description="Moves already made, from a record or a branch.")
    rules_version: Version | None = Field(None, description="If left out, the one that the content names, or 1.")


class AtVersion(BaseModel):
    version: Version


class Move(AtVersion):
    move: str | Annotated[list[str], Field(min_length=1, max_length=1000)] = Field(
        description="One move, or several of one player's as one gesture."
    )


class UndoAnswer(AtVersion):
    agree: bool


class SeatChange(BaseModel):
    name: str | None = None
    player: str | None = Field(None, description="A bot to leave the seat to, or 'human' to take it back.")


class Chat(BaseModel):
    text: str


class Known(BaseModel):
    ids: Annotated[list[MatchId], Field(max_length=500)]


class MatchView(BaseModel):
    version: int
    to_move: int | None
    legal: list[str]
    over: bool
    scores: list[int]
    winners: list[int]
    stopped: str | None = Field(None, description="Why the table is over although its game is not finished.")


def _view(match: Match, position: Position) -> MatchView:
    state = position.state
    over = position.to_move == OVER
    return MatchView(
        version=match.version,
        to_move=None if over else state.to_move,
        legal=[] if over else [state.notation(action) for action in state.legal_actions()],
        over=over,
        scores=state.scores(),
        winners=[] if position.stopped else state.winners(),
        stopped=position.stopped or None,
    )


def check_bot_work(services: Services, players: list[str]) -> None:
    if set(players) != {HUMAN} and len(services.bots.busy) >= services.limits.bot_tables:
        raise TooMuch(f"the bot work limit is reached: bots are to move at {services.limits.bot_tables} tables")


@router.post("/matches", status_code=201)
def create(new: NewMatch, services: Serving, visitor: Visitor) -> Keys:
    check_bot_work(services, new.seats)
    if len(new.names) > len(new.seats):
        raise OptionError("there are more names than seats")
    if new.rules_version is not None:
        registry.box(new.game).check_version(new.rules_version)
    record = Record.from_dict(
        {
            "format": 1,
            "players": len(new.seats),
            **new.model_dump(include={"game", "options", "moves", "rules_version"}),
        },
        played=bool(new.moves),
    )
    return services.tables.create(record, new.seats, new.names, new.settings(), visitor, new.name)


@router.post("/known-matches")
def known(body: Known, services: Serving) -> list[dict[str, Any]]:
    """Summaries of the tables whose ids the visitor holds. Nothing lists the others."""
    return [
        {
            "id": m.id,
            "title": m.title,
            "names": m.names(),
            "to_move": None if m.to_move == OVER else m.to_move,
            "updated": m.updated,
        }
        for m in services.store.find(matches.c.id.in_(body.ids))
    ]


@router.get("/matches/{match_id}")
def read(match_id: str, services: Serving) -> MatchView:
    return _view(*services.store.load(match_id))


@router.post("/matches/{match_id}/moves")
async def move(match_id: str, body: Move, token: Token, services: Serving) -> MatchView:
    moves = [body.move] if isinstance(body.move, str) else body.move
    return await asyncio.to_thread(lambda: _view(*services.tables.move(match_id, token, body.version, moves)))


@router.get("/matches/{match_id}/record")
def record(match_id: str, services: Serving, response: Response) -> dict[str, Any]:
    response.headers["Content-Disposition"] = 'attachment; filename="driftboard-game.json"'
    return services.store.record(match_id)


@router.post("/matches/{match_id}/undo")
def undo(match_id: str, body: AtVersion, token: Token, services: Serving) -> MatchView:
    services.tables.undo(match_id, token, body.version)
    return read(match_id, services)


@router.post("/matches/{match_id}/undo/answer")
def answer_undo(match_id: str, body: UndoAnswer, token: Token, services: Serving) -> MatchView:
    services.tables.answer_undo(match_id, token, body.version, body.agree)
    return read(match_id, services)


@router.get("/matches/{match_id}/seat")
def own_seat(match_id: str, token: Token, services: Serving) -> dict[str, Any]:
    match = services.store.peek(match_id)
    seat = match.seat_of(token)
    return {"seat": seat, "name": match.seats[seat]["name"]}


@router.post("/matches/{match_id}/seat")
def change_seat(match_id: str, body: SeatChange, token: Token, services: Serving) -> dict[str, int]:
    check_bot_work(services, [body.player or HUMAN])
    return {"seat": services.tables.change_seat(match_id, token, body.name, body.player)}


@router.post("/matches/{match_id}/chat", status_code=204)
def say(match_id: str, body: Chat, token: Token, services: Serving) -> None:
    services.tables.say(match_id, token, body.text)


@router.get("/matches/{match_id}/chat")
def chat(match_id: str, services: Serving, before: Annotated[int | None, Query(ge=0)] = None) -> list[Message]:
    """The last hundred messages, or the last hundred before a number. The table's own have no seat."""
    return services.store.talk(match_id, before)


@router.post("/matches/{match_id}/rematch")
def rematch(match_id: str, token: Token, services: Serving, visitor: Visitor) -> dict[str, str]:
    return {"id": services.tables.rematch(match_id, token, visitor)}


@router.delete("/matches/{match_id}", status_code=204)
def delete(match_id: str, token: Token, services: Serving) -> None:
    services.tables.delete(match_id, token)


@router.websocket("/matches/{match_id}/live")
async def live(socket: WebSocket, match_id: str, services: Serving) -> None:
    try:
        if services.hub.count >= services.limits.listeners:
            raise TooMuch(f"the limit of {services.limits.listeners} listeners is reached")
        await asyncio.to_thread(services.store.peek, match_id)
    except Refused as error:
        return await socket.close(1008, str(error)[:120])
    await services.hub.serve(socket, match_id)
