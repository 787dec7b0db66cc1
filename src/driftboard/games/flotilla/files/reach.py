"""What the components and the numbers put out of reach, so that it would do nothing in a game."""

from collections.abc import Iterator
from typing import Any

from driftboard.games.flotilla.files.models import PRINTED
from driftboard.games.flotilla.rules.effects import BUILD, COPY, DIVE, KINDS, RALLY, RESEARCH, Origin, read_effects
from driftboard.games.flotilla.rules.words import GUILDS, SIDES, SKYSIDE

_ON_THE_BACK = {"sinkside": ("buildings", "watercraft", "districts"), "skyside": ("deep",)}
_OF_THE_OTHER_SIDE = {"sinkside": ((BUILD, RESEARCH), "Skysiders"), "skyside": ((DIVE,), "Sinksiders")}


def _objectives(data: dict[str, Any], box: dict[str, Any]) -> Iterator[str]:
    tiles = data["tile"]
    most = {
        "tiles": len(tiles),
        "watercraft": len(tiles),
        "deep": sum(tile["sinkside"]["depth"] == "deep" for tile in tiles),
        "buildings": sum(tile["skyside"]["building"] for tile in tiles),
        "districts": len({tile["skyside"]["district"] for tile in tiles}),
        "crew": len(data["crew"]),
        "skiffs": box["skiffs"],
        "seals": box["seals"],
    }
    for side, face in ((side, faces[side]) for faces in data["objective"] for side in SIDES):
        for need, least in face["needs"].items():
            if least > most[need]:
                yield f"{face['name']} needs {need} = {least}, and no player can have more than {most[need]}"
        per = face.get("per")
        if per and (not most[per] or (per == "skiffs" and side == SIDES[SKYSIDE])):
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


def warnings(data: dict[str, Any], box: dict[str, Any]) -> list[str]:
    return [*_objectives(data, box), *_prices(data, box), *_research(data, box), *_effects(data)]
