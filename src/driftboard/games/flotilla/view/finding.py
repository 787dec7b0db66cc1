"""Telling one tile from all others at a real table: in words, and by narrowing down the bag."""

import functools
from collections import Counter
from collections.abc import Hashable, Iterable

from driftboard.drawing.entries import Outcome, key, keypad
from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.scene import Look, barred, offer, picks
from driftboard.drawing.shapes import icon
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import amounts, listing, who
from driftboard.games.flotilla.rules.components import Tile
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DEPTHS, GUILD_COUNT, GUILDS, NONE, SINKSIDE, SKYSIDE, WEDGES
from driftboard.games.flotilla.view.art.emblems import good, guild_icon
from driftboard.games.flotilla.view.art.paint import CANVAS, oval, set_at, shape
from driftboard.games.flotilla.view.art.tiles import tile_icon
from driftboard.games.flotilla.view.art.waters import RADIUS, WATERS, water

_MOST_AT_ONCE = 11  # tiles that a phone shows, with a key to go back

Twins = list[int]  # tiles that are alike on both faces


def _looks(tile: Tile) -> Hashable:
    """All that is printed on it, however it is turned."""
    sinkside = (tile.depth, tile.resource, tile.toxicity, min(map(tuple, tile.wedges)))
    skyside = (tile.district, tuple(tile.cost), tile.building, min(zip(tile.decks, tile.sonars, strict=True)))
    return sinkside, skyside, tuple(tile.sites)


@functools.lru_cache(32)
def distinct_tiles(tables: Tables) -> list[Twins]:
    alike: dict[Hashable, Twins] = {}
    for number, tile in sorted(enumerate(tables.tiles), key=lambda numbered: numbered[1].district):
        alike.setdefault(_looks(tile), []).append(number)
    return list(alike.values())


@functools.lru_cache(1000)
def _face_names(tables: Tables, number: int) -> tuple[str, str]:
    """By side."""
    tile = tables.tiles[number]
    wedges = amounts(Counter(WEDGES[kind] for kind in sorted(tile.wedges[0]) if kind != NONE))
    marks = [f"{wedges or 'no'} wedges"] + ["a site"] * tile.sites[SINKSIDE]
    marks += [f"{tile.toxicity} toxicity"] * bool(tile.toxicity)
    district = f"{GUILDS[tile.district].title()} {'building' if tile.building else 'district'}"
    return (
        f"{DEPTHS[tile.depth]} {tables.resources[tile.resource]} tile with {listing(marks)}",
        f"{district} that costs {amounts(tables.by_resource(tile.cost)) or 'nothing'}",
    )


def tile_name(tables: Tables, number: int, side: int, among: Iterable[int]) -> str:
    """By this side, and by the other too if it lies among tiles that would have the same name."""
    names = _face_names(tables, number)
    name, back = names if side == SINKSIDE else reversed(names)
    has_namesake = any(other != number and _face_names(tables, other)[side] == name for other in among)
    return name + f" (back: {back})" * has_namesake


@remembered
def both_faces(tables: Tables, number: int) -> Markup:
    return join(tile_icon(tables, number, 0, side) for side in (SINKSIDE, SKYSIDE))


def drawn_tile(state: FlotillaState, action: int) -> Outcome:
    number = state.tables.draw.tile(action)
    return Outcome(tile_name(state.tables, number, SINKSIDE, state.bag), both_faces(state.tables, number))


@remembered
def _water_icon(tables: Tables, depth: int, resource: int) -> Markup:
    find = set_at((0, 0), shape(oval(25, 25), CANVAS), good(tables, resource), scale=2)
    return icon(RADIUS, water(WATERS[depth]), find)


def _narrowing(state: FlotillaState, pick: str, outcome: Outcome, among: list[Twins]) -> Markup:
    is_left = any(number in state.bag for twins in among for number in twins)
    return key(picks(pick) if is_left else barred("the bag has no such tile"), outcome)


def _tile_key(state: FlotillaState, twins: Twins) -> Markup:
    action = state.tables.draw.action(next((number for number in twins if number in state.bag), twins[0]))
    return key(offer(state, action), drawn_tile(state, action), captioned=False)


def ask(state: FlotillaState, look: Look) -> Decision:
    """The pick is "bag:DEPTH:RESOURCE", and where that leaves too many tiles, then ":DISTRICT" after it."""
    tables, tiles = state.tables, state.tables.tiles
    drawing = f"Draw tile {len(state.drawn) + 1} of {len(state.drawn) + state.task.amount} for {who(state.seat)}."
    waters = {
        f"bag:{depth}:{resource}": (depth, resource) for depth in range(len(DEPTHS)) for resource in range(GUILD_COUNT)
    }
    by_water: dict[tuple[int, int], list[Twins]] = {kind: [] for kind in waters.values()}
    for twins in distinct_tiles(tables):
        by_water[tiles[twins[0]].depth, tiles[twins[0]].resource].append(twins)
    chosen = next((pick for pick in waters if f"{look.pick}:".startswith(f"{pick}:")), None)
    if chosen is None:
        keys = []
        for pick, (depth, resource) in waters.items():
            outcome = Outcome(f"{DEPTHS[depth]} {tables.resources[resource]}", _water_icon(tables, depth, resource))
            keys.append(_narrowing(state, pick, outcome, by_water[depth, resource]))
        return Decision(f"{drawing} What does its Sinkside show?", keypad("waters", keys, GUILD_COUNT, "compact"))

    among, back = by_water[waters[chosen]], key(picks(""), Outcome("Back"))
    if len(among) > _MOST_AT_ONCE:
        districts = {
            f"{chosen}:{guild}": [twins for twins in among if tiles[twins[0]].district == guild]
            for guild in range(GUILD_COUNT)
        }
        if look.pick not in districts:
            keys = [
                _narrowing(state, pick, Outcome(GUILDS[guild].title(), guild_icon(tables, guild)), found)
                for guild, (pick, found) in enumerate(districts.items())
            ]
            return Decision(f"{drawing} Whose district is on its back?", keypad("districts", [*keys, back], 5))
        among = districts[look.pick]
    keys = [_tile_key(state, twins) for twins in among]
    return Decision(f"{drawing} Which is it, by both faces?", keypad(look.pick, [*keys, back], 3, "compact pairs"))
