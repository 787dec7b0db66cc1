"""The component file, key by key."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from driftboard.engine.errors import unknown
from driftboard.engine.hexes import EDGES
from driftboard.engine.models import BoxChanges, Id, Lower, Model, Name, Prose, Version
from driftboard.engine.versions import read_version
from driftboard.games.flotilla.rules.words import CORNERS, GUILDS, ICONS

CONTENT = Path(__file__).parents[1] / "content"
NUMBERS = read_version(CONTENT / "box.toml", 1).box  # the format is the same under every version
OUTPOSTS = NUMBERS["outposts"]


def _words(what: str, known: list[str]) -> AfterValidator:
    def check(text: str) -> str:
        words = text.lower().replace(",", " ").split()
        for word in words:
            if word not in known:
                raise ValueError(unknown(what, word, known))
        return " ".join(words)

    return AfterValidator(check)


def _research_face(text: str) -> str:
    kinds = [word in (*GUILDS, "wild") for word in text.split()]
    if kinds[:1] != [True] or sum(kinds) > 1:
        raise ValueError("should be one guild or 'wild', and then any of 'coin' and 'breakthrough'")
    return text


Count = Annotated[int, Field(ge=0, le=99)]
Money = Annotated[int, Field(ge=0, le=999)]
Text = Annotated[str, Field(max_length=300), Lower]
Effects = Annotated[Text, Field(description="Effects with commas between them, such as 'draw 3 keep 2, currency 1'.")]
Ring = Annotated[list[Effects], Field(min_length=1, max_length=60)]
Guild = Annotated[Literal["speakers", "traders", "founders", "delvers"], Lower]
DiveFace = Annotated[Text, _words("icon", ICONS)]
ResearchFace = Annotated[
    Text, _words("icon", [*GUILDS, "wild", "coin", "breakthrough"]), AfterValidator(_research_face)
]
PlayerCount = Literal["3", "4", "5"]
Need = Annotated[Literal["tiles", "deep", "skiffs", "crew", "seals", "buildings", "watercraft", "districts"], Lower]
Corner = Annotated[Literal["ne", "e", "se", "sw", "w", "nw"], Lower]


class GuildBoard(Model):
    color: Annotated[Literal["red", "yellow", "green", "blue", "purple", "black"], Lower]
    resource: Id
    ring: Ring


class Guilds(Model):
    speakers: GuildBoard
    traders: GuildBoard
    founders: GuildBoard
    delvers: GuildBoard


class Sea(Model):
    hub_radius: Annotated[int, Field(ge=0, le=6)]
    radius: Annotated[int, Field(ge=3, le=12)]
    starts: Annotated[dict[PlayerCount, list[Count]], Field(min_length=1)]


class OutpostPrices(Model):
    sinkside: Annotated[list[Money], Field(min_length=OUTPOSTS, max_length=OUTPOSTS)]
    skyside: Annotated[list[Money], Field(min_length=OUTPOSTS, max_length=OUTPOSTS)]


class Market(Model):
    prices: Annotated[list[Money], Field(min_length=1, max_length=30)]
    start: dict[Id, Annotated[int, Field(ge=1)]]


class Toxicity(Model):
    spaces: Annotated[int, Field(ge=2, le=99)]
    penalties: Annotated[list[Annotated[int, Field(ge=-999, le=999)]], Field(min_length=1, max_length=30)]


class SonarSpace(Model):
    reward: Effects = ""
    shows: Annotated[Text, _words("icon", ICONS[:-1])] = ""


class DiveDie(Model):
    count: Annotated[int, Field(ge=0, le=30)]
    faces: Annotated[list[DiveFace], Field(min_length=6, max_length=6)]


class DiveDice(Model):
    shallow: DiveDie
    medium: DiveDie
    deep: DiveDie


class SinksideCrew(Model):
    sail: Count = 0
    effects: Effects = ""


class SkysideCrew(Model):
    income: Count = 0
    effects: Effects = ""


class Crew(Model):
    name: Name
    guild: Annotated[Literal["speakers", "traders", "founders", "delvers", "survivors", "all", "none"], Lower]
    tier: Annotated[int, Field(ge=0, le=2, description="0 for a starter.")] = 1
    sinkside: SinksideCrew
    skyside: SkysideCrew


class SinksideTile(Model):
    depth: Annotated[Literal["shallow", "medium", "deep"], Lower]
    resource: Id
    toxicity: Count = 0
    site: bool = False
    wedges: dict[Corner, Annotated[Literal["yellow", "red", "purple"], Lower]] = {}


class SkysideTile(Model):
    district: Guild
    cost: Text
    deck: Annotated[Text, _words("edge", EDGES)]
    site: bool = False
    building: bool = False
    sonar: Annotated[Text, _words("corner", CORNERS)] = ""


class Tile(Model):
    sinkside: SinksideTile
    skyside: SkysideTile


class Artifact(Model):
    name: Name
    guild: Guild
    discovery: Effects
    bonus: Effects


class ObjectiveFace(Model):
    name: Name
    values: Annotated[list[Money], Field(min_length=1, max_length=10)]
    needs: dict[Need, Count] = {}


class ObjectiveSet(Model):
    sinkside: ObjectiveFace
    skyside: ObjectiveFace


class Components(Model):
    """What is printed on the cards, tiles, dice and tracks of a Flotilla box."""

    format: Literal[1]
    name: Name
    house: bool | None = Field(None, description="Marks components of Driftboard's own design.")
    about: Prose | None = None
    rules_version: Version | None = None
    box: BoxChanges | None = None
    starting_currency: Annotated[list[Money], Field(min_length=5, max_length=5)]
    skiff_sale: Money
    research_dice: Annotated[
        list[Annotated[list[ResearchFace], Field(min_length=6, max_length=6)]], Field(max_length=20)
    ]
    sonar: Annotated[list[SonarSpace], Field(min_length=1, max_length=60)]
    guilds: Guilds
    sea: Sea
    outpost_prices: OutpostPrices
    market: Market
    toxicity: Toxicity
    survivors: dict[PlayerCount, Ring]
    dive_dice: DiveDice
    crew: Annotated[list[Crew], Field(max_length=200)]
    artifact: Annotated[list[Artifact], Field(max_length=100)] = []
    objective: Annotated[list[ObjectiveSet], Field(max_length=50)] = []
    tile: Annotated[list[Tile], Field(max_length=300)] = []
