"""The three map formats, key by key."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from driftboard.engine.errors import quote
from driftboard.engine.models import Id, Lower, Model, Name, Prose, Upper

MOST_COLUMNS = 26
MOST_ROWS = 40
MOST_STOPS = 200
TERRAIN = ".~^*-"

Color = Annotated[Literal["red", "blue", "purple", "yellow", "black"], Lower]
Column = Annotated[
    Literal[
        "light-1", "light-2", "light-3", "light-4", "light-5", "light-6",
        "dark-1", "dark-2", "dark-3", "dark-4", "dark-5", "dark-6",
    ],
    Lower,
]  # fmt: skip
Goods = Annotated[int, Field(ge=0, le=96)]


def _hex(text: str) -> str:
    found = re.fullmatch(r"([A-Z])0*([1-9][0-9]?)", text)
    if not found:
        raise ValueError("should be a column letter and a row number, like 'H7'")
    return found[1] + found[2]


def _border(text: str) -> str:
    if text.count("/") != 1:
        raise ValueError("should be two hexes, like 'B1/C1'")
    return "/".join(sorted(map(_hex, text.split("/")), key=lambda name: (name[0], int(name[1:]))))


def _grid(text: str) -> str:
    """Rows of equal length. A short row ends in water, and spaces between hexes are optional."""
    rows = [row for line in text.splitlines() if (row := "".join(line.split()))]
    if not rows:
        raise ValueError("has no rows")
    width = max(map(len, rows))
    if width > MOST_COLUMNS or len(rows) > MOST_ROWS:
        raise ValueError(f"has {width} columns and {len(rows)} rows; the limit is {MOST_COLUMNS} by {MOST_ROWS}")
    for number, row in enumerate(rows, 1):
        for column, mark in enumerate(row):
            if mark not in TERRAIN:
                place = f"row {number}, hex {chr(65 + column)}{number}"
                raise ValueError(f"{place}: {quote(mark)} is no terrain; use one of {' '.join(TERRAIN)}")
    return "".join(" ".join(row.ljust(width, "-")) + "\n" for row in rows)


Hex = Annotated[str, Upper, AfterValidator(_hex)]
Borders = Annotated[list[Annotated[str, Upper, AfterValidator(_border)]], Field(max_length=1000)]


class City(Model):
    name: Name
    hex: Hex
    color: Color
    column: Column | None = None
    goods: Goods = 2


class Town(Model):
    name: Name
    hex: Hex


class IceTown(Town):
    supply: bool | None = None


class Board(Model):
    format: Literal[1]
    name: Name
    rules: str
    players: Annotated[list[int], Field(min_length=1, max_length=6)]
    house: bool | None = Field(None, description="Marks a board of Driftboard's own design.")
    about: Prose | None = None


class HexBoard(Board):
    grid: Annotated[str, AfterValidator(_grid), Field(description=". plain  ~ river  ^ mountain  * ice  - water")]
    walls: Borders = []
    city: Annotated[list[City], Field(max_length=MOST_STOPS)] = []


class StandardMap(HexBoard):
    rules: Annotated[Literal["standard"], Lower] = "standard"
    town: Annotated[list[Town], Field(max_length=MOST_STOPS)] = []


class PackIceMap(HexBoard):
    rules: Annotated[Literal["pack-ice"], Lower]
    town: Annotated[list[IceTown], Field(max_length=MOST_STOPS)] = []
    cracks: Borders = []
    natural_cracks: Borders = []


class Orbit(Model):
    stops: Annotated[list[Id], Field(max_length=MOST_STOPS)]
    start: Annotated[int, Field(ge=0, lt=360)] | None = Field(
        None, description="For drawing: the first stop's place, in degrees clockwise from the top."
    )


class Moon(Model):
    id: Id
    name: Name


class Planet(Moon):
    column: Column | None = None
    goods: Goods | None = Field(None, description="If left out, 3 for light-3 and light-4 and otherwise 2.")


class SolarMap(Board):
    rules: Annotated[Literal["solar-system"], Lower]
    orbit: Annotated[list[Orbit], Field(max_length=12)]
    planet: Annotated[list[Planet], Field(max_length=MOST_STOPS)] = []
    moon: Annotated[list[Moon], Field(max_length=MOST_STOPS)] = []
    links: Annotated[list[Annotated[list[Id], Field(min_length=2, max_length=2)]], Field(max_length=500)] = []
