"""A notice as it goes out, and why one did not."""

from dataclasses import dataclass

from driftboard.table.errors import Refused

# In UTF-8. With its links, a notice then fits a push's 4,096 bytes, and Discord's 2,000 characters even if all of it
# has to be escaped.
TITLE_BYTES = 200
BODY_BYTES = 600


def clipped(text: str, most_bytes: int) -> str:
    encoded = text.encode()
    return text if len(encoded) <= most_bytes else encoded[: most_bytes - 3].decode(errors="ignore") + "…"


@dataclass(frozen=True)
class Message:
    """Its title and body may hold what people have typed, and are no markup."""

    kind: str
    title: str
    body: str
    path: str  # of the page that it leads to
    table: str = ""


@dataclass(frozen=True)
class Letter:
    """A message to one channel."""

    message: Message
    site: str  # the server's URL
    stop_link: str

    @property
    def link(self) -> str:
        return self.site + self.message.path


class Undelivered(Refused):
    """Its words are for the channel's owner, and hold neither the address nor anything that the service said."""

    status = 424

    def __init__(self, cause: str, may_pass: bool = False, is_gone: bool = False, wait: float = 0) -> None:
        super().__init__(cause)
        self.may_pass = may_pass  # so it is worth another try
        self.is_gone = is_gone  # the address is no more
        self.wait = wait  # seconds for which the service asks to be left alone
