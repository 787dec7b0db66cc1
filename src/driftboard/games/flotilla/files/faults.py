"""What makes a well-formed component file unplayable. Each fault names the place and the cause."""

from collections.abc import Iterator
from typing import Any

from driftboard.engine.errors import ContentError, unknown
from driftboard.games.flotilla.files.models import PRINTED
from driftboard.games.flotilla.rules.components import slug
from driftboard.games.flotilla.rules.effects import COPY, RALLY, Origin, read_effects
from driftboard.games.flotilla.rules.words import GUILDS, SIDES


def _effect_texts(box: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for guild in GUILDS:
        yield from ((f"guilds, {guild}, ring {n}", text) for n, text in enumerate(box["guilds"][guild]["ring"], 1))
    for count, ring in box["survivors"].items():
        yield from ((f"survivors, {count}, space {n}", text) for n, text in enumerate(ring, 1))
    yield from ((f"sonar {n}, reward", space["reward"]) for n, space in enumerate(box["sonar"], 1))
    for n, artifact in enumerate(box["artifact"], 1):
        yield from ((f"artifact {n} ({artifact['name']!r}), {key}", artifact[key]) for key in ("discovery", "bonus"))
    for n, card in enumerate(box["crew"], 1):
        yield from ((f"crew {n} ({card['name']!r}), {side}, effects", card[side]["effects"]) for side in SIDES)


def _resources(box: dict[str, Any]) -> list[str]:
    return [box["guilds"][guild]["resource"] for guild in GUILDS]


def of_effects(box: dict[str, Any]) -> Iterator[str]:
    for place, text in _effect_texts(box):
        try:
            kinds = {effect.kind for effect in read_effects(text, _resources(box), Origin(place))}
        except ContentError as error:
            yield f"{place}: {error}"
            continue
        if COPY in kinds and not place.startswith("crew"):
            yield f"{place}: only a crew card can copy, or copies could feed each other for ever"


def _may_rally(text: str, resources: list[str]) -> bool:
    """A text that cannot be read may, once it is mended."""
    try:
        kinds = {effect.kind for effect in read_effects(text, resources, Origin(""))}
    except ContentError:
        return True
    return RALLY in kinds and COPY not in kinds


def _tile_faults(box: dict[str, Any]) -> Iterator[str]:
    resources = _resources(box)
    for n, tile in enumerate(box["tile"], 1):
        named = [("sinkside, resource", tile["sinkside"]["resource"])]
        named += [("skyside, cost", word) for word in tile["skyside"]["cost"].split()]
        yield from (f"tile {n}, {key}: {unknown('resource', x, resources)}" for key, x in named if x not in resources)


def faults(box: dict[str, Any], numbers: dict[str, Any]) -> Iterator[str]:
    resources = _resources(box)
    if len({*resources, "skiff"}) <= len(GUILDS):
        yield "guilds: each guild needs a resource with a name of its own, and none may be called 'skiff'"
    yield from of_effects(box)
    starters = [card for card in box["crew"] if card["tier"] == 0]
    if not any(all(_may_rally(card[side]["effects"], resources) for side in SIDES) for card in starters):
        yield "crew: one starter (tier = 0) must rally on both faces, or a hand could run out"
    yield from _name_faults(box)
    for n, card in enumerate(box["crew"], 1):
        if card["tier"] and card["guild"] in ("all", "none"):
            yield f"crew {n} ({card['name']!r}), guild: a card that is no starter needs a guild's deck, or 'survivors'"
    yield from _tile_faults(box)
    market = box["market"]
    if set(market["start"]) != set(resources) or max(market["start"].values()) > len(market["prices"]):
        yield f"market, start: give each of {', '.join(resources)} a space from 1 to {len(market['prices'])}"
    least = min(numbers["outposts"], PRINTED["outposts"])  # the last price holds for any that a box adds
    for side in SIDES:
        if len(prices := box["outpost_prices"][side]) < least:
            yield f"outpost_prices, {side}: give at least {least} prices, one for each outpost, not {len(prices)}"
    yield from _sea_faults(box)


def _name_faults(box: dict[str, Any]) -> Iterator[str]:
    for key in ("crew", "artifact"):
        slugs = [slug(entry["name"]) for entry in box[key]]
        for n, name in enumerate(slugs):
            if not name or slugs.index(name) < n:
                yield f"{key} {n + 1} ({box[key][n]['name']!r}), name: it needs letters, and must be unique"


def _sea_faults(box: dict[str, Any]) -> Iterator[str]:
    sea = box["sea"]
    shore = 6 * (sea["hub_radius"] + 1)
    if sea["radius"] < sea["hub_radius"] + 2:
        yield "sea, radius: it must be at least 2 more than hub_radius"
    for count, starts in sea["starts"].items():
        if len(set(starts)) != int(count) or len(starts) != int(count) or max(starts) >= shore:
            yield f"sea, starts, {count}: give {count} different places on the hub's edge, from 0 to {shore - 1}"
        if count not in box["survivors"]:
            yield f"survivors: there is no ring for {count} players"
