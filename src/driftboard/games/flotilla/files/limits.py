"""The numbers of box.toml, each with its name and its range."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from driftboard.engine.models import Model
from driftboard.engine.numbers import Numbers
from driftboard.games.flotilla.files import counts
from driftboard.games.flotilla.files.models import MOST_OUTPOSTS, PRINTED, Money

MOST_SKIFFS = 8  # as many as a tile can show


class MarketPoints(Model):
    bottom: int = Field(ge=0, le=99, title="Below the bottom")
    top: int = Field(ge=0, le=99, title="Above the top")


class Counts(Model):
    starters: int = Field(ge=1, le=200, title="Starter crew")
    crew_in_a_tier: int = Field(ge=0, le=25, title="Crew in each tier of a guild")
    survivors: int = Field(ge=0, le=200, title="Survivor cards")
    tiles: int = Field(ge=0, le=300, title="Ocean tiles")
    artifacts_of_a_guild: int = Field(ge=0, le=25, title="Artifacts of each guild")
    objective_sets: int = Field(ge=0, le=50, title="Objective sets")
    objectives_in_a_set: int = Field(ge=1, le=10, title="Objectives in a set")
    dive_dice: int = Field(ge=0, le=90, title="Dive dice")
    research_dice: int = Field(ge=0, le=20, title="Research dice")


class FlotillaNumbers(Numbers):
    points_for_each_player: int = Field(ge=1, le=1000, title="Point supply for each player")
    skiffs: int = Field(ge=1, le=MOST_SKIFFS, title="Skiffs of each player")
    outposts: int = Field(
        ge=0,
        le=MOST_OUTPOSTS,
        title="Outposts of each player",
        description="Any beyond the components' prices cost as much as the last.",
    )
    seals: int = Field(ge=0, le=99, title="Seals of each player")
    hold: int = Field(ge=1, le=20, title="Barrels that a skiff holds")
    skiff_price: Money = Field(title="Price of a skiff")
    floating: Annotated[list[Money], Field(min_length=2, max_length=2)] = Field(
        title="Extra price of floating", json_schema_extra={"entry_titles": ["Outpost", "Tower"]}
    )
    market_points: MarketPoints = Field(title="Points for each step off the market")
    highest_dial: int = Field(ge=1, le=12, title="Highest dial", description="It is also the most that A can be.")
    skippable_space: int = Field(ge=0, le=60, title="Space of a ring that may be skipped", description="0 for none.")
    breakthroughs_for_a_dial: int = Field(ge=1, le=20, title="Breakthroughs that raise a dial")
    dice_for_bonuses: int = Field(ge=1, le=20, title="Research dice that pay a guild's bonuses")
    consolation: int = Field(
        ge=0,
        le=20,
        title="Consolation",
        description="Points when no seal, survivor or artifact is left, and influence when a guild's deck is empty.",
    )
    currency_for_a_point: int = Field(ge=1, le=99, title="Currency for a point at the end")
    resources_for_a_point: int = Field(ge=1, le=99, title="Resources for a point at the end")
    majorities: Annotated[list[Money], Field(min_length=1, max_length=5)] = Field(
        title="Points for the most seals", json_schema_extra={"entry_title": "Place {}"}
    )
    counts: Counts = Field(
        title="What the components should hold", description="A count changes only along with the components."
    )

    @classmethod
    def faults(cls, box: dict[str, Any], players: int, options: dict[str, Any]) -> Iterator[str]:
        """The components' own checks see these numbers too, and refuse rewards that would feed each other."""
        components = options["components"]
        longest = max(len(board["ring"]) for board in components["guilds"].values())
        if box["skippable_space"] > longest and box["skippable_space"] != PRINTED["skippable_space"]:
            yield f"box.skippable_space: no ring has more than {longest} spaces; 0 lets none be skipped"
        yield from counts.faults(components, box)
