"""What can happen in Ice Miners. Minerals go by their colors, and spaces count from 1, as in moves."""

from dataclasses import dataclass

from driftboard.engine.events import Amounts, Event


@dataclass(frozen=True)
class SpaceLaid(Event):
    space: int
    mineral: str


@dataclass(frozen=True)
class StartedWith(Event):
    """It changes nothing, since a new game's hands hold these already."""

    minerals: dict[str, int]


@dataclass(frozen=True)
class DrillPlaced(Event):
    space: int

    def amounts(self) -> Amounts:
        return {"buildings": {"drill": 1}}


@dataclass(frozen=True)
class FirstDrillScored(Event):
    points: int

    def amounts(self) -> Amounts:
        return {"points": self.points}


@dataclass(frozen=True)
class TurnBegan(Event):
    turn: int
    supply: dict[str, int]


@dataclass(frozen=True)
class DieRolled(Event):
    pips: int


@dataclass(frozen=True)
class PyramidFell(Event):
    fall: str


@dataclass(frozen=True)
class Mined(Event):
    """Each of these drills brought up one."""

    spaces: list[int]
    direction: str
    mineral: str

    def amounts(self) -> Amounts:
        return {"minerals": {self.mineral: len(self.spaces)}}


@dataclass(frozen=True)
class DrillsIdled(Event):
    """The cause is why they got nothing."""

    spaces: list[int]
    minerals: list[str]  # those that they reached, if any


@dataclass(frozen=True)
class MineralTaken(Event):
    mineral: str

    def amounts(self) -> Amounts:
        return {"minerals": {self.mineral: 1}}


@dataclass(frozen=True)
class SquadMoved(Event):
    space: int
    stayed: bool


@dataclass(frozen=True)
class SquadWaited(Event):
    pass


@dataclass(frozen=True)
class Built(Event):
    building: str
    space: int | None  # of a drill
    replaced: str | None
    paid: dict[str, int]
    points: int

    def amounts(self) -> Amounts:
        buildings = {self.building: 1} | ({self.replaced: -1} if self.replaced else {})
        paid = {mineral: -count for mineral, count in self.paid.items()}
        return {"minerals": paid, "buildings": buildings, "points": self.points}


@dataclass(frozen=True)
class Traded(Event):
    given: str
    count: int
    taken: str

    def amounts(self) -> Amounts:
        return {"minerals": {self.given: -self.count, self.taken: 1}}
