"""The routes of a person: their games, their name and their private link."""

import contextlib
import time
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from driftboard.table import visits
from driftboard.table.errors import Conflict, NotFound, Refused, StorageError, TooMuch
from driftboard.table.match import Match, hashed
from driftboard.table.people import Person
from driftboard.web.identity import Asker, Somebody
from driftboard.web.matches import MatchId
from driftboard.web.services import Serving

router = APIRouter(prefix="/api")
Secret = Annotated[str, Field(pattern=r"^[ -~]{0,100}$")]
Tokens = Annotated[list[Secret], Field(max_length=30)]


class Kept(BaseModel):
    """What a browser's own storage has."""

    tables: Annotated[dict[MatchId, Tokens], Field(max_length=visits.MOST_LISTED)] = {}
    name: str = ""


class Arrival(BaseModel):
    opened: Tokens = Field([], description="From the link that has just been opened.")
    kept: Tokens = Field([], description="From the browser's storage.")
    friends: Tokens = Field([], description="Tokens that the host has to pass on, and does not hold.")
    name: str = ""
    returns: bool = Field(False, description="Whether to take back seats in which a bot stands in.")


class Name(BaseModel):
    name: str


class Key(Kept):
    key: Secret
    merge: bool = Field(False, description="Whether this browser's games may go over to the link's person.")


class Games(BaseModel):
    name: str
    games: list[visits.Listed]


class Arrived(BaseModel):
    standing: visits.Standing
    tokens: dict[int, str] = Field(description="Of those that were shown, the ones that hold a seat.")
    friends: dict[int, str]
    host: str | None
    nameless: list[int]
    name: str = Field(description="The person's.")
    seating: str
    now: float


def _welcomed(asker: Asker, name: str) -> Person | None:
    """Past the limit on new people, or if nothing can be stored, a browser still plays by its own tokens."""
    with contextlib.suppress(TooMuch, StorageError):
        person = asker.known()
        if name and not person.name:
            with contextlib.suppress(Refused):
                asker.become(asker.identities.people.rename(person, name))
    return asker.person


def _by_seat(match: Match, tokens: list[str]) -> dict[int, str]:
    by_hash = {hashed(token): token for token in tokens}
    return {n: by_hash[seat["token_hash"]] for n, seat in enumerate(match.seats) if seat["token_hash"] in by_hash}


@router.post("/me/games")
def games(kept: Kept, asker: Somebody, services: Serving) -> Games:
    """All the games of this browser and of its person, who from now on holds the browser's too."""
    person = _welcomed(asker, kept.name) if kept.tables or asker.person else None
    return Games(name=person.name if person else "", games=visits.games(services.store, person, kept.tables))


@router.delete("/me/games/{match_id}", status_code=204)
def forget(match_id: MatchId, asker: Somebody, services: Serving) -> None:
    if asker.person:
        visits.forget(services.store, asker.person, match_id)


@router.post("/matches/{match_id}/arrival")
def arrive(match_id: str, body: Arrival, asker: Somebody, services: Serving) -> Arrived:
    """What the visitor holds at this table, by these tokens or from before."""
    services.store.peek(match_id)  # nobody becomes a person for a table that is not there
    person = _welcomed(asker, body.name)
    shown = body.kept + body.opened
    try:
        match, standing = visits.arrive(services.tables, match_id, person, body.opened, body.kept, body.returns)
    except StorageError:
        match, standing = visits.glance(services.store, match_id, person, shown)
    return Arrived(
        standing=standing,
        tokens={seat: token for seat, token in _by_seat(match, shown).items() if seat in standing.seats},
        friends=_by_seat(match, body.friends),
        host=next(filter(match.is_host, shown), None) if standing.host else None,
        nameless=[seat for seat in standing.seats if not match.seats[seat]["name"]],
        name=person.name if person else "",
        seating=match.seating(),
        now=time.time(),
    )


@router.post("/me/name")
def rename(body: Name, asker: Somebody) -> Name:
    """The name that is offered at each new table."""
    return Name(name=asker.identities.people.rename(asker.known(), body.name).name)


@router.post("/me/link")
def link(asker: Somebody) -> dict[str, str]:
    """The private link's path. Its key follows the "#", which no proxy sees."""
    return {"path": f"/#me={asker.known().key}"}


@router.post("/me/link/replace")
def replace_link(asker: Somebody) -> dict[str, str]:
    asker.become(asker.identities.people.replace_key(asker.known()))
    return link(asker)


@router.post("/me/link/open")
def open_link(body: Key, asker: Somebody, services: Serving) -> Games:
    """Make this browser the link's person. One that has games must say `merge`, since a stranger may have sent it."""
    asker.check_own_page()
    people, before = asker.identities.people, asker.person
    if (person := people.find(body.key)) is None:
        raise NotFound("this private link is not known here; it may have been replaced, or not copied whole")
    if before is None or before.id != person.id:
        theirs = {game.id: game.standing for game in visits.games(services.store, person, {})}
        own = visits.games(services.store, before, body.tables)
        if not body.merge and any(game.standing and game.standing != theirs.get(game.id) for game in own):
            raise Conflict(f"this link is {person.name or 'somebody'}'s, and this browser has games of its own")
        # With nothing to bring along, nothing is: not even where its notices go.
        person = people.merge(before, person) if before and body.merge else person
    asker.become(person)
    return games(body, asker, services)


@router.delete("/me", status_code=204)
def sign_out(asker: Somebody) -> None:
    """This browser forgets its person, who keeps their games."""
    asker.become(None)
