"""The components of a checked file, in the form that the rules use."""

from __future__ import annotations

import re
from typing import Any

from driftboard.engine.hexes import EDGES, turn_mask
from driftboard.games.flotilla.rules.effects import read_effects
from driftboard.games.flotilla.rules.words import (
    COPY,
    CORNERS,
    DECKS,
    DEPTHS,
    EVERY_GUILD,
    FROM_ARTIFACTS,
    GUILDS,
    NEEDS,
    NONE,
    SIDES,
    WEDGES,
)


def slug(name: str) -> str:
    """How moves name a component."""
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", name.lower())))


class Face:
    """One side of a crew card. `value` is its Sail or its Income."""

    def __init__(self, face: dict[str, Any], resources: list[str]) -> None:
        self.value: int = face.get("sail", face.get("income", 0))
        self.effects = read_effects(face["effects"], resources)
        self.copies = any(effect.kind == COPY for effect in self.effects)


class Card:
    def __init__(self, card: dict[str, Any], resources: list[str]) -> None:
        self.name: str = card["name"]
        self.guild: int = (DECKS + ["all"]).index(card["guild"]) if card["guild"] != "none" else NONE
        self.tier: int = card["tier"]  # 0 for a starter
        self.faces = [Face(card[side], resources) for side in SIDES]

    def belongs_to(self, guild: int) -> bool:
        return self.guild == guild or self.guild == EVERY_GUILD


def _mask(text: str, names: list[str]) -> int:
    return sum([1 << names.index(name) for name in set(text.split())])


class Tile:
    """An ocean tile. `wedges`, `decks` and `sonars` are by turn, and wedges then by corner."""

    def __init__(self, tile: dict[str, Any], resources: list[str]) -> None:
        sink, sky = tile["sinkside"], tile["skyside"]
        self.depth: int = DEPTHS.index(sink["depth"])
        self.toxicity: int = sink["toxicity"]
        self.resource: int = resources.index(sink["resource"])
        colors = [WEDGES.index(sink["wedges"][corner]) if corner in sink["wedges"] else NONE for corner in CORNERS]
        self.wedges: list[list[int]] = [[colors[(corner - turn) % 6] for corner in range(6)] for turn in range(6)]
        self.district: int = GUILDS.index(sky["district"])
        self.cost: list[int] = [sky["cost"].split().count(resource) for resource in resources]
        self.building: bool = sky["building"]
        self.decks: list[int] = [turn_mask(_mask(sky["deck"], EDGES), turn) for turn in range(6)]
        self.sonars: list[int] = [turn_mask(_mask(sky["sonar"], CORNERS), turn) for turn in range(6)]
        self.sites: list[bool] = [sink["site"], sky["site"]]
        looks = [(self.decks[turn], self.sonars[turn]) for turn in range(6)]
        # By side, the turns that differ from each other.
        self.turns: list[list[int]] = [
            [turn for turn in range(6) if self.wedges.index(self.wedges[turn]) == turn],
            [turn for turn in range(6) if looks.index(looks[turn]) == turn],
        ]


class Artifact:
    def __init__(self, artifact: dict[str, Any], resources: list[str]) -> None:
        self.name: str = artifact["name"]
        self.guild: int = GUILDS.index(artifact["guild"])
        self.discovery = read_effects(artifact["discovery"], resources, FROM_ARTIFACTS)
        self.bonus = read_effects(artifact["bonus"], resources, FROM_ARTIFACTS)


class Objective:
    """One face of a set of objectives: their values, the highest first, and what a taker needs."""

    def __init__(self, face: dict[str, Any]) -> None:
        self.name: str = face["name"]
        self.values: list[int] = sorted(face["values"], reverse=True)
        needs: dict[str, int] = face["needs"]
        self.needs: list[tuple[int, int]] = [(NEEDS.index(need), least) for need, least in needs.items()]
