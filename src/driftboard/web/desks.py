"""The routes of what is private to a seat: its notes and its standing orders."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from driftboard.table import desks, seating, standing, texts
from driftboard.web.identity import Token
from driftboard.web.services import Serving

router = APIRouter(prefix="/api/matches/{match_id}")


class Notes(BaseModel):
    text: str
    was: str | None = Field(None, description="The text that was edited. If another is stored, the answer is 409.")


class NewOrder(BaseModel):
    moves: Annotated[list[str], Field(min_length=1, max_length=20, description="Of the offer's choices.")]
    repeats: bool = Field(False, description="Whether it stands for every occasion, and not just the next.")
    occasion: str | None = Field(None, description="The offer's. If the game has passed it, the answer is 409.")


@router.get("/notes")
def notes(match_id: str, token: Token, services: Serving) -> dict[str, str]:
    with services.store.database.reading() as connection:
        match = services.store.match(connection, match_id)
        return {"text": desks.notes(connection, match, match.seat_of(token))}


@router.put("/notes")
def write_notes(match_id: str, body: Notes, token: Token, services: Serving) -> dict[str, str]:
    with services.store.changing(match_id, privately=True) as change:
        seat, text = change.seat_of(token), texts.lines(body.text, "notes", services.limits.notes_length)
        desks.write_notes(change, seat, text, body.was)
    return {"text": text}


@router.get("/orders")
def orders(match_id: str, token: Token, services: Serving) -> dict[str, Any]:
    """Those that the seat could give, and those that it has given, with what has become of them."""
    with services.store.database.reading() as connection:
        match = services.store.match(connection, match_id)
        seat = match.seat_of(token)
        position = services.store.position(connection, match)
        given = standing.read(connection, match).get(seat, [])
    told = [order.model_dump(exclude={"situation", "length", "has_moved"}) for order in given]
    return {"offers": standing.offers(position, seat), "given": told}


@router.put("/orders/{step}")
def give_order(match_id: str, step: str, body: NewOrder, token: Token, services: Serving) -> dict[str, Any]:
    """If the seat is at that step now, it moves at once."""
    with services.store.changing(match_id, privately=True) as change:
        seat = change.seat_of(token)
        seating.check_not_resigned(change.match.seats[seat])
        standing.give(change, seat, step, body.moves, body.repeats, body.occasion)
        standing.follow(change, services.tables.dice_at(change.match))
    return orders(match_id, token, services)


@router.delete("/orders/{step}")
def withdraw_order(match_id: str, step: str, token: Token, services: Serving) -> dict[str, Any]:
    with services.store.changing(match_id, privately=True) as change:
        standing.withdraw(change, change.seat_of(token), step)
    return orders(match_id, token, services)
