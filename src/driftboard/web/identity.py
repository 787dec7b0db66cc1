"""Who is asking: the cookie that holds a person's key, and the token or the held seat that a request acts by.

A page of another origin can make a browser send the cookie, but cannot add a header without a leave that this server
never gives. So the cookie counts only beside that header, which also keeps it from changing what programs get.
"""

import asyncio
import hashlib
import hmac
import secrets
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from driftboard.table import holds
from driftboard.table.database import Database
from driftboard.table.deletions import PEOPLE_KEPT
from driftboard.table.errors import Forbidden, NoToken
from driftboard.table.match import Held, Proof
from driftboard.table.people import People, Person
from driftboard.table.store import Store
from driftboard.web.visitors import Visitor

OWN_PAGE = "Driftboard-Page"  # the header that only this server's pages can send
SEAT = "Driftboard-Seat"  # a seat's number from 0, or "host": what the person acts as, in place of a token


class Identities:
    def __init__(self, store: Store, people: People, public_url: str) -> None:
        self.people = people
        self._store = store
        self._public_url = public_url.lower()
        self._secret = _secret(store.database)
        # Cookies know no ports, so two servers on one machine must not share a name.
        self._name = f"driftboard-{self.sign('cookie')[:8]}"

    def sign(self, text: str) -> str:
        """A secret for this text that nobody but this server can work out, and that need not be stored."""
        return hmac.new(self._secret.encode(), text.encode(), hashlib.sha256).hexdigest()[:32]

    def _is_secure(self, request: Request) -> bool:
        return request.url.scheme == "https" or self._public_url == f"https://{request.url.netloc.lower()}"

    def _cookie(self, request: Request) -> str:
        """With this prefix, a browser lets no other host of the site set it."""
        return f"__Host-{self._name}" if self._is_secure(request) else self._name

    def person(self, request: Request) -> Person | None:
        key = request.cookies.get(self._cookie(request), "")
        return self.people.find(key) if key and is_own_page(request) else None

    def remember(self, request: Request, response: Response, person: Person | None) -> None:
        """Set the cookie, for as long as browsers allow from now on. With no person, clear it."""
        response.headers["Cache-Control"] = "no-store"
        response.set_cookie(
            self._cookie(request),
            person.key if person else "",
            max_age=PEOPLE_KEPT if person else 0,
            secure=self._is_secure(request),
            httponly=True,
            samesite="strict",
        )

    def held(self, request: Request, match_id: str, seat: str) -> Held:
        person, match = self.person(request), self._store.peek(match_id)
        if person is None:
            raise NoToken("this browser no longer knows who you are; open your private link on it")
        hashes = {str(number): one["token_hash"] for number, one in enumerate(match.seats)} | {"host": match.host_hash}
        with self._store.database.reading() as connection:
            known = holds.held(connection, person.id, match_id)[match_id] - {holds.WATCHING}
        if hashes.get(seat) not in known:
            raise Forbidden("you do not hold that seat at this table; its link may have been replaced")
        return Held(hashes[seat])


def _secret(database: Database) -> str:
    return database.shared_value("secret", lambda: secrets.token_hex(32))


def is_own_page(request: Request) -> bool:
    return OWN_PAGE in request.headers and request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"


def _identities(request: Request) -> Identities:
    identities: Identities = request.app.state.identities
    return identities


class Asker:
    """The person behind a request. Once they are known, the answer renews their cookie."""

    def __init__(self, request: Request, response: Response, visitor: Visitor) -> None:
        self.identities = _identities(request)
        self._request, self._response, self._visitor = request, response, visitor
        self.person = self.identities.person(request)

    def check_own_page(self) -> None:
        if not is_own_page(self._request):
            raise Forbidden(f"the cookie is used only by this server's own pages, which send the header {OWN_PAGE}")

    def become(self, person: Person | None) -> None:
        self.check_own_page()
        self.person = person
        self.identities.remember(self._request, self._response, person)

    def known(self) -> Person:
        """A newcomer becomes a person now."""
        self.check_own_page()
        person = self.person or self.identities.people.create(self._visitor)
        self.become(person)
        return person


async def _token(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
) -> Proof:
    if bearer is None and (seat := request.headers.get(SEAT)):
        return await asyncio.to_thread(_identities(request).held, request, request.path_params["match_id"], seat)
    return bearer.credentials if bearer else ""


Somebody = Annotated[Asker, Depends()]
Token = Annotated[Proof, Depends(_token)]
