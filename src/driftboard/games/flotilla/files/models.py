"""The component file, key by key."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from driftboard.engine.errors import unknown
from driftboard.engine.hexes import EDGES
from driftboard.engine.models import BoxChanges, Id, Lower, Model, Name, Prose, Version, cause_of
from driftboard.engine.versions import read_version
from driftboard.games.flotilla.rules.words import CORNERS, GUILDS, ICONS

CONTENT = Path(__file__).parents[1] / "content"
PRINTED = read_version(CONTENT / "box.toml", 1).box  # the rule book's numbers, before any change
MOST_OUTPOSTS = 20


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


def _one_price_or_several(value: Any, check: ValidatorFunctionWrapHandler) -> Any:
    """Only the fault of the form that was meant is named."""
    try:
        return check(value)
    except ValidationError as failure:
        raise ValueError(cause_of(failure.errors()[-1 if isinstance(value, list) else 0])) from None


def _listed(title: str, entry: str, **more: Any) -> Any:
    """A list or table whose entries are named like "Seat {}"."""
    return Field(title=title, json_schema_extra={"entry_title": entry}, **more)


Count = Annotated[int, Field(ge=0, le=99)]
Money = Annotated[int, Field(ge=0, le=999)]
Text = Annotated[str, Field(max_length=300), Lower]
EFFECTS_GUIDE: list[Any] = [
    "points 2, currency 3, survivor 1, artifact 1, sonar 1: gain so many",
    "resource 1, influence 2, seal 1, recruit 1, dial 1: the player chooses which, unless you name it",
    "influence 2 traders, recruit 1 survivors: with a guild or a deck named",
    "transactions 2: trade so many times",
    "toxicity 1, toxicity -2: gain or lose it",
    "draw 3 keep 2: ocean tiles",
    "dive, dive shallow deep: with any extra dice, on the Sinkside only",
    "build 1, research 5 coin 2: with its dice and what a coin pays, on the Skyside only",
    "rally, copy: take your cards back, or copy an opponent's",
    "points 1 per traders: for each of that guild in your crew",
]
Effects = Annotated[
    Text,
    Field(
        description="Effects with commas between them, such as 'draw 3 keep 2, currency 1'.",
        json_schema_extra={"guide": EFFECTS_GUIDE},
    ),
]
Ring = Annotated[list[Effects], Field(min_length=1, max_length=60)]
Guild = Annotated[Literal["speakers", "traders", "founders", "delvers"], Lower]
DiveFace = Annotated[Text, _words("icon", ICONS)]
ResearchFace = Annotated[
    Text, _words("icon", [*GUILDS, "wild", "coin", "breakthrough"]), AfterValidator(_research_face)
]
PlayerCount = Literal["3", "4", "5"]
Need = Annotated[
    Literal[
        "tiles", "deep", "medium", "shallow", "depleted", "sites", "circles", "buildings", "watercraft", "districts",
        "skiffs", "outposts", "seals", "crew", "speakers", "traders", "founders", "delvers",
    ],
    Lower,
]  # fmt: skip
Corner = Annotated[Literal["ne", "e", "se", "sw", "w", "nw"], Lower]
Prices = Annotated[list[Money], Field(min_length=1, max_length=MOST_OUTPOSTS)]
SkiffSale = Annotated[
    Money | Annotated[list[Money], Field(min_length=1, max_length=5)], WrapValidator(_one_price_or_several)
]
ResearchDie = Annotated[
    list[ResearchFace], Field(min_length=6, max_length=6, json_schema_extra={"entry_title": "Face {}"})
]
SurvivorRing = Annotated[Ring, Field(json_schema_extra={"entry_title": "Space {}"})]


class GuildBoard(Model):
    color: Annotated[Literal["red", "yellow", "green", "blue", "purple", "black"], Lower]
    resource: Id
    ring: Ring = _listed("Rewards of its ring", "Space {}")


class Guilds(Model):
    speakers: GuildBoard
    traders: GuildBoard
    founders: GuildBoard
    delvers: GuildBoard


class Sea(Model):
    hub_radius: int = Field(ge=0, le=6, title="Hexes from the middle to the hub's edge")
    radius: int = Field(ge=3, le=12, title="Hexes from the middle to the rim")
    starts: dict[PlayerCount, Annotated[list[Count], Field(json_schema_extra={"entry_title": "Seat {}"})]] = _listed(
        "Starting places", "{} players", min_length=1, description="On the hub's edge, clockwise from 0 in the north."
    )


class OutpostPrices(Model):
    sinkside: Prices = _listed("Sinkside", "Outpost {}")
    skyside: Prices = _listed("Skyside", "Tower {}")


class Market(Model):
    prices: list[Money] = _listed("Prices from the bottom", "Space {}", min_length=1, max_length=30)
    start: dict[Id, Annotated[int, Field(ge=1, le=30)]] = Field(title="Starting space")


class Toxicity(Model):
    spaces: int = Field(ge=2, le=99, title="Spaces of the tracker")
    penalties: list[Annotated[int, Field(ge=-999, le=999)]] = _listed(
        "Points under the penalty marker", "Space {}", min_length=1, max_length=30
    )


class SonarSpace(Model):
    reward: Effects = ""
    shows: Annotated[Text, _words("icon", ICONS[:-1])] = Field("", title="A sonar icon counts as")


class DiveDie(Model):
    count: int = Field(ge=0, le=30, title="Dice in the box")
    faces: list[DiveFace] = _listed("Icons", "Face {}", min_length=6, max_length=6)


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
    site: bool = Field(False, title="Has a construction site")
    wedges: dict[Corner, Annotated[Literal["yellow", "red", "purple"], Lower]] = _listed(
        "Artifact wedges", "Corner {}", default={}
    )


class SkysideTile(Model):
    district: Guild
    cost: Text = Field(title="Cost in resources")
    deck: Annotated[Text, _words("edge", EDGES)] = Field(title="Edges with deck")
    site: bool = Field(False, title="Has a construction site")
    building: bool = Field(False, title="Has a building")
    sonar: Annotated[Text, _words("corner", CORNERS)] = Field("", title="Corners with a sonar wedge")


class Tile(Model):
    sinkside: SinksideTile
    skyside: SkysideTile


class Artifact(Model):
    name: Name
    guild: Guild
    discovery: Effects = Field(title="For its finder")
    bonus: Effects = Field(title="Research bonus")


class ObjectiveFace(Model):
    name: Name
    values: list[Money] = _listed("Points", "Tile {}", min_length=1, max_length=10)
    needs: dict[Need, Count] = Field({}, title="Its taker needs")
    per: Need | None = Field(
        None, title="Scored for each", description="Its value is multiplied by how many of these its taker has."
    )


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
    bots: Annotated[Literal["house", "house-2"], Lower] | None = Field(
        None, title="Bots play as on", description="The house set whose weights and network they use; else 'house'."
    )
    box: BoxChanges | None = None
    starting_currency: list[Money] = _listed("Starting currency", "Seat {}", min_length=5, max_length=5)
    skiff_sale: SkiffSale = _listed(
        "Price of a skiff that is sold on turning",
        "Turner {}",
        description="One price, or a list: for the first player to turn, the second, and so on.",
    )
    research_dice: list[ResearchDie] = _listed("Research dice", "Die {}", max_length=20)
    sonar: list[SonarSpace] = _listed("Sonar track", "Space {}", min_length=1, max_length=60)
    guilds: Guilds
    sea: Sea
    outpost_prices: OutpostPrices
    market: Market
    toxicity: Toxicity
    survivors: dict[PlayerCount, SurvivorRing] = _listed("Survivors' ring", "{} players")
    dive_dice: DiveDice
    crew: list[Crew] = Field(max_length=200)
    artifact: list[Artifact] = Field([], max_length=100, title="Artifacts")
    objective: list[ObjectiveSet] = Field([], max_length=50, title="Objectives")
    tile: list[Tile] = _listed("Ocean tiles", "Tile {}", default=[], max_length=300)
