"""A position on any map. The methods under "What a map decides" are the hooks that maps override."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.errors import Error, unknown
from driftboard.engine.events import NOBODY, Wasted
from driftboard.engine.game import Game
from driftboard.engine.moves import Moves
from driftboard.engine.sets import only
from driftboard.engine.steps import SteppedState
from driftboard.games.age_of_steam.rules.events import PhaseBegan, Told
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import (
    COLOR_COUNT,
    ENGINEER,
    FIRST_LETTERED,
    HELD_COLORS,
    ISSUING,
    LETTERS,
    NONE,
    OTHER_COLORS,
    SETUP,
    TURN_ORDER,
)

_NO_LINKS: Final[list[Link]] = []


@mypyc_attr(allow_interpreted_subclasses=True)
class Position(SteppedState):
    def __init__(self, game: Game, tables: Tables, old: Position | None = None) -> None:
        super().__init__(game, old)
        seats, stops = tables.players, len(tables.stops)
        self.tables = tables
        self.round: int = old.round if old else 1
        self.phase: int = old.phase if old else SETUP
        self.progress: int = old.progress if old else 0  # cubes drawn in setup, dice rolled in growth
        self.order: list[int] = old.order.copy() if old else list(range(seats))  # solvent players only
        self.queue: list[int] = old.queue.copy() if old else []  # who is still to act in this phase
        self.cash: list[int] = old.cash.copy() if old else tables.cash_by_seat()
        self.shares: list[int] = old.shares.copy() if old else [tables.starting_shares] * seats
        self.locomotives: list[int] = old.locomotives.copy() if old else [tables.starting_locomotive] * seats
        self.income: list[int] = old.income.copy() if old else [tables.starting_income] * seats
        self.roles: list[int] = old.roles.copy() if old else [NONE] * seats
        self.bids: list[int] = old.bids.copy() if old else [0] * seats
        self.dropped: list[int] = old.dropped.copy() if old else []  # the first to drop comes first
        self.may_pass: int = old.may_pass if old else NONE
        self.may_urbanize: bool = old.may_urbanize if old else False
        self.discount_had: int = old.discount_had if old else 0  # the engineer's, in this build turn
        self.upgraded: list[int] = old.upgraded.copy() if old else []  # who has used a move to raise their locomotive
        self.bag: list[int] = old.bag.copy() if old else tables.cubes.copy()
        self.display: list[int] = old.display.copy() if old else [NONE] * tables.display_size
        self.drawn: list[int] = old.drawn.copy() if old else []  # production's cubes
        self._goods: list[int] = old._goods.copy() if old else [0] * (stops * COLOR_COUNT)
        self.colors: list[int] = old.colors.copy() if old else [stop.color for stop in tables.stops]
        self.new_cities: list[int] = old.new_cities.copy() if old else [NONE] * len(LETTERS)  # each letter's stop
        # Clones share the lists of links, so these are replaced and never changed in place.
        self.links: list[Link] = old.links if old else []
        self.links_at: list[list[Link]] = old.links_at.copy() if old else [_NO_LINKS] * stops
        self.cargo: int = old.cargo if old else NONE  # the color of the cube under way
        self.route: list[int] = old.route.copy() if old else []  # the stops that it has visited
        self.crossed: list[Link] = old.crossed.copy() if old else []
        self.levels_left: int = old.levels_left if old else 0

    # What a map decides.

    def clone(self) -> Position:
        raise NotImplementedError

    def build_moves(self) -> Moves:
        """The map's block of moves that build track."""
        raise NotImplementedError

    def is_build(self, action: int) -> bool:
        """For a map that has several such blocks."""
        return self.build_moves().contains(action)

    def build_actions(self) -> list[int]:
        """Those of them that are legal."""
        raise NotImplementedError

    def build_obstacle(self, action: int) -> str:
        """Why one of them is not legal now, or ""."""
        raise NotImplementedError

    def build_cost(self, action: int) -> int:
        """Before the engineer's discount."""
        raise NotImplementedError

    def build(self, action: int, price: int) -> None:
        """Put down track that has been paid for, and report it with its price."""
        raise NotImplementedError

    def end_build_turn(self) -> None:
        raise NotImplementedError

    def urbanize_obstacle(self, stop: int) -> str:
        return "" if self.colors[stop] == NONE else "it is a city already"

    def urbanize(self, stop: int, letter: int) -> None:
        self.colors[stop] = self.tables.letter_colors[letter]
        self.new_cities[letter] = stop

    def abandon(self, seat: int) -> None:
        """AS14: a bankrupt player's track stays, ownerless."""
        self.set_links([link.ownerless() if link.owner == seat else link for link in self.links])

    def action_chosen(self, seat: int, name: str) -> None:
        """Do what an action does at once."""

    def accepts(self, stop: int, color: int) -> bool:
        """Whether a cube of this color ends its way at a stop."""
        if self.tables.plain_stops:
            return self.colors[stop] == color
        printed = self.tables.stops[stop]
        if printed.accepts == HELD_COLORS:
            return self.cubes(stop, color) > 0
        is_own = self.colors[stop] == color or color in printed.further_colors
        return not is_own if printed.accepts == OTHER_COLORS else is_own

    def delivery_bonus(self, seat: int, color: int, start: int, end: int, links: int) -> int:
        """The income that a seat gains by making a delivery over so many links, whoever owns them."""
        return self.tables.color_bonuses[color] + self.tables.stops[end].bonus

    def after_delivery(self, seat: int, color: int, start: int, end: int) -> None:
        """The cube is back in the bag, and the turn has not yet passed on."""

    def further_points(self, seat: int) -> dict[str, int]:
        """What a solvent company scores beside income, shares and track, each by its name."""
        tables = self.tables
        points: dict[str, int] = {}
        if tables.points_per_level:
            points["locomotive"] = tables.points_per_level * self.locomotives[seat]
        if tables.cash_for_a_point:
            points["cash"] = self.cash[seat] // tables.cash_for_a_point
        return points

    def markers(self) -> dict[str, str]:
        """A few words for the table to show at a place, by its name in moves."""
        return {}

    def next_colors(self) -> list[int]:
        """Each stop's color in the next round."""
        return self.colors

    def after_growth(self) -> None:
        """The end of every round but the last, also on a board without growth."""
        self.next_round()

    # Phases and turns.

    def enter(self, phase: int, queue: list[int]) -> None:
        """Start a phase in which these seats act in turn."""
        self.phase = phase
        self.queue = queue
        self.progress = 0
        if self.listening:
            self.report(PhaseBegan(NOBODY, "order of play", self.round, self.phase_name()))

    def next_in_queue(self) -> bool:
        """End the mover's go, and say whether anyone is left in this phase."""
        self.queue.pop(0)
        return len(self.queue) > 0

    def next_round(self) -> None:
        self.round += 1
        self.may_pass = self.holder(TURN_ORDER)
        self.roles = [NONE] * self.tables.players
        self.bids = [0] * self.tables.players
        self.dropped = []
        self.enter(ISSUING, self.order.copy())

    def holder(self, role: int) -> int:
        """The solvent player who chose a role, or NONE."""
        for seat in self.order:
            if self.roles[seat] == role:
                return seat
        return NONE

    def has_action(self, seat: int, name: str) -> bool:
        """Whether a seat chose this action in the present round."""
        if name not in self.tables.roles:
            raise Error(unknown("action", name, self.tables.roles))
        return self.roles[seat] == self.tables.roles.index(name)

    def is_offered(self, role: int) -> bool:
        return self.round in self.tables.role_rounds[role]

    def led_by(self, role: int) -> list[int]:
        """The turn order, with a role's holder first."""
        first = self.holder(role)
        return ([] if first == NONE else [first]) + [seat for seat in self.order if seat != first]

    def waste(self, seat: int, cause: str, what: str, reason: str) -> None:
        if self.listening:
            self.report(Wasted(seat, cause, what, reason))

    def tell(self, seat: int, text: str, cash: int = 0, income: int = 0) -> None:
        """Say what a map's own rule did, in words that follow the seat's name, and pay the seat these amounts."""
        if cash or income:
            cash, income = max(cash, -self.cash[seat]), max(income, -self.income[seat])
            self.cash[seat] += cash
            self.income[seat] += income
        if self.listening:
            self.report(Told(seat, "map rule", text, cash, income))

    # Building.

    def has_discount(self) -> bool:
        return self.tables.engineer.has_discount and self.roles[self.to_move] == ENGINEER

    def to_pay(self, cost: int) -> int:
        """What the builder pays now for something of this cost."""
        return cost - self.tables.engineer.discount(cost, self.discount_had) if self.has_discount() else cost

    def discount_on(self, action: int) -> int:
        """What the builder would get off a build now."""
        if not self.has_discount():
            return 0
        return self.tables.engineer.discount(self.build_cost(action), self.discount_had)

    def spare_letters(self) -> list[int]:
        """The new city tiles that wait beside the board."""
        return [letter for letter in self.tables.letters if self.new_cities[letter] == NONE]

    # Goods and links.

    def cubes(self, stop: i64, color: i64) -> int:
        return self._goods[stop * COLOR_COUNT + color]

    def add_cubes(self, stop: i64, color: i64, count: int) -> None:
        self._goods[stop * COLOR_COUNT + color] += count

    def all_goods(self) -> list[int]:
        """The number of cubes of each color, stop by stop."""
        return self._goods.copy()

    def cubes_at(self, stop: int) -> list[int]:
        """Each cube's color."""
        return [color for color in range(COLOR_COUNT) for _ in range(self.cubes(stop, color))]

    def waiting_colors(self, stop: int) -> i64:
        """The set of colors of the cubes at a stop."""
        colors: i64 = 0
        for color in range(COLOR_COUNT):
            if self.cubes(stop, color):
                colors |= only(color)
        return colors

    def accepted_colors(self, stop: int) -> i64:
        """The set of colors that a stop accepts."""
        colors: i64 = 0
        for color in range(COLOR_COUNT):
            if self.accepts(stop, color):
                colors |= only(color)
        return colors

    def column_cubes(self, column: int) -> list[int]:
        """What each space in a column of the display holds, from the top."""
        return [self.display[space] for space in self.tables.column_spaces[column]]

    def fed_stop(self, column: int) -> int:
        """The stop that a column of the display feeds, or NONE."""
        if column < FIRST_LETTERED:
            return self.tables.column_stops[column]
        return self.new_cities[column - FIRST_LETTERED]

    def add_link(self, link: Link) -> None:
        self.links = self.links + [link]
        self._list_at_its_ends(link)

    def set_links(self, links: list[Link]) -> None:
        self.links = links
        self.links_at = [_NO_LINKS] * len(self.colors)
        for link in links:
            self._list_at_its_ends(link)

    def _list_at_its_ends(self, link: Link) -> None:
        self.links_at[link.start] = self.links_at[link.start] + [link]
        self.links_at[link.end] = self.links_at[link.end] + [link]
