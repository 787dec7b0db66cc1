"""The routes that settle who plays: invitations, new links, the clock, and bots in people's places."""

import hmac
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from driftboard.engine.game import OVER
from driftboard.table import holds, seating, terms
from driftboard.table.company import Clock
from driftboard.table.errors import Forbidden
from driftboard.table.match import Away, hashed
from driftboard.table.tables import check_version
from driftboard.web.identity import Asker, Somebody, Token
from driftboard.web.matches import AtVersion, check_bot_work
from driftboard.web.people import Secret
from driftboard.web.services import Serving

router = APIRouter(prefix="/api/matches/{match_id}")


class Claim(BaseModel):
    invitation: Secret
    name: str = ""
    seat: Annotated[int, Field(strict=True)] | None = Field(None, description="If left out, the first that is open.")


class Bot(BaseModel):
    bot: str = seating.STAND_IN


class StandIn(AtVersion):
    plays: Literal["one turn", "until back"]


class NewTerms(BaseModel):
    """What is left out stays."""

    name: str | None = None
    clock: Clock | Literal[0] | None = Field(None, description="Seconds for a turn, or 0 for no clock.")


class Turn(BaseModel):
    seat: int
    name: str
    version: int
    over: bool
    to_play: bool = Field(description="Whether the table waits for this seat's move.")
    asked_to_undo: bool = Field(description="Whether an undo waits for this seat's answer.")
    away: Away | Literal["left"] | None = Field(description="Why a bot plays this seat, if one does.")


@router.get("/turn")
def turn(match_id: str, token: Token, services: Serving) -> Turn:
    """All that the table asks of one seat now."""
    match = services.store.peek(match_id)
    number = match.seat_of(token)
    seat, is_present = match.seats[number], number in match.people()
    return Turn(
        seat=number,
        name=seat["name"],
        version=match.version,
        over=match.to_move == OVER,
        to_play=match.to_move == number and is_present,
        asked_to_undo=match.undo is not None and number in match.undo["waiting"] and seat.get("away") != "resigned",
        away=None if is_present else seat.get("away") or "left",
    )


def _invitation(asker: Asker, match_id: str) -> str:
    return asker.identities.sign(f"invitation {match_id}")


@router.post("/invitation")
def invitation(match_id: str, token: Token, asker: Somebody, services: Serving) -> dict[str, str]:
    """For the host. Whoever has it can claim a seat whose token nobody has used."""
    with services.store.changing(match_id, privately=True) as change:
        change.check_host(token, "invite people to its open seats")
    return {"invitation": _invitation(asker, match_id)}


@router.post("/claim")
def claim(match_id: str, body: Claim, asker: Somebody, services: Serving) -> dict[str, int | str]:
    tables = services.tables
    with services.store.changing(match_id) as change:
        if not hmac.compare_digest(body.invitation, _invitation(asker, match_id)):
            raise Forbidden("that is no invitation to this table; its link may not have been copied whole")
        seat, token = seating.claim(change, body.seat, tables.name_from(body.name), tables.dice_at(change.match))
        if asker.person:  # now, so that the seat is theirs even if this answer is lost
            holds.mark(change.connection, asker.person.id, match_id, [holds.WATCHING, hashed(token)])
    return {"seat": seat, "token": token}


@router.delete("/seat", status_code=204)
def give_up(match_id: str, token: Token, asker: Somebody, services: Serving) -> None:
    """Let go of a seat whose link was opened by mistake. The link goes on working for whoever it was meant for."""
    with services.store.changing(match_id) as change:
        seating.give_up(change, change.seat_of(token), asker.person.id if asker.person else None)


@router.post("/seats/{seat}/link")
def relink(match_id: str, seat: int, token: Token, services: Serving) -> dict[str, str]:
    """For the host. The seat's old token stops working."""
    with services.store.changing(match_id) as change:
        change.check_host(token, "make a new link for a seat")
        return {"token": seating.relink(change, seat)}


@router.post("/seats/{seat}/bot", status_code=204)
def give_to_bot(match_id: str, seat: int, body: Bot, token: Token, services: Serving) -> None:
    """For the host, with a seat at which nobody has arrived."""
    check_bot_work(services, [body.bot])
    with services.store.changing(match_id) as change:
        change.check_host(token, "give an open seat to a bot")
        seating.give_to_bot(change, seat, body.bot)


@router.post("/seats/{seat}/removal", status_code=204)
def remove(match_id: str, seat: int, body: AtVersion, token: Token, services: Serving) -> None:
    """For the host, with a seat at which nobody has arrived. The game begins again, and later seats move up."""
    with services.store.changing(match_id) as change:
        change.check_host(token, "drop an open seat")
        check_version(change.match, body.version)
        seating.remove(change, seat, services.tables.dice_at(change.match))


@router.post("/resignation", status_code=204)
def resign(match_id: str, body: Bot, token: Token, services: Serving) -> None:
    check_bot_work(services, [body.bot])
    with services.store.changing(match_id) as change:
        seating.resign(change, change.seat_of(token), body.bot)


@router.post("/stand-in", status_code=204)
def stand_in(match_id: str, body: StandIn, token: Token, services: Serving) -> None:
    """Have a bot play for whoever has run out of time."""
    check_bot_work(services, [seating.STAND_IN])
    with services.store.changing(match_id) as change:
        asker = change.seat_of(token)
        check_version(change.match, body.version)
        seating.call_stand_in(change, asker, body.plays)


@router.post("/terms", status_code=204)
def change_terms(match_id: str, body: NewTerms, token: Token, services: Serving) -> None:
    """Name the table or set its clock, as its host or from any seat."""
    with services.store.changing(match_id) as change:
        asker = change.name_of(token)
        if body.name is not None:
            change.match.name = services.tables.name_from(body.name)
        if body.clock is not None:
            terms.set_clock(change, asker, body.clock)
