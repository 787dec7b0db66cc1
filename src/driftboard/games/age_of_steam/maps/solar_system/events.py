"""What can happen only in the Solar System."""

from dataclasses import dataclass, field

from driftboard.engine.events import Amounts, Event


@dataclass(frozen=True)
class PlanetColored(Event):
    stop: str
    color: str


@dataclass(frozen=True)
class LinkBuilt(Event):
    stops: list[str]
    price: int
    discount: int = field(default=0, repr=False)  # the engineer's, which is already off the price

    def amounts(self) -> Amounts:
        return {"cash": -self.price}


@dataclass(frozen=True)
class PlanetsMoved(Event):
    onward: dict[str, str]  # from each stop whose planet or new city moves, to where it goes
