"""Warnings on a playable map's quality."""

from collections.abc import Callable, Iterable, Iterator

from driftboard.games.age_of_steam.rules.game import SteamGame
from driftboard.games.age_of_steam.rules.hex_board import HexGame
from driftboard.games.age_of_steam.rules.pack_ice import ICE, PackIceGame
from driftboard.games.age_of_steam.rules.solar_system import SolarGame
from driftboard.games.age_of_steam.rules.words import COLORS, NONE, NUMBERED


def _flood(starts: Iterable[int], onward: Callable[[int], Iterable[int]]) -> set[int]:
    seen = set(starts)
    frontier = list(seen)
    while frontier:
        found = set(onward(frontier.pop())) - seen
        seen |= found
        frontier += found
    return seen


def warnings(game: SteamGame) -> Iterator[str]:
    if unused := [name for name, stop in zip(NUMBERED, game.column_stops, strict=True) if stop == NONE]:
        yield f"no city uses these columns, so their goods never come: {', '.join(unused)}"
    if len(game.starting_goods) > (room := sum(game.cubes) - game.display_size):
        yield f"the stops ask for {len(game.starting_goods)} goods, and the bag has {room} left for them"
    if isinstance(game, HexGame):
        yield from _hex_warnings(game)
    if isinstance(game, PackIceGame):
        yield from _ice_warnings(game)
    if isinstance(game, SolarGame):
        yield from _solar_warnings(game)


def _hex_warnings(game: HexGame) -> Iterator[str]:
    colors = {stop.color for stop in game.stops}
    if missing := [name for color, name in enumerate(COLORS[:-1]) if color not in colors]:
        yield f"no city is {' or '.join(missing)}"
    if NONE not in colors:
        yield "there are no towns, so urbanization does nothing"
    reached = _flood(
        game.stop_hexes[:1],
        lambda here: (game.neighbors[here * 6 + e] for e in range(6) if not game.closed_edges[here] >> e & 1),
    )
    for stop, here in zip(game.stops, game.stop_hexes, strict=True):
        if here not in reached:
            yield f"no track can join {stop.name} ({stop.label}) to {game.stops[0].name}"


def _ice_warnings(game: PackIceGame) -> Iterator[str]:
    if not any(game.terrain[game.grid.numbers[town["hex"]]] == ICE for town in game.board["town"]):
        yield "no town is on ice, so none can be urbanized"
    yield from (
        f"{city['name']} starts with {city['goods']} goods, and PI1 gives each city 2"
        for city in game.board["city"]
        if city["goods"] != 2
    )
    usable = _flood((crack for crack, origin in enumerate(game.origins) if origin), game.touching.__getitem__)
    if idle := [name for crack, name in enumerate(game.crack_names) if crack not in usable]:
        yield f"these cracks never open, since they lead to no sea and no natural crack: {', '.join(idle)}"
    if len(usable) < (needed := game.disks_each_round * (game.rounds - 1)):
        yield f"{len(usable)} cracks can open, and a whole game places {needed} disks"


def _solar_warnings(game: SolarGame) -> Iterator[str]:
    reached = _flood([0], lambda stop: (end for space in game.spaces if stop in space for end in space))
    if apart := [stop.name for number, stop in enumerate(game.stops) if number not in reached]:
        yield f"no links join these to the Sun: {', '.join(apart)}"
    inner = {game.stops[stop].column for orbit in game.orbits[:1] for stop in orbit}
    if not {"light-3", "light-4"} <= inner:
        yield "SS3 puts the planets of light-3 and light-4 on the innermost orbit"
