"""The links that confirm and stop a channel. They need no cookie, and can do nothing else."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from driftboard.table.errors import NotFound

Deed = Literal["confirm", "stop"]


@dataclass(frozen=True)
class Links:
    site: str  # the server's URL. It never comes from a request, whose Host anybody can choose
    sign: Callable[[str], str]

    def _ticket(self, deed: Deed, channel_id: str) -> str:
        return f"{channel_id}.{self.sign(f'{deed} channel {channel_id}')}"

    def path(self, deed: Deed, channel_id: str) -> str:
        return f"/notices/{deed}/{self._ticket(deed, channel_id)}"

    def channel_id(self, deed: Deed, ticket: str) -> str:
        channel_id = ticket.partition(".")[0]
        if not (ticket.isascii() and hmac.compare_digest(ticket, self._ticket(deed, channel_id))):
            raise NotFound("this link is not known here; check that all of it was copied")
        return channel_id
