"""What happened, to whom, and why. The rules report events, and everything else reads them."""

import dataclasses
import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final, TypeVar

NOBODY: Final = -1
Amounts = dict[str, int | dict[str, int]]


@functools.cache
def kind_of(class_name: str) -> str:
    """An event's kind is the name of its class, as in `shares_issued`."""
    return re.sub(r"(?<=.)(?=[A-Z])", "_", class_name).lower()


@dataclass(frozen=True)
class Event:
    """Each kind is a subclass. Its fields name things as moves do, and those with `repr=False` are only for drawing."""

    seat: int  # to whom it happened, or NOBODY
    cause: str

    @property
    def kind(self) -> str:
        return kind_of(type(self).__name__)

    def amounts(self) -> Amounts:
        """What the seat gained or lost by it, in the shape of its entry in `to_dict()["players"]`."""
        return {}

    @property
    def changes(self) -> dict[str, int]:
        """The amounts that are not 0, with each table of counts as its total."""
        totals = {key: sum(n.values()) if isinstance(n, dict) else n for key, n in self.amounts().items()}
        return {key: total for key, total in totals.items() if total}

    @property
    def parts(self) -> dict[str, dict[str, int]]:
        """The tables of counts among the amounts, such as which minerals were paid."""
        tables = {
            key: table for key, table in self.amounts().items() if isinstance(table, dict) and any(table.values())
        }
        return {key: {name: n for name, n in table.items() if n} for key, table in tables.items()}

    def to_dict(self) -> dict[str, Any]:
        seat = None if self.seat == NOBODY else self.seat
        common = {"kind": self.kind, "seat": seat, "cause": self.cause, "changes": self.changes}
        own = {f.name: getattr(self, f.name) for f in dataclasses.fields(self) if f.repr and f.name not in common}
        return common | ({"parts": self.parts} if self.parts else {}) | own


@dataclass(frozen=True)
class Moved(Event):
    """Stands in for the events of a game that reports none. Its cause is the move."""


@dataclass(frozen=True)
class Wasted(Event):
    """Something that came to nothing. The reason is a clause, such as "the bag is empty"."""

    what: str
    reason: str


@dataclass(frozen=True)
class Finished(Event):
    """The seat chose to do no more of what the cause names, such as "building"."""


@dataclass(frozen=True)
class GameEnded(Event):
    """Its cause is the kind of ending."""

    scores: list[int]
    winners: list[int]


E = TypeVar("E", bound=Event)


def of_kind(kind: type[E], events: Iterable[Event], seat: int | None = None) -> list[E]:
    """The events of one kind: all of them, or one seat's."""
    return [event for event in events if isinstance(event, kind) and seat in (None, event.seat)]
