"""How far the numbers of box.toml may be changed."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator, model_serializer

from driftboard.drawing.widgets import count, listing
from driftboard.engine.errors import quote
from driftboard.engine.models import Lower, Model, Name
from driftboard.engine.numbers import Numbers
from driftboard.games.ice_miners.rules.tables import MINERAL_KINDS, MINERALS, MOST_SPACES

LONGEST_SIDE = 16  # of a board, so that its spaces can still be told apart on a screen
_LONGEST_NAME = 24

Amount = Annotated[int, Field(ge=0, le=100)]
MineralName = Annotated[Name, Field(max_length=_LONGEST_NAME)]
Row = Annotated[
    list[Annotated[int, Field(ge=0, le=MOST_SPACES)]],
    Field(max_length=LONGEST_SIDE, json_schema_extra={"entry_title": "Column {}"}),
]
Entry = Annotated[list[Annotated[int, Field(ge=1, le=MOST_SPACES)]], Field(max_length=MOST_SPACES)]
Seating = Annotated[
    list[Annotated[Literal["north", "east", "south", "west"], Lower]],
    Field(max_length=4, json_schema_extra={"entry_title": "Seat {}"}),
]


class Names(Model):
    red: MineralName
    yellow: MineralName
    green: MineralName
    blue: MineralName


class Minerals(Model):
    red: Amount = 0
    yellow: Amount = 0
    green: Amount = 0
    blue: Amount = 0

    @model_serializer
    def _as_given(self) -> dict[str, int]:
        return {color: getattr(self, color) for color in MINERALS if color in self.model_fields_set}


class Entries(Model):
    north: Entry
    east: Entry
    south: Entry
    west: Entry


class Pyramid(Model):
    per: int = Field(
        ge=1,
        le=100_000,
        title="Rolls that its odds are out of",
        description="The chance that it stands up, among the options, is out of this too.",
    )
    tip: int = Field(ge=0, le=100_000, title="Rolls on which it lands on its tip")


class Building(Model):
    count: Amount = Field(title="How many there are")
    points: Amount = Field(title="Points")
    cost: Minerals = Field(title="Cost")


class Drill(Building):
    count: int = Field(
        ge=1, le=MOST_SPACES, title="How many each player has", description="One is sunk before the first turn."
    )


class Buildings(Model):
    drill: Drill
    depot: Building
    village: Building
    city: Building


class MinersNumbers(Numbers):
    minerals: Names = Field(title="Minerals' names", json_schema_extra={"names_keys": True})
    spaces_of_each: int = Field(
        ge=1,
        le=MOST_SPACES,
        title="Spaces of each mineral",
        description="The board's minerals are drawn from so many of each. Any that are left over stay out.",
    )
    board: list[Row] = Field(
        min_length=1,
        max_length=LONGEST_SIDE,
        title="Board",
        description=f"Rows from north to south. Up to {MOST_SPACES} spaces are numbered from 1, and 0 is no space.",
        json_schema_extra={"entry_title": "Row {}"},
    )
    entries: Entries = Field(title="Entry spaces", description="Where the squad of each side comes onto the board.")
    pyramid: Pyramid = Field(title="Pyramid")
    sides: dict[Literal["2", "3", "4"], Seating] = Field(title="Sides", json_schema_extra={"entry_title": "{} players"})
    buildings: Buildings = Field(title="Buildings")
    start: dict[Literal["1", "2", "3", "4"], Minerals] = Field(
        default_factory=dict,
        title="Starting minerals",
        description="They come out of the supply.",
        json_schema_extra={"entry_title": "Seat {}"},
    )

    @field_validator("minerals")
    @classmethod
    def _distinct(cls, names: Names) -> Names:
        colors: dict[str, str] = {}
        for color, name in names:
            if (first := colors.setdefault(name.casefold(), color)) != color:
                raise ValueError(f"{first} and {color} are both called {quote(name)}, so nobody could tell them apart")
        return names

    @field_validator("board")
    @classmethod
    def _numbered_from_one(cls, board: list[list[int]]) -> list[list[int]]:
        numbers = Counter(_numbers(board))
        spaces = numbers.total()
        if not 0 < spaces <= MOST_SPACES:
            raise ValueError(f"has {count(spaces, 'space')}, and must have from 2 to {MOST_SPACES}")
        if missing := [number for number in range(1, spaces + 1) if number not in numbers]:
            odd = [f"{n} is used {numbers[n]} times" if n <= spaces else f"{n} is too high" for n in sorted(numbers)
                   if n > spaces or numbers[n] > 1]  # fmt: skip
            found = listing([f"{missing[0]} is missing", odd[0]])
            raise ValueError(f"its {count(spaces, 'space')} must have each number from 1 to {spaces} once, but {found}")
        return board

    @classmethod
    def faults(cls, box: dict[str, Any], players: int, options: dict[str, Any]) -> Iterator[str]:
        yield from _board_faults(box, players)
        yield from _entry_faults(box, players)
        yield from _start_faults(box, players, options)
        per, tip, up = box["pyramid"]["per"], box["pyramid"]["tip"], options["pyramid_up"]
        if up + tip > per:
            yield (
                f"box.pyramid: in {count(per, 'roll')} it cannot stand up {up} times and land on its tip {tip}; "
                "raise box.pyramid.per, or lower box.pyramid.tip or the option pyramid_up"
            )
        if (points := box["buildings"]["drill"]["points"]) >= options["goal"]:
            yield (
                f"box.buildings.drill.points: at {count(points, 'point')}, a first drill would reach the goal of "
                f"{options['goal']} before the first turn; raise the option goal"
            )


def _numbers(board: list[list[int]]) -> list[int]:
    return [number for row in board for number in row if number]


def edge(board: list[list[int]], side: str) -> list[int]:
    """The spaces that lie furthest that way."""
    outward = {
        number: {"north": -y, "east": x, "south": y, "west": -x}[side]
        for y, row in enumerate(board)
        for x, number in enumerate(row)
        if number
    }
    return sorted(number for number, far in outward.items() if far == max(outward.values()))


def _board_faults(box: dict[str, Any], players: int) -> Iterator[str]:
    spaces, each = len(_numbers(box["board"])), box["spaces_of_each"]
    if spaces < players:
        yield f"box.board: has {count(spaces, 'space')}, too few for the first drills of {players} players"
    if each * MINERAL_KINDS < spaces:
        enough = (spaces + MINERAL_KINDS - 1) // MINERAL_KINDS
        yield (
            f"box.spaces_of_each: {each} of each mineral fill only {each * MINERAL_KINDS} of the {spaces} spaces of "
            f"box.board; make it {enough} or more"
        )


def _entry_faults(box: dict[str, Any], players: int) -> Iterator[str]:
    """Sides at which nobody sits do not matter."""
    sides, spaces = box["sides"].get(str(players), []), len(_numbers(box["board"]))
    if not len(sides) == len(set(sides)) == players:
        yield f"box.sides.{players}: must name {players} different sides, one for each seat, not {quote(sides)}"
    for side in dict.fromkeys(sides):
        entry = box["entries"][side]
        advice = f"the board's {side} edge is {edge(box['board'], side)}"
        if not entry:
            yield f"box.entries.{side}: has no space, so the squad there could never enter; {advice}"
        elif max(entry) > spaces:
            yield f"box.entries.{side}: box.board has no space {max(entry)} for a squad to enter by; {advice}"


def _start_faults(box: dict[str, Any], players: int, options: dict[str, Any]) -> Iterator[str]:
    hands = {seat: box.get("start", {}).get(str(seat), {}) for seat in range(1, players + 1)}
    supply, limit = options["supply"], options["hand_limit"]
    for color in MINERALS:
        held = {f"box.start.{seat}.{color}": hand[color] for seat, hand in hands.items() if hand.get(color)}
        if players == 2 and options.get("head_start") == color:
            second = f"box.start.2.{color}"
            held[f"{second} with the option head_start"] = held.pop(second, 0) + 1
        if (total := sum(held.values())) > supply:
            yield (
                f"{listing(held)}: the seats would start with {total} {color}, out of a supply of {supply}; "
                "give less, or raise the option supply"
            )
        for path, number in held.items():
            if limit and number > limit:
                yield f"{path}: {number} is over the hand limit of {limit}; give less, or raise the option hand_limit"
