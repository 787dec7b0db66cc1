"""The components of a checked file, in the form that the rules use."""

from __future__ import annotations

import re
from typing import Any

from driftboard.engine.hexes import EDGE_COUNT, EDGES, turn_mask
from driftboard.engine.sets import set_of
from driftboard.games.flotilla.rules.effects import COPY, CURRENCY, SAIL, Effect, Origin, read_effects
from driftboard.games.flotilla.rules.words import (
    CORNERS,
    DECKS,
    DEPTHS,
    EVERY_GUILD,
    FROM_ARTIFACTS,
    GUILDS,
    NONE,
    SIDES,
    SINKSIDE,
    WEDGES,
)


def slug(name: str) -> str:
    """How moves name a component."""
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", name.lower())))


class Face:
    """One side of a crew card. `value` is its Sail or its Income."""

    def __init__(self, card: dict[str, Any], side: int, resources: list[str]) -> None:
        face, origin = card[SIDES[side]], Origin(card["name"])
        self.value: int = face["sail" if side == SINKSIDE else "income"]
        self.effects = read_effects(face["effects"], resources, origin)
        self.copies = any(effect.kind == COPY for effect in self.effects)
        if side == SINKSIDE:
            opening = Effect(SAIL, origin, self.value)
        else:
            opening = Effect(CURRENCY, Origin(f"income of {card['name']}"), self.value)
        self.tasks: list[Effect] = [opening] + self.effects  # FL8


class Card:
    def __init__(self, card: dict[str, Any], resources: list[str]) -> None:
        self.name: str = card["name"]
        self.guild: int = (DECKS + ["all"]).index(card["guild"]) if card["guild"] != "none" else NONE
        self.tier: int = card["tier"]  # 0 for a starter
        self.faces = [Face(card, side, resources) for side in range(len(SIDES))]

    def belongs_to(self, guild: int) -> bool:
        return self.guild == guild or self.guild == EVERY_GUILD


def _turned(text: str, names: list[str]) -> list[int]:
    """A set of edges or corners, by turn."""
    return [turn_mask(set_of([names.index(name) for name in text.split()]), turn) for turn in range(EDGE_COUNT)]


class Tile:
    """An ocean tile. `wedges`, `decks` and `sonars` are by turn, and wedges then by corner."""

    def __init__(self, tile: dict[str, Any], resources: list[str]) -> None:
        sink, sky, turns = tile["sinkside"], tile["skyside"], list(range(EDGE_COUNT))
        self.depth: int = DEPTHS.index(sink["depth"])
        self.toxicity: int = sink["toxicity"]
        self.resource: int = resources.index(sink["resource"])
        colors = [WEDGES.index(sink["wedges"][corner]) if corner in sink["wedges"] else NONE for corner in CORNERS]
        self.wedges: list[list[int]] = [colors[EDGE_COUNT - turn :] + colors[: EDGE_COUNT - turn] for turn in turns]
        self.district: int = GUILDS.index(sky["district"])
        self.cost: list[int] = [sky["cost"].split().count(resource) for resource in resources]
        self.building: bool = sky["building"]
        self.decks = _turned(sky["deck"], EDGES)
        self.sonars = _turned(sky["sonar"], CORNERS)
        self.sites: list[bool] = [sink["site"], sky["site"]]
        looks = [(self.decks[turn], self.sonars[turn]) for turn in turns]
        # By side, the turns that differ from each other.
        self.turns: list[list[int]] = [
            [turn for turn in turns if self.wedges.index(self.wedges[turn]) == turn],
            [turn for turn in turns if looks.index(looks[turn]) == turn],
        ]


class Artifact:
    def __init__(self, artifact: dict[str, Any], resources: list[str]) -> None:
        self.name: str = artifact["name"]
        self.guild: int = GUILDS.index(artifact["guild"])
        self.discovery = read_effects(artifact["discovery"], resources, Origin(self.name, FROM_ARTIFACTS))
        self.bonus = read_effects(artifact["bonus"], resources, Origin(f"bonus of {self.name}", FROM_ARTIFACTS))


class Objective:
    """One face of a set of objectives: their values, the highest first, and what a taker needs."""

    def __init__(self, face: dict[str, Any]) -> None:
        self.name: str = face["name"]
        self.values: list[int] = sorted(face["values"], reverse=True)
        self.needs: list[tuple[str, int]] = list(face["needs"].items())
        self.per: str = face.get("per", "")  # what a value is scored for each of, if anything


class Icons:
    """A face of a dive die, or what the sonar track makes of a sonar icon."""

    def __init__(self, text: str) -> None:
        words = text.split()
        self.text = text
        self.resource = words.count("resource")
        self.toxicity = words.count("toxicity")
        self.survivor = words.count("survivor")
        self.depletion = words.count("depletion")
        self.sonar = words.count("sonar")


class ResearchFace:
    def __init__(self, text: str) -> None:
        words = text.split()
        self.text = text
        self.guild = (GUILDS + ["wild"]).index(words[0])
        self.coins = words.count("coin")
        self.breakthroughs = words.count("breakthrough")
