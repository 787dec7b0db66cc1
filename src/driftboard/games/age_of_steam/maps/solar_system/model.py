"""Solar System's file: its keys, its faults and warnings on its quality."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from driftboard.engine.models import Id, Lower, Model, Name
from driftboard.games.age_of_steam.files import MOST_STOPS, Columns, Goods, MapFile, entries, flood, repeats
from driftboard.games.age_of_steam.maps.solar_system.rules import SUN, SolarGame
from driftboard.games.age_of_steam.rules.stops import listed
from driftboard.games.age_of_steam.rules.words import COLORS

INNER_COLUMNS = ("light-3", "light-4")  # SS3: Earth's and Mars's


Degrees = Annotated[int, Field(ge=0, lt=360)]


class Orbit(Model):
    stops: Annotated[list[Id], Field(max_length=MOST_STOPS)]
    start: Degrees | None = Field(
        None, description="For drawing: where the orbit starts, in degrees clockwise from the top."
    )
    angles: Annotated[list[Degrees], Field(max_length=MOST_STOPS)] | None = Field(
        None, description="For drawing: each stop's degrees from the start, rising. If left out, evenly spaced."
    )


class Body(Model):
    id: Id
    name: Name


class Moon(Body):
    goods: Goods | None = Field(None, title="Starting goods", description="If left out, none.")


class Planet(Body):
    column: Columns | None = None
    goods: Goods | None = Field(
        None, title="Starting goods", description="If left out, 3 for light-3 and light-4 and otherwise 2."
    )


class SolarMap(MapFile):
    rules: Annotated[Literal["solar-system"], Lower]
    orbit: Annotated[list[Orbit], Field(max_length=12)]
    planet: Annotated[list[Planet], Field(max_length=MOST_STOPS)] = []
    moon: Annotated[list[Moon], Field(max_length=MOST_STOPS)] = []
    links: Annotated[list[Annotated[list[Id], Field(min_length=2, max_length=2)]], Field(max_length=500)] = []

    idle_numbers = ("tiles_in_a_turn", "costs", "stock", "pack-ice")

    @classmethod
    def complete(cls, board: dict[str, Any]) -> None:
        super().complete(board)
        for planet in board["planet"]:
            is_inner = any(column in INNER_COLUMNS for column in listed(planet.get("column")))
            planet.setdefault("goods", 3 if is_inner else 2)

    @classmethod
    def as_given(cls, board: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
        planets = [dict(planet) for planet in board["planet"]]
        for planet, written in zip(planets, given.get("planet", []), strict=True):
            if written.get("goods") is None:
                del planet["goods"]
        return board | {"planet": planets}

    @classmethod
    def faults(cls, board: dict[str, Any], box: dict[str, Any]) -> Iterator[str]:
        stops = entries(board, "planet", "moon")
        ids = {stop["id"] for _, stop in stops}
        yield from repeats(stops, "id")
        yield from repeats(stops, "column")
        if len(board["planet"]) > (disks := box["solar-system"]["disks_of_each_color"] * len(COLORS)):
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
            if (angles := orbit.get("angles")) is None:
                continue
            if len(angles) != len(orbit["stops"]):
                yield f"orbit {number}, angles: there are {len(angles)} angles for {len(orbit['stops'])} stops"
            elif angles != sorted(angles):
                yield f"orbit {number}, angles: they should rise, since the stops go clockwise"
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

    @classmethod
    def lowest_price(cls, board: dict[str, Any], box: dict[str, Any]) -> int:
        return int(min(box["solar-system"]["in_orbit"], box["solar-system"]["inter_orbit"]))

    @classmethod
    def lacks(cls, board: dict[str, Any]) -> Iterator[str]:
        if not board["planet"]:
            yield "there are no planets"
        elif not board["links"]:
            yield "there are no link spaces"

    @classmethod
    def warnings(cls, game: SolarGame) -> Iterator[str]:
        yield from super().warnings(game)
        system, stops = game.system, game.tables.stops
        reached = flood(
            [game.tables.stop_numbers[SUN]],
            lambda stop: (end for space in system.spaces if stop in space for end in space),
        )
        if apart := [stop.name for number, stop in enumerate(stops) if number not in reached]:
            yield f"no links join these to the Sun: {', '.join(apart)}"
        inner = {column for orbit in system.orbits[:1] for stop in orbit for column in stops[stop].columns}
        if not inner.issuperset(INNER_COLUMNS):
            yield (
                "on the printed board, the planets of columns light-3 and light-4 (Earth and Mars) are on the "
                "innermost orbit; to follow it, give those columns to two planets on that orbit"
            )
