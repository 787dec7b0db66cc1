"""What the components and the numbers put out of reach, so that it would do nothing in a game."""

from collections.abc import Iterator
from typing import Any

from driftboard.games.flotilla.files.models import PRINTED
from driftboard.games.flotilla.rules.effects import BUILD, COPY, DIVE, KINDS, RALLY, RESEARCH, Origin, read_effects
from driftboard.games.flotilla.rules.sea import CIRCLE
from driftboard.games.flotilla.rules.words import DEPTHS, GUILDS, SIDES, SKYSIDE

_ON_THE_BACK = {"sinkside": ("buildings", "watercraft", "districts"), "skyside": tuple(DEPTHS)}
_SINKSIDE_ONLY = ("skiffs", "depleted")
_OF_THE_OTHER_SIDE = {"sinkside": ((BUILD, RESEARCH), "Skysiders"), "skyside": ((DIVE,), "Sinksiders")}


def _wedges(tile: dict[str, Any], side: str) -> set[str]:
    return set(tile[side]["sonar"].split() if side == SIDES[SKYSIDE] else tile[side]["wedges"])


def _most(data: dict[str, Any], box: dict[str, Any], side: str) -> dict[str, int]:
    """That the taker of an objective can have."""
    tiles = data["tile"]
    return {
        "tiles": len(tiles),
        "watercraft": len(tiles),
        "depleted": len(tiles),
        **{depth: sum(tile["sinkside"]["depth"] == depth for tile in tiles) for depth in DEPTHS},
        "sites": sum(tile[side]["site"] for tile in tiles),
        "circles": sum(len(_wedges(tile, side)) for tile in tiles) // CIRCLE,
        "buildings": sum(tile["skyside"]["building"] for tile in tiles),
        "districts": len({tile["skyside"]["district"] for tile in tiles}),
        "crew": len(data["crew"]),
        "skiffs": box["skiffs"],
        "seals": box["seals"],
        "outposts": max(0, box["outposts"] - 1),
        **{guild: sum(card["guild"] in (guild, "all") for card in data["crew"]) for guild in GUILDS},
    }


def _objectives(data: dict[str, Any], box: dict[str, Any]) -> Iterator[str]:
    most_by_side = {side: _most(data, box, side) for side in SIDES}
    for side, face in ((side, faces[side]) for faces in data["objective"] for side in SIDES):
        most = most_by_side[side]
        for need, least in face["needs"].items():
            if least > most[need]:
                yield f"{face['name']} needs {need} = {least}, and no player can have more than {most[need]}"
        per = face.get("per")
        if per and (not most[per] or (per in _SINKSIDE_ONLY and side == SIDES[SKYSIDE])):
            yield f"{face['name']} scores per {per}, and nobody who can take it has any"
        elif per in _ON_THE_BACK[side]:
            yield f"{face['name']} scores per {per}, which counts what the backs of its taker's tiles show"


def _prices(data: dict[str, Any], box: dict[str, Any]) -> Iterator[str]:
    for side in SIDES:
        prices = len(data["outpost_prices"][side])
        if prices > max(box["outposts"], PRINTED["outposts"]):
            yield f"there are {prices} {side} outpost prices, and a player has {box['outposts']} outposts"
    sale, players = data["skiff_sale"], max(map(int, data["sea"]["starts"]))
    if isinstance(sale, list) and 1 < len(sale) < players:
        yield f"skiff_sale has {len(sale)} prices for up to {players} players, so the last holds for all who turn later"


def _research(data: dict[str, Any], box: dict[str, Any]) -> Iterator[str]:
    dice = data["research_dice"]
    icons = [max(face.split().count("breakthrough") for face in die) for die in dice]
    breakthroughs = sum(icons) if data.get("rules_version", 1) < 2 else sum(map(bool, icons))
    for key, most in ("dice_for_bonuses", len(dice)), ("breakthroughs_for_a_dial", breakthroughs):
        if box[key] > most and box[key] != PRINTED[key]:
            yield f"box.{key} is {box[key]}, and no roll of research has more than {most}"


def _effects(data: dict[str, Any]) -> Iterator[str]:
    resources = [data["guilds"][guild]["resource"] for guild in GUILDS]
    texts = [
        (f"the {side.title()} face of {card['name']}", side, card[side]["effects"])
        for card in data["crew"]
        for side in SIDES
    ]
    texts += [(f"the research bonus of {one['name']}", SIDES[SKYSIDE], one["bonus"]) for one in data["artifact"]]
    for place, side, text in texts:
        barred, others = _OF_THE_OTHER_SIDE[side]
        for kind in dict.fromkeys(effect.kind for effect in read_effects(text, resources, Origin(place))):
            if kind in (RALLY, COPY) and side != SIDES[SKYSIDE]:
                break  # the player may turn here
            if kind in barred:
                yield f"{KINDS[kind]} does nothing on {place}, since only {others} {KINDS[kind]}"


def _blanks(data: dict[str, Any]) -> Iterator[str]:
    """Entries that were begun and not filled in."""
    for number, card in enumerate(data["crew"], 1):
        if not any(card[side]["effects"].strip() for side in SIDES):
            yield f"crew {number} ({card['name']!r}): neither face has an effect"
    for number, tile in enumerate(data["tile"], 1):
        if not (tile["skyside"]["deck"] or tile["skyside"]["cost"]):
            yield f"tile {number}: its Skyside face has no deck and no cost"


def warnings(data: dict[str, Any], box: dict[str, Any]) -> list[str]:
    return [*_objectives(data, box), *_prices(data, box), *_research(data, box), *_effects(data), *_blanks(data)]
