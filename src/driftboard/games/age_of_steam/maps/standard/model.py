"""The file of a board of hexes: its keys, its faults and warnings on its quality."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from driftboard.engine.errors import quote
from driftboard.engine.hexes import ALL_EDGES, Grid, hex_name
from driftboard.engine.models import Lower, Model, Name, Upper
from driftboard.engine.sets import members
from driftboard.games.age_of_steam.files import (
    MOST_STOPS,
    Colors,
    Columns,
    Dollars,
    Goods,
    MapFile,
    Round,
    entries,
    flood,
    repeats,
)
from driftboard.games.age_of_steam.maps.standard.rules.board import WATER, read_grid
from driftboard.games.age_of_steam.maps.standard.rules.terrain import read_terrains
from driftboard.games.age_of_steam.rules.words import COLORS, HELD_COLORS, NONE, URBANIZATION

MOST_COLUMNS = 26
MOST_ROWS = 40
MOST_TERRAINS = 20
MOST_PRINTED_LINKS = 100
TERRAIN = ".~^*-"


def _hex(text: str) -> str:
    found = re.fullmatch(r"([A-Z])0*([1-9][0-9]?)", text)
    if not found:
        raise ValueError("should be a column letter and a row number, like 'H7'")
    return found[1] + found[2]


def _border(text: str) -> str:
    if text.count("/") != 1:
        raise ValueError("should be two hexes, like 'B1/C1'")
    return "/".join(sorted(map(_hex, text.split("/")), key=lambda name: (name[0], int(name[1:]))))


def _mark(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9.~^*#%&+=@!?:]", text):
        raise ValueError("should be one letter, digit or sign, like 'f'; '-' is always water")
    return text


def _paint(text: str) -> str:
    if not re.fullmatch(r"#[0-9a-f]{6}", text):
        raise ValueError("should be a color for drawing, like '#3f7d4e'")
    return text


def _grid(text: str) -> str:
    """Rows of equal length. A short row ends in water, and spaces between hexes are optional."""
    rows = [row for line in text.lower().splitlines() if (row := "".join(line.split()))]
    if not rows:
        raise ValueError("has no rows")
    width = max(map(len, rows))
    if width > MOST_COLUMNS or len(rows) > MOST_ROWS:
        raise ValueError(f"has {width} columns and {len(rows)} rows; the limit is {MOST_COLUMNS} by {MOST_ROWS}")
    return "".join(" ".join(row.ljust(width, "-")) + "\n" for row in rows)


Hex = Annotated[str, Upper, AfterValidator(_hex)]
Borders = Annotated[list[Annotated[str, Upper, AfterValidator(_border)]], Field(max_length=1000)]


class City(Model):
    name: Name
    hex: Hex
    color: Colors
    column: Columns | None = None
    goods: Goods = Field(2, title="Starting goods")
    accepts: Annotated[Literal["own", "others", "held"], Lower] | None = Field(
        None, description="Its own colors, as when left out; any but those; or the colors of the goods that it holds."
    )
    bonus: Annotated[int, Field(ge=0, le=10)] | None = Field(
        None, title="Delivery bonus", description="Income for whoever delivers to it."
    )


class Town(Model):
    name: Name
    hex: Hex
    goods: Goods | None = Field(None, title="Starting goods", description="If left out, none.")


class TerrainKind(Model):
    """A kind of land. With the mark of one of the box's, it changes that one."""

    mark: Annotated[str, Lower, AfterValidator(_mark)] = Field(description="Its sign in the grid.")
    name: Name
    cost: Dollars | None = Field(None, title="Cost of one piece", description="If left out, as for plain land.")
    side_by_side: Dollars | None = Field(None, title="Cost of two pieces side by side")
    crossing: Dollars | None = Field(None, title="Cost of a crossing")
    opens: Round | None = Field(None, title="The round in which it opens")
    color: Annotated[str, Lower, AfterValidator(_paint)] | None = Field(None, description="For drawing.")


class PrintedLink(Model):
    between: Annotated[list[Hex], Field(min_length=2, max_length=2)] = Field(description="The hexes of two stops.")
    cost: Dollars


PrintedLinks = Annotated[list[PrintedLink], Field(max_length=MOST_PRINTED_LINKS)]


def _unknown_terrain(board: dict[str, Any]) -> Iterator[str]:
    marks = list(dict.fromkeys([*TERRAIN, *(kind["mark"] for kind in board.get("terrain", []))]))
    first_places: dict[str, str] = {}
    for number, row in enumerate(board["grid"].splitlines(), 1):
        for column, mark in enumerate(row.split()):
            first_places.setdefault(mark, f"row {number}, hex {hex_name(column, number - 1)}")
    for mark, place in first_places.items():
        if mark not in marks:
            yield f"grid: {place}: {quote(mark)} is no terrain; use one of {' '.join(marks)}, or add it under terrain"


def _faulty_links(board: dict[str, Any], grid: Grid) -> Iterator[str]:
    stops = {stop["hex"] for stop in board["city"] + board["town"]}
    pairs: dict[frozenset[str], str] = {}
    for key in ("ferry", "city_link"):
        for number, link in enumerate(board.get(key, []), 1):
            place, (first, second) = f"{key} {number}", link["between"]
            if strangers := [end for end in (first, second) if end not in stops or end not in grid.numbers]:
                yield f"{place}, between: no city or town is on {strangers[0]}"
            elif first == second:
                yield f"{place}, between: {first} cannot be linked to itself"
            elif key == "city_link" and grid.edge_toward(grid.numbers[first], grid.numbers[second]) < 0:
                yield f"{place}, between: {first} and {second} do not touch; a ferry can join them"
            elif (earlier := pairs.setdefault(frozenset((first, second)), place)) != place:
                yield f"{place}, between: {earlier} joins {first} and {second} already"


class HexFile(MapFile):
    grid: Annotated[str, AfterValidator(_grid), Field(description=". plain  ~ river  ^ mountain  * ice  - water")]
    walls: Borders = []
    terrain: Annotated[list[TerrainKind], Field(max_length=MOST_TERRAINS)] | None = None
    city: Annotated[list[City], Field(max_length=MOST_STOPS)] = []
    ferry: PrintedLinks | None = Field(None, description="Links that are bought whole, between any two stops.")
    city_link: PrintedLinks | None = Field(None, description="Links that are bought whole, between adjacent cities.")

    border_keys: ClassVar[tuple[str, ...]] = ("walls",)  # those that list borders between hexes

    @classmethod
    def faults(cls, board: dict[str, Any], box: dict[str, Any]) -> Iterator[str]:
        grid, terrain = read_grid(board["grid"])

        def not_land(name: str) -> str:
            if name not in grid.numbers:
                return f"{name} is off the grid, which ends at {grid.names[-1]}"
            return f"{name} is water" if terrain[grid.numbers[name]] == WATER else ""

        yield from _unknown_terrain(board)
        if "terrain" in board:
            yield from repeats(entries(board, "terrain"), "mark")
        stops = entries(board, "city", "town")
        yield from (f"{place}, hex: {cause}" for place, stop in stops if (cause := not_land(stop["hex"])))
        yield from repeats(stops, "hex")
        yield from repeats(stops, "column")
        yield from _faulty_links(board, grid)
        for key in cls.border_keys:
            for border in board.get(key, []):
                first, second = border.split("/")
                on_grid = first in grid.numbers and second in grid.numbers
                if (cause := not_land(first) or not_land(second)) and not (key == "walls" and on_grid):
                    yield f"{key}, {border}: {cause}"
                elif grid.edge_toward(grid.numbers[first], grid.numbers[second]) < 0:
                    yield f"{key}, {border}: {first} and {second} do not touch"

    @classmethod
    def faulty_numbers(cls, board: dict[str, Any], box: dict[str, Any], players: int) -> Iterator[str]:
        if not (any(box["stock"]["track"].values()) or board.get("ferry") or board.get("city_link")):
            yield "box.stock.track: there is no tile of any shape, so no track could be laid"

    @classmethod
    def lowest_price(cls, board: dict[str, Any], box: dict[str, Any]) -> int:
        _, costs = read_terrains(board, box["costs"])
        links = [link["cost"] for link in board.get("ferry", []) + board.get("city_link", [])]
        return int(min(*costs["one_piece"], costs["town"] + costs["town_piece"], *links))

    @classmethod
    def lacks(cls, board: dict[str, Any]) -> Iterator[str]:
        if not board["city"]:
            yield "there are no cities"
        elif len(board["city"]) == 1 and not board["town"]:
            yield "there is only one city and no town"

    @classmethod
    def warnings(cls, game: Any) -> Iterator[str]:
        yield from super().warnings(game)
        board, tables, stops = game.board, game.tables, game.tables.stops
        state = game.new_state()
        if not any(stop.accepts == HELD_COLORS for stop in stops):
            wanted = [color for color, name in enumerate(COLORS) if tables.cubes[color] and name != "black"]
            if missing := [COLORS[c] for c in wanted if not any(state.accepts(stop, c) for stop in range(len(stops)))]:
                yield f"no city {'is' if tables.plain_stops else 'accepts'} {' or '.join(missing)}"
        if all(stop.color != NONE for stop in stops) and tables.role_rounds[URBANIZATION]:
            yield "there are no towns, so urbanization does nothing"
        for kind in tables.data.get("terrain", []):
            if kind["mark"] not in board.terrain:
                yield f"no hex of the grid is {kind['name']} ({kind['mark']})"
            elif kind.get("opens", 1) > tables.rounds:
                yield f"{kind['name']} opens in round {kind['opens']}, and the game ends after round {tables.rounds}"

        def onward(here: int) -> Iterator[int]:
            yield from (board.grid.neighbor(here, edge) for edge in members(ALL_EDGES & ~board.closed_edges[here]))
            for link in board.printed_links:
                if board.stop_at[here] in (link.start, link.end):
                    yield from (board.stop_hexes[link.start], board.stop_hexes[link.end])

        reached = flood(board.stop_hexes[:1], onward)
        for stop, here in zip(stops, board.stop_hexes, strict=True):
            if here not in reached:
                yield f"no track can join {stop.name} ({stop.label}) to {stops[0].name}"


class StandardMap(HexFile):
    rules: Annotated[Literal["standard"], Lower] = "standard"
    town: Annotated[list[Town], Field(max_length=MOST_STOPS)] = []
