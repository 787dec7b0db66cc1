"""What a position on any map has, as numbers."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.game import State
from driftboard.engine.observation import Observation, seats_from
from driftboard.engine.observers import FLAG, Observer, Row, Span, about, place_from, seat_after, up_to
from driftboard.games.age_of_steam.rules.moves import HIGHEST_BID
from driftboard.games.age_of_steam.rules.state import SteamGame, SteamState
from driftboard.games.age_of_steam.rules.steps.build import MOVE_TURNS
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORLESS, LETTERS, NONE, SPECIAL

PHASES: Final = SPECIAL + 1
_ABSENT: Final = -1  # the place of a block that this game lacks
_USUAL_DOLLARS: Final = 10
_USUAL_PROGRESS: Final = 10


def owners_from(state: SteamState, seat: int) -> list[int]:
    """The seats from the observer on, and last nobody."""
    return [*seats_from(seat, state.tables.players), NONE]


def owner_place(seat: i64, owner: i64, players: i64) -> i64:
    """An owner's place in `owners_from`."""
    return players if owner == NONE else place_from(seat, owner, players)


def _company(tables: Tables, levels: Span) -> list[Span]:
    shares = up_to(max(tables.most_shares, tables.starting_shares))
    money = [about(_USUAL_DOLLARS), about(_USUAL_DOLLARS, is_signed=True), shares, levels, up_to(HIGHEST_BID)]
    return money + [up_to(tables.players), up_to(MOVE_TURNS), FLAG, FLAG] + [FLAG] * len(tables.roles)


@mypyc_attr(allow_interpreted_subclasses=True)
class SteamObserver(Observer):
    def __init__(self, game: SteamGame) -> None:
        super().__init__(game)
        tables = game.tables
        stops, cubes = len(tables.stops), [up_to(count) for count in tables.cubes]
        rounds, levels = up_to(tables.rounds), up_to(max(tables.best_locomotive, tables.starting_locomotive))
        self.phase = self.block("phase", [FLAG] * PHASES)
        self.block("round", [rounds, rounds, FLAG, levels, about(_USUAL_PROGRESS)])
        self.block("companies", _company(tables, levels) * tables.players)
        self.block("colors", [FLAG] * (stops * COLOR_COUNT))
        self.block("goods", cubes * stops)
        self.block("display", [FLAG] * (tables.display_size * COLOR_COUNT))
        self.block("bag", cubes)
        self.block("drawn", [up_to(tables.cubes_produced)] * COLOR_COUNT)
        self.block("new_cities", [up_to(stops)] * len(LETTERS))
        self.block("cargo", [FLAG] * COLOR_COUNT)
        self.route = self.block("route", [up_to(stops)] * stops)
        # Only the settings that need them add blocks.
        self.cities: i64 = _ABSENT
        self.discount: i64 = _ABSENT
        if not tables.plain_stops or COLORLESS in tables.letter_colors + [stop.color for stop in tables.stops]:
            self.cities = self.block("cities", [FLAG] * stops)
            self.block("accepts", [FLAG] * (stops * COLOR_COUNT))
        if tables.engineer.dearest_only:
            self.discount = self.block("discount", [about(_USUAL_DOLLARS)])

    def write(self, state: State, seat: i64, row: Row) -> None:
        position = cast(SteamState, state)
        row.go_to(self.phase)
        row.add_one_hot(position.phase, PHASES)
        row.add(position.round)
        row.add(position.tables.rounds)
        row.add(int(position.may_urbanize))
        row.add(position.levels_left)
        row.add(position.progress)
        for later in range(self.players):
            _add_company(position, seat_after(seat, later, self.players), row)
        _add_goods(position, row)
        for place, stop in enumerate(position.route):
            row.put(self.route + stop, place + 1)
        if self.cities != _ABSENT:
            row.go_to(self.cities)
            _add_cities(position, row)
        if self.discount != _ABSENT:
            row.put(self.discount, position.discount_had)


def _count(items: list[int], wanted: int) -> int:
    """Compiled, this is several times as fast as `list.count`."""
    count = 0
    for item in items:
        if item == wanted:
            count += 1
    return count


def _add_company(position: SteamState, seat: int, row: Row) -> None:
    row.add(position.cash[seat])
    row.add(position.income[seat])
    row.add(position.shares[seat])
    row.add(position.locomotives[seat])
    row.add(position.bids[seat])
    place = 0
    for ahead, other in enumerate(position.order):
        if other == seat:
            place = ahead + 1
    row.add(place)
    row.add(_count(position.queue, seat))
    row.add(int(position.may_pass == seat))
    row.add(min(1, _count(position.upgraded, seat)))
    row.add_one_hot(position.roles[seat], len(position.tables.roles))


def _add_goods(position: SteamState, row: Row) -> None:
    row.add_one_hots(position.colors, COLOR_COUNT)
    row.add_all(position.all_goods())
    row.add_one_hots(position.display, COLOR_COUNT)
    row.add_all(position.bag)
    for color in range(COLOR_COUNT):
        row.add(_count(position.drawn, color))
    for stop in position.new_cities:
        row.add(stop + 1)
    row.add_one_hot(position.cargo, COLOR_COUNT)


def _add_cities(position: SteamState, row: Row) -> None:
    for color in position.colors:
        row.add(int(color != NONE))
    for stop in range(len(position.colors)):
        for color in range(COLOR_COUNT):
            row.add(int(position.accepts(stop, color)))


common_blocks = Observation(SteamObserver)
