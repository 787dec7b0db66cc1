"""What can happen to track on hexes."""

from dataclasses import dataclass, field

from driftboard.engine.events import Amounts, Event
from driftboard.games.age_of_steam.rules.links import Link


@dataclass(frozen=True)
class TrackLaid(Event):
    hex: str
    tile: str  # as it now lies, in the notation of moves
    added: str  # its new pieces, in the same way
    how: str  # "new", "added" to a tile, or "redirected"
    price: int
    discount: int = field(default=0, repr=False)  # the engineer's, which is already off the price

    def amounts(self) -> Amounts:
        return {"cash": -self.price}


@dataclass(frozen=True)
class TrackClaimed(Event):
    """Ownerless track that the seat has joined becomes theirs."""

    hex: str


@dataclass(frozen=True)
class LinkCompleted(Event):
    stops: list[str]
    pieces: int


@dataclass(frozen=True)
class LinkBought(Event):
    what: str  # "ferry", or "link" between cities side by side
    stops: list[str]
    price: int
    link: Link = field(repr=False, compare=False)
    discount: int = field(default=0, repr=False)  # the engineer's, which is already off the price

    def amounts(self) -> Amounts:
        return {"cash": -self.price}
