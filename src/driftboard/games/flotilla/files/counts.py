"""How many of each component a file has, against the `[counts]` of the box."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from driftboard.games.flotilla.files.models import PRINTED
from driftboard.games.flotilla.rules.words import GUILDS, SIDES


class Count(NamedTuple):
    what: str
    number: int
    key: str  # under `[counts]`


def _counts(data: dict[str, Any]) -> Iterator[Count]:
    def crew(guild: str, tier: int) -> int:
        return sum(card["guild"] == guild and card["tier"] == tier for card in data["crew"])

    yield Count("starter crew", sum(card["tier"] == 0 for card in data["crew"]), "starters")
    yield from (Count(f"tier {n} {guild}", crew(guild, n), "crew_in_a_tier") for guild in GUILDS for n in (1, 2))
    yield Count("survivor crew", crew("survivors", 1) + crew("survivors", 2), "survivors")
    yield Count("ocean tiles", len(data["tile"]), "tiles")
    for guild in GUILDS:
        artifacts = sum(artifact["guild"] == guild for artifact in data["artifact"])
        yield Count(f"artifacts of the {guild}", artifacts, "artifacts_of_a_guild")
    yield Count("objective sets", len(data["objective"]), "objective_sets")
    for face in (faces[side] for faces in data["objective"] for side in SIDES):
        yield Count(f"objectives in {face['name']}", len(face["values"]), "objectives_in_a_set")
    yield Count("dive dice", sum(die["count"] for die in data["dive_dice"].values()), "dive_dice")
    yield Count("research dice", len(data["research_dice"]), "research_dice")


def _singular(what: str) -> str:
    """The first plural in it is the thing that is counted."""
    return re.sub(r"\bdice\b|(?<=\w)s\b", lambda plural: "die" * (plural[0] == "dice"), what, count=1)


def warnings(data: dict[str, Any], box: dict[str, Any]) -> Iterator[str]:
    """Some boxes have no survivor cards, so that is no mistake."""
    for what, number, key in _counts(data):
        if number != box["counts"][key] and (number or key != "survivors"):
            found = f"is 1 {_singular(what)}" if number == 1 else f"are {number} {what}"
            yield f"there {found}, and a full box has {box['counts'][key]}"


def faults(data: dict[str, Any], box: dict[str, Any]) -> Iterator[str]:
    """A count makes no component, so one that is changed by itself would do nothing."""
    unmatched = {key: (number, what) for what, number, key in _counts(data) if number != box["counts"][key]}
    for key, (number, what) in unmatched.items():
        if box["counts"][key] != PRINTED["counts"][key]:
            cause = f"it only says what the components should hold, and they have {number} {what}"
            yield f"box.counts.{key}: {cause}; add or remove them in the components"
