"""One part of a draft as it would be printed. It is drawn in a blank box, so that faults elsewhere do not stop it."""

import re
from collections.abc import Callable
from typing import Any, Literal

from pydantic import Field

from driftboard.drawing.markup import Markup
from driftboard.drawing.paper import pieces
from driftboard.engine.content import refuse
from driftboard.engine.errors import ContentError, Error, OptionError
from driftboard.engine.models import Model, validate
from driftboard.engine.registry import numbers_under
from driftboard.games.flotilla.editing.description import GAME, blank
from driftboard.games.flotilla.files import faults
from driftboard.games.flotilla.files.models import PRINTED, Components
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILDS
from driftboard.games.flotilla.sheets import cards, tracks

_SMALL_SEA = {"hub_radius": 0, "radius": 3, "starts": {"3": [0, 2, 4]}}  # it is quick to lay out
_ENTRIES: dict[str, Callable[[Tables, int], Markup]] = {
    "crew": lambda tables, _: cards.crew_card(tables, 0),
    "artifact": lambda tables, _: cards.artifact_card(tables, tables.artifacts[0]),
    "objective": lambda tables, number: cards.objective_tiles(tables.objectives[0], number),
}
_DICE = ["dive_dice", "research_dice"]


class Asked(Model):
    """`number` is that of an entry in its list, or of a guild, from 1."""

    part: Literal["crew", "artifact", "objective", "guilds", "dice"]
    number: int = Field(1, ge=1, le=1000)
    content: dict[str, Any]


def _named_guilds(content: dict[str, Any], usual: dict[str, Any]) -> dict[str, Any]:
    """The draft's colors and resources, on plain rings."""
    try:
        named = {guild: content["guilds"][guild] | {"ring": [""]} for guild in GUILDS}
        guilds: dict[str, Any] = validate(Components, usual | {"guilds": named}, ContentError).guilds.model_dump()
    except (Error, KeyError, TypeError):
        return dict(usual["guilds"])
    return guilds


def _alone(asked: Asked) -> dict[str, Any]:
    content, usual = asked.content, blank()
    guilds = _named_guilds(content, usual)
    market = {"prices": [1], "start": {guild["resource"]: 1 for guild in guilds.values()}}
    data = usual | {"sea": _SMALL_SEA, "guilds": guilds, "market": market, "crew": []}
    try:
        if asked.part in _ENTRIES:
            return data | {asked.part: [content[asked.part][asked.number - 1]]}
        if asked.part == "dice":
            return data | {key: content[key] for key in _DICE}
        guild = GUILDS[asked.number - 1]
        return data | {"guilds": guilds | {guild: content["guilds"][guild]}}
    except (KeyError, IndexError, TypeError):
        raise OptionError(f"the draft has no {asked.part} {asked.number}") from None


def _numbers(content: dict[str, Any]) -> dict[str, Any]:
    try:
        return numbers_under(GAME, content)
    except Error:
        return PRINTED


def preview(request: dict[str, Any]) -> dict[str, Any]:
    asked = validate(Asked, request, OptionError)
    data = _alone(asked)
    try:
        box = validate(Components, data, ContentError).model_dump(exclude_none=True)
        refuse(list(faults.of_effects(box)))
    except ContentError as error:
        return {
            "html": "",
            "fault": re.sub(rf"(^|; ){asked.part} 1\b", rf"\g<1>{asked.part} {asked.number}", str(error)),
        }
    tables = Tables(3, {"components": box, "round_limit": 1}, _numbers(asked.content))
    tables.has_survivor_cards = any(card.get("guild") == "survivors" for card in _cards_of(asked.content))
    if asked.part == "dice":
        return {"html": tracks.dice(tables).body, "fault": ""}
    if asked.part == "guilds":
        return {"html": pieces(tracks.guild_board(tables, asked.number - 1)), "fault": ""}
    return {"html": pieces(_ENTRIES[asked.part](tables, asked.number)), "fault": ""}


def _cards_of(content: dict[str, Any]) -> list[dict[str, Any]]:
    crew = content.get("crew")
    return [card for card in crew if isinstance(card, dict)] if isinstance(crew, list) else []
