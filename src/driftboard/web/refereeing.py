"""The routes that only a real table has."""

from fastapi import APIRouter
from pydantic import Field

from driftboard.table import refereeing
from driftboard.table.tables import check_version
from driftboard.web.identity import Token
from driftboard.web.matches import AtVersion, MatchView, Version, read
from driftboard.web.services import Serving

router = APIRouter(prefix="/api/matches/{match_id}")


class Roll(AtVersion):
    rest: bool = Field(False, description="All the dice and draws until somebody has a choice, and not just the next.")


class Correction(AtVersion):
    step: Version = Field(description="How many moves came before the wrong one.")
    move: str


@router.post("/roll")
def roll(match_id: str, body: Roll, token: Token, services: Serving) -> MatchView:
    """Leave a die or a draw to the server."""
    with services.store.changing(match_id) as change:
        change.seat_of(token)
        check_version(change.match, body.version)
        refereeing.roll(change, services.tables.dice, body.rest)
    return read(match_id, services)


@router.post("/correction")
def correct(match_id: str, body: Correction, token: Token, services: Serving) -> MatchView:
    """Replace an earlier die or draw, and keep all that was played since."""
    with services.store.changing(match_id) as change:
        seat = change.seat_of(token)
        check_version(change.match, body.version)
        refereeing.mend(change, seat, body.step, body.move)
    return read(match_id, services)
