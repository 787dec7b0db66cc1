"""The links that a table gives out. Their secrets never go into an error."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlsplit

from driftboard.engine.errors import OptionError

_WHERE = "copy a seat's link, or the one for the whole group, from Invite at the table"


@dataclass(frozen=True)
class Link:
    """It has a seat's token, or else an invitation to any open seat."""

    server: str
    table: str
    token: str = field(default="", repr=False)
    invitation: str = field(default="", repr=False)

    def watching(self) -> str:
        return f"{self.server}/table/{self.table}"


def read_link(text: str) -> Link:
    text = text.strip().strip("<>\"'")  # as mail and chat programs wrap it
    try:
        url = urlsplit(text)
        is_address = url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        is_address = False
    if not is_address:
        raise OptionError(f"a link begins with its server's address, as in http://127.0.0.1:8000/table/...; {_WHERE}")
    path = re.fullmatch(r"/table/([\w-]+)/?", url.path, re.ASCII)
    if not path:
        raise OptionError(f"that link leads to no table; {_WHERE}")
    keys = parse_qs(url.fragment)
    tokens, invitations = keys.get("seat", []), keys.get("join", [])
    if len(tokens) > 1:
        raise OptionError(f"that link holds {len(tokens)} seats, and a program takes one; {_WHERE}")
    if not tokens and not invitations:
        raise OptionError(f"that link holds no seat, since it has no #seat= or #join=; {_WHERE}")
    if not re.fullmatch(r"[\w-]+", (tokens or invitations)[0], re.ASCII):
        raise OptionError(f"that link has stray characters after its #; {_WHERE}")
    server = f"{url.scheme}://{url.netloc.rpartition('@')[2]}"
    return Link(server, path[1], token=tokens[0]) if tokens else Link(server, path[1], invitation=invitations[0])
