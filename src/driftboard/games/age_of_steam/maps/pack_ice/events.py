"""What can happen only on Pack Ice."""

from dataclasses import dataclass, field

from driftboard.engine.events import Event
from driftboard.games.age_of_steam.rules.links import Link


@dataclass(frozen=True)
class IceCracked(Event):
    edge: str
    lengthened: list[list[str]]  # each link's stops
    links: list[Link] = field(repr=False, compare=False)
