"""What can happen on every map. Stops go by their labels, as in moves, and places in the order count from 1."""

from dataclasses import dataclass, field

from driftboard.engine.events import Amounts, Event
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import NONE


@dataclass(frozen=True)
class PhaseBegan(Event):
    round: int
    phase: str


@dataclass(frozen=True)
class CubeDrawn(Event):
    """In the setup it goes straight to a space of the display, or to a stop. Both go by their numbers."""

    color: str
    space: int = field(default=NONE, repr=False, compare=False)
    stop: int = field(default=NONE, repr=False, compare=False)


@dataclass(frozen=True)
class Told(Event):
    """What a map's own rule did. The text follows the seat's name, or with no seat is a whole sentence."""

    text: str
    cash: int
    income: int

    def amounts(self) -> Amounts:
        return {"cash": self.cash, "income": self.income}


# Shares, the auction and actions.


@dataclass(frozen=True)
class SharesIssued(Event):
    count: int
    dollars: int

    def amounts(self) -> Amounts:
        return {"shares": self.count, "cash": self.dollars}


@dataclass(frozen=True)
class BidMade(Event):
    dollars: int


@dataclass(frozen=True)
class Passed(Event):
    pass


@dataclass(frozen=True)
class Dropped(Event):
    place: int
    owes: int  # when the auction ends


@dataclass(frozen=True)
class PlaceTaken(Event):
    place: int
    bid: int
    paid: int

    def amounts(self) -> Amounts:
        return {"cash": -self.paid}


@dataclass(frozen=True)
class PlaceDrawn(Event):
    """In the first turn order."""

    place: int
    dollars: int  # that go with it

    def amounts(self) -> Amounts:
        return {"cash": self.dollars}


@dataclass(frozen=True)
class ActionChosen(Event):
    action: str
    bid: int  # that its chooser had made


@dataclass(frozen=True)
class LocomotiveImproved(Event):
    level: int

    def amounts(self) -> Amounts:
        return {"locomotive": 1}


# Building. A map adds the events for its own kind of track.


@dataclass(frozen=True)
class BuildTurnBegan(Event):
    round: int


@dataclass(frozen=True)
class Urbanized(Event):
    stop: str
    letter: str
    color: str


@dataclass(frozen=True)
class SectionLost(Event):
    """Unfinished track becomes ownerless."""

    end: str  # where it stops short


# Moving goods.


@dataclass(frozen=True)
class Skipped(Event):
    pass


@dataclass(frozen=True)
class Shipped(Event):
    color: str
    stop: str


@dataclass(frozen=True)
class LinkCrossed(Event):
    """The seat is the link's owner, if it has one."""

    stop: str  # that the cube reaches
    income: int
    arrived: bool

    def amounts(self) -> Amounts:
        return {"income": self.income}


@dataclass(frozen=True)
class BonusEarned(Event):
    """By whoever makes a delivery, beside what its links pay."""

    stop: str
    color: str
    income: int

    def amounts(self) -> Amounts:
        return {"income": self.income}


@dataclass(frozen=True)
class Delivered(Event):
    """It sums up the links crossed and the bonus, whose own events carry the changes."""

    color: str
    stops: list[str]
    levels: int
    incomes: list[int]  # by seat
    ownerless: int  # links
    links: list[Link] = field(repr=False, compare=False)
    bonus: int = field(default=0, repr=False)  # of the mover's income


# Payday.


@dataclass(frozen=True)
class IncomeCollected(Event):
    dollars: int

    def amounts(self) -> Amounts:
        return {"cash": self.dollars}


@dataclass(frozen=True)
class ExpensesPaid(Event):
    shares: int
    locomotive: int
    owed: int
    paid: int
    left: int  # in cash
    overheads: int = 0  # the part of what is owed that every company pays

    def amounts(self) -> Amounts:
        return {"cash": -self.paid}


@dataclass(frozen=True)
class IncomeLost(Event):
    """For expenses that the cash did not cover."""

    lost: int
    income: int  # that is left

    def amounts(self) -> Amounts:
        return {"income": -self.lost}


@dataclass(frozen=True)
class WentBankrupt(Event):
    lacking: int  # so much more income would have saved the company


@dataclass(frozen=True)
class IncomeReduced(Event):
    lost: int
    income: int  # that is left
    points: int  # that it costs

    def amounts(self) -> Amounts:
        return {"income": -self.lost}


# Production and growth.


@dataclass(frozen=True)
class CubePlaced(Event):
    color: str
    column: str


@dataclass(frozen=True)
class CubesReturned(Event):
    colors: list[str]
    display_full: bool


@dataclass(frozen=True)
class GoodsGrew(Event):
    """The cause is the die, by its column."""

    column: str
    color: str
    stop: str


@dataclass(frozen=True)
class NothingGrew(Event):
    column: str
    stop: str | None  # the column is empty, or with None it feeds no city


@dataclass(frozen=True)
class FinalScore(Event):
    """In points."""

    income: int
    shares: int
    track: int
    further: dict[str, int] = field(default_factory=dict)  # whatever else scores, by name
