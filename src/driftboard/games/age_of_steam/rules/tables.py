"""What never changes in a game on any map: its stops, the goods display, the box's numbers and the common moves."""

from __future__ import annotations

from typing import Any

from driftboard.engine.game import Fixed
from driftboard.engine.moves import Die, Move, Numbering
from driftboard.games.age_of_steam.rules import moves
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.roles import Engineer, OwnAction, rounds_of
from driftboard.games.age_of_steam.rules.stops import Stop as Stop
from driftboard.games.age_of_steam.rules.stops import city_color
from driftboard.games.age_of_steam.rules.words import (
    COLORS,
    COLUMNS,
    FIRST_DARK,
    LETTERS,
    NONE,
    NUMBERED,
    PRODUCTION,
    ROLES,
)


def _number_or(value: Any, otherwise: int) -> int:
    """The box has a word where a number follows another."""
    return otherwise if isinstance(value, str) else int(value)


class Tables(Fixed):
    """`data` is the map file, and `box` has the numbers in force."""

    def __init__(
        self,
        players: int,
        data: dict[str, Any],
        box: dict[str, Any],
        stops: list[Stop],
        fewer_rounds: int = 0,
        own_actions: list[OwnAction] | None = None,
    ) -> None:
        self.players = players
        self.data = data
        self.box = box
        self.strict: bool = box["strict"]  # AS28
        self.stops = stops
        self.labels = [stop.label for stop in stops]
        self.stop_numbers = {label: number for number, label in enumerate(self.labels)}
        self.plain_stops = all(stop.is_plain() for stop in stops)

        self.rounds: int = box["rounds"][str(players)] - fewer_rounds
        self.starting_cash: int = box["start"]["cash"]
        self.starting_shares: int = box["start"]["shares"]
        self.starting_locomotive: int = box["start"]["locomotive"]
        self.starting_income: int = box["start"]["income"]
        self.order_is_drawn: bool = box["start"]["drawn_order"]
        self.extra_cash: list[int] = [box["start"]["extra_cash"][str(place + 1)] for place in range(players)]
        self.most_shares: int = box["most"]["shares"]
        self.best_locomotive: int = box["most"]["locomotive"]
        self.share_price: int = box["share_price"]
        self.cubes_produced: int = box["cubes_produced"]
        self.engineer = Engineer(box["engineer"])
        self.link_income: int = box["delivery"]["link"]
        self.color_bonuses: list[int] = [box["delivery"]["bonus"][color] for color in COLORS]
        self.share_expense: int = box["expenses"]["share"]
        self.level_expense: int = box["expenses"]["locomotive"]
        self.fixed_expense: int = box["expenses"]["fixed"]
        self.rising_expense: int = box["expenses"]["rising"]  # times the round's number
        self.points_per_dollar: int = box["points_per_dollar"]
        self.points_per_share = _number_or(box["scoring"]["share"], self.points_per_dollar)  # lost
        self.points_per_piece: int = box["scoring"]["piece"]
        self.points_per_level: int = box["scoring"]["locomotive"]
        self.cash_for_a_point: int = box["scoring"]["cash_for_a_point"]  # or 0
        self.reductions: list[tuple[int, int]] = [(low, by) for low, by in box["income_reduction"]]

        self.cubes: list[int] = [box["cubes"][color] for color in COLORS]
        self.starting_goods: list[int] = [number for number, stop in enumerate(stops) for _ in range(stop.goods)]
        self.light_dice = _number_or(box["growth"]["light"], players)
        self.dark_dice = _number_or(box["growth"]["dark"], players)
        tiles = [box["new_cities"][letter] for letter in LETTERS]
        self.letters: list[int] = [letter for letter, tile in enumerate(tiles) if tile["in_play"]]
        self.letter_colors: list[int] = [city_color(tile["color"]) for tile in tiles]
        under: list[str] = [tile["under"] if tile["in_play"] else "" for tile in tiles]
        self.letter_under: list[int] = [under.index(column) if column in under else NONE for column in NUMBERED]
        fed = {column: number for number, stop in enumerate(stops) for column in stop.columns}
        self.column_stops: list[int] = [fed.get(column, NONE) for column in NUMBERED]
        self.column_spaces: list[list[int]] = []  # of the display, from the top
        self.space_columns: list[int] = []
        spaces: list[str] = []
        rolled = NUMBERED[:FIRST_DARK] * bool(self.light_dice) + NUMBERED[FIRST_DARK:] * bool(self.dark_dice)
        for column, (name, die) in enumerate(zip(COLUMNS, NUMBERED + under, strict=True)):
            # A column that no die can name is left out.
            rows: int = box["display_rows"]["lettered" if name in LETTERS else "numbered"] if die in rolled else 0
            self.column_spaces.append(list(range(len(spaces), len(spaces) + rows)))
            self.space_columns += [column] * rows
            spaces += [f"{name} {row + 1}" for row in range(rows)]
        self.display_size = len(spaces)

        self.own_actions: list[OwnAction] = own_actions or []
        self.roles: list[str] = ROLES + [action.name for action in self.own_actions]
        settings = [box["actions"][name] for name in ROLES] + [action.rounds or True for action in self.own_actions]
        self.role_rounds: list[list[int]] = [rounds_of(setting, self.rounds) for setting in settings]
        if not spaces:
            self.role_rounds[PRODUCTION] = []
        self.offered_roles: dict[int, list[int]] = {
            number: [role for role, rounds in enumerate(self.role_rounds) if number in rounds]
            for number in range(1, self.rounds + 1)
        }

        numbering = Numbering()
        self.cube = moves.ColorMoves(numbering, "cube")
        self.die = Die(numbering)
        self.shares = moves.ShareMoves(numbering, max(self.most_shares, self.most_shares - self.starting_shares + 1))
        self.bid = moves.BidMoves(numbering)
        self.drop = Move(numbering, "drop")
        self.pass_ = Move(numbering, "pass")
        self.choose = moves.RoleMoves(numbering, self.roles)
        self.done = Move(numbering, "done")
        self.upgrade = Move(numbering, "locomotive")
        self.skip = Move(numbering, "skip")
        self.place = moves.PlaceMoves(numbering, spaces)
        self.ship = moves.ShipMoves(numbering, self.labels)
        self.via = moves.ViaMoves(numbering, self.labels, players)
        self.urbanize = moves.UrbanizeMoves(numbering, self.labels)
        self.first_order = moves.SeatMoves(numbering, players if self.order_is_drawn else 0)
        self.numbering = numbering  # the map's own moves follow

    def cash_by_seat(self) -> list[int]:
        """Before any move. What goes with a place in a drawn order comes when that is drawn."""
        return [self.starting_cash + (0 if self.order_is_drawn else extra) for extra in self.extra_cash]

    def has_growth(self) -> bool:
        return self.display_size > 0

    def ends_of(self, link: Link) -> list[str]:
        """A link's stops, as moves name them."""
        return [self.labels[link.start], self.labels[link.end]]
