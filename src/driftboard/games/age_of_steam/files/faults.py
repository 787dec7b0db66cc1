"""What makes a well-formed map unplayable. Each check yields faults that name the place and the cause."""

from collections.abc import Iterator
from typing import Any

from driftboard.games.age_of_steam.rules.hex_board import WATER, read_grid
from driftboard.games.age_of_steam.rules.solar_system import SUN
from driftboard.games.age_of_steam.rules.words import BOX, COLORS


def _entries(board: dict[str, Any], *keys: str) -> list[tuple[str, dict[str, Any]]]:
    return [(f"{key} {n} ({entry['name']!r})", entry) for key in keys for n, entry in enumerate(board[key], 1)]


def _repeats(entries: list[tuple[str, dict[str, Any]]], key: str) -> Iterator[str]:
    seen: dict[str, str] = {}
    for place, entry in entries:
        if key in entry and seen.setdefault(entry[key], place) != place:
            yield f"{place}, {key}: {entry[key]} is already used by {seen[entry[key]]}"


def hex_faults(board: dict[str, Any]) -> Iterator[str]:
    grid, terrain = read_grid(board["grid"])

    def not_land(name: str) -> str:
        if name not in grid.numbers:
            return f"{name} is off the grid, which ends at {grid.names[-1]}"
        return f"{name} is water" if terrain[grid.numbers[name]] == WATER else ""

    stops = _entries(board, "city", "town")
    yield from (f"{place}, hex: {cause}" for place, stop in stops if (cause := not_land(stop["hex"])))
    yield from _repeats(stops, "hex")
    yield from _repeats(stops, "column")
    for key in ("walls", "cracks", "natural_cracks"):
        for border in board.get(key, []):
            first, second = border.split("/")
            on_grid = first in grid.numbers and second in grid.numbers
            if (cause := not_land(first) or not_land(second)) and not (key == "walls" and on_grid):
                yield f"{key}, {border}: {cause}"
            elif grid.edge_toward(grid.numbers[first], grid.numbers[second]) < 0:
                yield f"{key}, {border}: {first} and {second} do not touch"


def solar_faults(board: dict[str, Any]) -> Iterator[str]:
    stops = _entries(board, "planet", "moon")
    ids = {stop["id"] for _, stop in stops}
    yield from _repeats(stops, "id")
    yield from _repeats(stops, "column")
    if len(board["planet"]) > (disks := BOX["solar-system"]["disks_of_each_color"] * len(COLORS)):
        yield f"planet: there are {len(board['planet'])} planets, and only {disks} disks to color them"
    orbits: dict[str, int] = {}
    for number, orbit in enumerate(board["orbit"], 1):
        for stop in orbit["stops"]:
            if stop not in ids:
                yield f"orbit {number}, stops: unknown id '{stop}': it is no planet or moon"
            elif stop in orbits:
                where = "on it twice" if orbits[stop] == number else f"on two orbits, {orbits[stop]} and {number}"
                yield f"orbit {number}, stops: '{stop}' is {where}"
            orbits[stop] = number
    for place, stop in stops:
        if stop["id"] == SUN:
            yield f"{place}, id: '{SUN}' is the Sun, which every board has already"
        elif stop["id"] not in orbits:
            yield f"{place}: '{stop['id']}' is on no orbit"
    pairs: set[frozenset[str]] = set()
    for number, link in enumerate(board["links"], 1):
        yield from (f"links {number}: unknown id '{end}'" for end in link if end not in ids and end != SUN)
        if link[0] == link[1]:
            yield f"links {number}: '{link[0]}' cannot be linked to itself"
        elif frozenset(link) in pairs:
            yield f"links {number}: '{link[0]}' and '{link[1]}' have a link space already"
        pairs.add(frozenset(link))
