"""What can happen in Flotilla. Tiles, skiffs and spaces count from 1, as in moves and `to_dict`."""

from dataclasses import dataclass

from driftboard.engine.events import Amounts, Event

# The turn and its cards.


@dataclass(frozen=True)
class TurnBegan(Event):
    round: int


@dataclass(frozen=True)
class EffectBegan(Event):
    """An effect that a component lists. What comes of it follows."""

    effect: str
    amount: int


@dataclass(frozen=True)
class CardPlayed(Event):
    card: str


@dataclass(frozen=True)
class CardCopied(Event):
    card: str
    rival: int


@dataclass(frozen=True)
class Rallied(Event):
    cards: int


@dataclass(frozen=True)
class TurnedSkyside(Event):
    skiffs: int
    currency: int  # for the skiffs
    tiles: int  # that go to the reserve

    def amounts(self) -> Amounts:
        return {"currency": self.currency}


@dataclass(frozen=True)
class StayedSinkside(Event):
    pass


@dataclass(frozen=True)
class Recruited(Event):
    card: str


@dataclass(frozen=True)
class Declined(Event):
    """The player could have used an effect, and used none of it."""

    effect: str


@dataclass(frozen=True)
class DeckWasEmpty(Event):
    deck: str
    influence: int  # in place of the card


@dataclass(frozen=True)
class CardRevealed(Event):
    deck: str
    card: str


# Plain gains and losses.


@dataclass(frozen=True)
class CurrencyGained(Event):
    currency: int

    def amounts(self) -> Amounts:
        return {"currency": self.currency}


@dataclass(frozen=True)
class PointsScored(Event):
    points: int
    source: str

    def amounts(self) -> Amounts:
        return {"points": {self.source: self.points}}


@dataclass(frozen=True)
class ResourcesGained(Event):
    resource: str
    count: int

    def amounts(self) -> Amounts:
        return {"resources": {self.resource: self.count}}


@dataclass(frozen=True)
class ToxicityChanged(Event):
    toxicity: int  # taken, or below 0 shed
    penalty: int | None  # the new one, if the marker advanced

    def amounts(self) -> Amounts:
        return {"toxicity": self.toxicity}


# Rings, dials and shared tracks.


@dataclass(frozen=True)
class Influenced(Event):
    guild: str
    space: int
    skipped: bool


@dataclass(frozen=True)
class SealPlaced(Event):
    guild: str

    def amounts(self) -> Amounts:
        return {"seals": {self.guild: 1}}


@dataclass(frozen=True)
class DialRaised(Event):
    guild: str
    level: int


@dataclass(frozen=True)
class Rescued(Event):
    space: int


@dataclass(frozen=True)
class SonarAdvanced(Event):
    space: int
    at_end: bool  # it stayed on its last space, which pays again


@dataclass(frozen=True)
class ArtifactFound(Event):
    artifact: str


@dataclass(frozen=True)
class ArtifactSetAside(Event):
    artifact: str


@dataclass(frozen=True)
class ObjectivesDrawn(Event):
    stack: int


# Transactions.


@dataclass(frozen=True)
class Bought(Event):
    resource: str
    price: int

    def amounts(self) -> Amounts:
        return {"currency": -self.price, "resources": {self.resource: 1}}


@dataclass(frozen=True)
class Sold(Event):
    resource: str
    price: int

    def amounts(self) -> Amounts:
        return {"currency": self.price, "resources": {self.resource: -1}}


@dataclass(frozen=True)
class SkiffBought(Event):
    price: int

    def amounts(self) -> Amounts:
        return {"currency": -self.price}


@dataclass(frozen=True)
class ObjectiveCounted(Event):
    """For an objective that is scored by what its taker has. The outpost follows, with the points."""

    objective: str
    per: str
    count: int
    each: int


@dataclass(frozen=True)
class OutpostBuilt(Event):
    objective: str
    hex: str | None  # None if it floats
    price: int
    points: int

    def amounts(self) -> Amounts:
        return {"currency": -self.price, "points": {"outposts": self.points}, "outposts": 1}


@dataclass(frozen=True)
class PriceMoved(Event):
    resource: str
    old: int
    new: int


# Skiffs and dice.


@dataclass(frozen=True)
class Sailed(Event):
    skiff: int
    hex: str
    home: bool


@dataclass(frozen=True)
class Unloaded(Event):
    skiff: int
    cargo: dict[str, int]

    def amounts(self) -> Amounts:
        return {"resources": self.cargo}


@dataclass(frozen=True)
class DieRolled(Event):
    face: str


@dataclass(frozen=True)
class Dived(Event):
    """Each sonar icon is counted as what the track shows."""

    dice: int
    barrels: int
    toxicity: int
    survivors: int
    depletion: int


@dataclass(frozen=True)
class Loaded(Event):
    skiff: int
    resource: str


@dataclass(frozen=True)
class BarrelsLost(Event):
    barrels: int
    reason: str


@dataclass(frozen=True)
class Depleted(Event):
    hex: str


@dataclass(frozen=True)
class Researched(Event):
    guilds: dict[str, int]
    wilds: int
    coins: int
    breakthroughs: int


@dataclass(frozen=True)
class WildAssigned(Event):
    guild: str


@dataclass(frozen=True)
class EventChosen(Event):
    """FL34: a guild, for its bonuses, or "dial"."""

    event: str


@dataclass(frozen=True)
class DiePicked(Event):
    die: int
    face: str


@dataclass(frozen=True)
class DiceSpent(Event):
    """All of an event's dice, picked or not. What it gives follows."""

    event: str
    dice: list[int]
    faces: list[str]


@dataclass(frozen=True)
class ResearchEnded(Event):
    """What is left over. The pay for the coins follows."""

    dice: int
    coins: int


# Tiles.


@dataclass(frozen=True)
class TileDrawn(Event):
    tile: int
    side: str  # that counts for its drawer


@dataclass(frozen=True)
class TileKept(Event):
    tile: int
    side: str  # a Skysider's goes to the reserve, and a Sinksider's is placed next


@dataclass(frozen=True)
class TilesReturned(Event):
    tiles: int
    fit_nowhere: bool


@dataclass(frozen=True)
class TilePaidFor(Event):
    tile: int
    paid: dict[str, int]

    def amounts(self) -> Amounts:
        return {"resources": {resource: -count for resource, count in self.paid.items()}}


@dataclass(frozen=True)
class TilePlaced(Event):
    tile: int
    hex: str
    circles: int


@dataclass(frozen=True)
class TileBuilt(Event):
    """FL23: it scores A times B."""

    tile: int
    hex: str
    circles: int
    a: int
    b: int
    points: int

    def amounts(self) -> Amounts:
        return {"points": {"districts": self.points}}


# The end.


@dataclass(frozen=True)
class EndSetOff(Event):
    last_round: int


@dataclass(frozen=True)
class FinalScoringBegan(Event):
    pass


@dataclass(frozen=True)
class FinalPoints(Event):
    """The cause is the part of final scoring. These points count in `scores()`, and are not among a seat's own."""

    points: int
