"""The numbers of the box: what each is called, and how far it can be changed."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from driftboard.engine.models import Lower, Model
from driftboard.engine.numbers import Numbers
from driftboard.games.age_of_steam.files import MOST_ROUNDS, Color, Column, Dollars, Round, either

_ROUNDS = re.compile(r"(\d{1,3})(?:(?:-|\.\.)(\d{1,3}))?")


def _rounds_in(value: Any) -> Any:
    """Rounds may also be written as one number, or as in "1, 4-6"."""
    if type(value) is int:
        return [value]
    found = [_ROUNDS.fullmatch(part) for part in value.replace(",", " ").split()] if isinstance(value, str) else []
    if not found or not all(found):
        return value
    return [number for span in found if span for number in range(int(span[1]), int(span[2] or span[1]) + 1)] or value


def _rising(rows: list[list[int]]) -> list[list[int]]:
    lowest = [income for income, _ in rows]
    if lowest != sorted(set(lowest)):
        raise ValueError(
            f"the lowest incomes should rise from step to step, and they are {', '.join(map(str, lowest))}"
        )
    return rows


def _no_growth(value: Any) -> Any:
    return {"light": 0, "dark": 0} if value is False else value


def _between(low: int, high: int, title: str, description: str | None = None) -> Any:
    return Field(ge=low, le=high, title=title, description=description)


Word = Annotated[Literal["none"], Lower]
Offered = Annotated[
    bool | Annotated[list[Round], Field(max_length=MOST_ROUNDS)],
    BeforeValidator(_rounds_in),
    either(f"true, false, or a list of rounds from 1 to {MOST_ROUNDS}"),
    Field(
        description="Whether it can be chosen, or the rounds in which it can.",
        json_schema_extra={
            "words": {"true": "in every round", "false": "never", "[]": "never"},
            "phrase": "only in round {any}",
        },
    ),
]
Dice = Annotated[
    Annotated[int, Field(ge=0, le=12)] | Annotated[Literal["players"], Lower],
    either("a whole number from 0 to 12, or 'players'"),
    Field(
        description="The columns of dice that are never rolled are left out.",
        json_schema_extra={"words": {"players": "one for each player"}},
    ),
]
ByTerrain = Annotated[
    list[Dollars], Field(min_length=3, max_length=3, json_schema_extra={"entry_titles": ["Plain", "River", "Mountain"]})
]
Reduction = Annotated[
    list[Annotated[int, Field(ge=0, le=999)]],
    Field(
        min_length=2,
        max_length=2,
        json_schema_extra={"entry_titles": ["From an income of", "Falls by"], "phrase": "by ${1} from ${0}"},
    ),
]
Stocked = Annotated[int, Field(ge=0, le=999)]
TrackShape = Literal[
    "n-s", "n-se", "n-ne", "n-s+ne-sw", "n-s+se-sw", "n-se+ne-s", "n-s+ne-se", "n-se+s-nw", "n-se+s-sw", "n-se+sw-nw"
]
TownShape = Literal["n", "n+ne+se", "n+ne+s", "n+s+nw", "n+se+sw"]


class Cubes(Model):
    red: int = _between(0, 99, "Red")
    blue: int = _between(0, 99, "Blue")
    purple: int = _between(0, 99, "Purple")
    yellow: int = _between(0, 99, "Yellow")
    black: int = _between(0, 99, "Black")


class Bonuses(Model):
    red: int = _between(0, 10, "Red")
    blue: int = _between(0, 10, "Blue")
    purple: int = _between(0, 10, "Purple")
    yellow: int = _between(0, 10, "Yellow")
    black: int = _between(0, 10, "Black")


class DisplayRows(Model):
    numbered: int = _between(0, 6, "Numbered columns")
    lettered: int = _between(0, 6, "Lettered columns")


class Start(Model):
    cash: int = _between(0, 200, "Cash")
    shares: int = _between(0, 50, "Shares issued")
    locomotive: int = _between(1, 10, "Locomotive")
    income: int = _between(0, 50, "Income")
    drawn_order: bool = Field(title="First turn order is drawn", description="Otherwise it is that of the seats.")
    extra_cash: dict[Literal["1", "2", "3", "4", "5", "6", "7", "8"], Annotated[int, Field(ge=0, le=50)]] = Field(
        title="Extra cash by first turn order",
        min_length=8,
        description="Places beyond the number of players do nothing.",
        json_schema_extra={"entry_title": "Place {}"},
    )


class Most(Model):
    shares: int = _between(0, 50, "Shares")
    locomotive: int = _between(1, 10, "Locomotive")


class Growth(Model):
    light: Dice = Field(title="Light")
    dark: Dice = Field(title="Dark")


class Engineer(Model):
    extra_tiles: int = _between(0, 3, "Extra tiles", "In space, any number above 0 allows one link of each kind.")
    dollars_off: int = _between(0, 20, "Dollars off")
    percent_off: int = _between(0, 100, "Percent off", "The discount is rounded down.")
    dearest_only: bool = Field(title="Discount only on the turn's dearest tile")


class Expenses(Model):
    share: int = _between(0, 10, "For each share")
    locomotive: int = _between(0, 10, "For each locomotive level")
    fixed: int = _between(0, 20, "Fixed")
    rising: int = _between(0, 5, "Times the round's number")


class Deliveries(Model):
    link: int = _between(0, 5, "Income for each link")
    bonus: Bonuses = Field(title="Bonus income", description="For whoever delivers a cube of this color.")


class Scoring(Model):
    share: Annotated[
        Annotated[int, Field(ge=0, le=20)] | Annotated[Literal["as income"], Lower],
        either("a whole number from 0 to 20, or 'as income'"),
    ] = Field(
        title="Points lost for each share", json_schema_extra={"words": {"as income": "as many as $1 of income scores"}}
    )
    piece: int = _between(0, 10, "Points for each piece of track")
    locomotive: int = _between(0, 10, "Points for each locomotive level")
    cash_for_a_point: int = _between(0, 50, "Dollars of cash for a point", "With 0, cash scores nothing.")


class Actions(Model):
    first_move: Offered = Field(alias="first-move", title="First move")
    first_build: Offered = Field(alias="first-build", title="First build")
    engineer: Offered = Field(title="Engineer")
    locomotive: Offered = Field(title="Locomotive")
    urbanization: Offered = Field(title="Urbanization")
    production: Offered = Field(title="Production")
    turn_order: Offered = Field(alias="turn-order", title="Turn order")


class NewCity(Model):
    color: Annotated[Color | Word, either("'red', 'blue', 'purple', 'yellow', 'black' or 'none'")] = Field(
        title="Color"
    )
    under: Annotated[Column | Word, either("one of 'light-1' to 'light-6' and 'dark-1' to 'dark-6', or 'none'")] = (
        Field(title="Under column")
    )
    in_play: bool = Field(title="In play")


class Costs(Model):
    one_piece: ByTerrain = Field(title="One piece")
    side_by_side: ByTerrain = Field(title="Two pieces side by side")
    crossing: ByTerrain = Field(title="Two pieces crossing")
    town: Dollars = Field(title="A town's first tile")
    town_piece: Dollars = Field(title="Each piece on a town's first tile")
    replace: Dollars = Field(title="Replacing a tile")
    replace_town: Dollars = Field(title="Replacing a town's tile")
    replace_with_crossing: Dollars = Field(title="Replacing one piece with a crossing")
    redirect_two: Dollars = Field(title="Redirecting two pieces at once")


class Stock(Model):
    town_disks: Stocked = Field(title="Town disks")
    track: dict[TrackShape, Stocked] = Field(title="Track", min_length=10)
    town: dict[TownShape, Stocked] = Field(title="Towns", min_length=5)


class SolarSystem(Model):
    disks_of_each_color: int = _between(1, 40, "Planet disks of each color")
    in_orbit: Dollars = Field(title="Cost of an in-orbit link")
    inter_orbit: Dollars = Field(title="Cost of an inter-orbit link")


class PackIce(Model):
    disks_each_round: int = _between(0, 12, "Blue disks in each round")
    fewer_rounds: int = _between(0, 10, "Rounds fewer than the base game")


class SteamNumbers(Numbers):
    cubes: Cubes = Field(title="Cubes in the bag")
    display_rows: DisplayRows = Field(title="Rows of the goods display")
    start: Start = Field(title="At the start")
    most: Most = Field(title="At most")
    share_price: int = _between(1, 30, "Dollars for a share")
    tiles_in_a_turn: int = _between(1, 6, "Tiles in a turn")
    cubes_produced: int = _between(1, 6, "Cubes drawn by production")
    points_per_dollar: int = _between(0, 20, "Points for each $1 of income")
    rounds: dict[Literal["2", "3", "4", "5", "6", "7", "8"], Round] = Field(
        title="Rounds", min_length=7, json_schema_extra={"entry_title": "{} players"}
    )
    income_reduction: Annotated[list[Reduction], AfterValidator(_rising)] = Field(
        title="Income reduction", max_length=30, json_schema_extra={"entry_title": "Step {}"}
    )
    strict: bool = Field(
        title="Strict rules, always",
        description="Strict rules for new cities and redirects, whatever is chosen at set-up.",
    )
    growth: Annotated[Growth, BeforeValidator(_no_growth, json_schema_input_type=Growth | Literal[False])] = Field(
        title="Growth dice"
    )
    engineer: Engineer = Field(title="Engineer")
    expenses: Expenses = Field(title="Expenses")
    delivery: Deliveries = Field(title="Deliveries")
    scoring: Scoring = Field(title="Scoring")
    actions: Actions = Field(title="Actions")
    new_cities: dict[Literal["A", "B", "C", "D", "E", "F", "G", "H"], NewCity] = Field(title="New cities", min_length=8)
    costs: Costs = Field(title="Costs")
    stock: Stock = Field(title="Tiles in stock")
    solar_system: SolarSystem = Field(alias="solar-system", title="Solar System")
    pack_ice: PackIce = Field(alias="pack-ice", title="Pack Ice")
