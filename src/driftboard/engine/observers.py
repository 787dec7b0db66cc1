"""Observers write a position as whole numbers straight into an array, and know the bounds of each."""

from __future__ import annotations

import struct
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.game import Game, State

NUMBER_BYTES: Final = 4  # the lowest first
NO_CELL: Final = -1
_BYTE_VALUES: Final = 256
_BYTE_BITS: Final = 8
_LOWEST_BYTE: Final = 0xFF
_LARGEST: Final = 2_147_483_647
_SMALLEST: Final = -2_147_483_648


class Span:
    """The values that a number can take. If the rules set no limit, it is open, and `size` is a usual value."""

    def __init__(self, size: int, is_open: bool = False, is_signed: bool = False, share_of: int = 0) -> None:
        self.size = max(1, size)
        self.is_open = is_open
        self.is_signed = is_signed
        self.share_of = share_of  # unless it is 0, what the number is divided by where nothing is scaled


FLAG: Final[Span] = Span(1)


def up_to(most: int) -> Span:
    return Span(most)


def about(usual: int, is_signed: bool = False) -> Span:
    return Span(usual, is_open=True, is_signed=is_signed)


class Row:
    """Where an observation is written: a stretch of `data`, which must hold zeros."""

    def __init__(self, data: bytearray) -> None:
        self.data = data
        self.origin: i64 = 0  # so many numbers lie before it, if `data` holds a batch
        self.place: i64 = 0  # that `add` writes next

    def _byte(self, place: i64) -> i64:
        return (self.origin + place) * NUMBER_BYTES

    def put(self, place: i64, value: i64) -> None:
        if 0 <= value < _BYTE_VALUES:  # nearly all are, and need only their lowest byte
            self.data[self._byte(place)] = value
        else:
            self._put_large(self._byte(place), value)

    def _put_large(self, at: i64, value: i64) -> None:
        left: i64 = value
        if left > _LARGEST:
            left = _LARGEST
        elif left < _SMALLEST:
            left = _SMALLEST
        end = at + NUMBER_BYTES
        while left != 0 and at < end:
            self.data[at] = left & _LOWEST_BYTE
            left >>= _BYTE_BITS
            at += 1

    def put_each(self, start: i64, places: list[int], value: int, stride: i64 = 1) -> None:
        """Write one value below 256 at several places, which count from `start` in strides."""
        data, at, step = self.data, self._byte(start), stride * NUMBER_BYTES
        for number in places:
            place: i64 = number
            data[at + place * step] = value

    def erase(self, places: slice) -> None:
        start, end = self._byte(places.start), self._byte(places.stop)
        self.data[start:end] = bytes(end - start)

    def count(self, place: i64) -> None:
        """Add one to a number that stays below 256."""
        self.data[self._byte(place)] += 1

    def go_to(self, place: i64) -> None:
        self.place = place

    def skip(self, count: i64) -> None:
        self.place += count

    def add(self, value: i64) -> None:
        if value != 0:
            self.put(self.place, value)
        self.place += 1

    def add_all(self, values: list[int]) -> None:
        place = self.place
        for value in values:
            if value != 0:
                self.put(place, value)
            place += 1
        self.place = place

    def add_turned(self, values: list[int], start: i64) -> None:
        """From `start` on, and then those before it."""
        count: i64 = len(values)
        end = self.place + count
        place = end - start
        for value in values:
            if place == end:
                place = self.place
            if value != 0:
                self.put(place, value)
            place += 1
        self.place = end

    def add_one_hot(self, index: i64, size: i64) -> None:
        """All zeros for an index outside the range."""
        if 0 <= index < size:
            self.data[self._byte(self.place + index)] = 1
        self.place += size

    def add_one_hots(self, indexes: list[int], size: i64) -> None:
        data, place = self.data, self.place
        for number in indexes:
            index: i64 = number
            if 0 <= index < size:
                data[self._byte(place + index)] = 1
            place += size
        self.place = place


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Declares the blocks of one game's observation, and writes them."""

    def __init__(self, game: Game) -> None:
        self.players: i64 = game.players
        self.spans: list[Span] = []  # of each number
        self.layout: dict[str, slice] = {}
        self.lasting = slice(0, 0)  # a block that is settled before the first decision, and is the same for all seats

    def block(self, name: str, spans: list[Span]) -> i64:
        """Add a block, and give its place."""
        start = len(self.spans)
        self.spans.extend(spans)
        self.layout[name] = slice(start, len(self.spans))
        return start

    def write(self, state: State, seat: i64, row: Row) -> None:
        raise NotImplementedError

    def write_lasting(self, state: State, row: Row) -> None:
        """A batch writes that block once in a game, and `write_changing` after each step."""

    def write_changing(self, state: State, seat: i64, row: Row) -> None:
        self.write(state, seat, row)

    def blocks(self, state: State, seat: int) -> dict[str, list[float]]:
        row = Row(bytearray(NUMBER_BYTES * len(self.spans)))
        self.write(state, seat, row)
        numbers: list[Any] = list(struct.unpack(f"<{len(self.spans)}i", row.data))
        for place, span in enumerate(self.spans):
            if span.share_of:
                numbers[place] /= span.share_of
        return {name: numbers[places] for name, places in self.layout.items()}


def seat_after(seat: i64, later: i64, players: i64) -> i64:
    """The seat that is so many after another."""
    return seat + later if seat + later < players else seat + later - players


def place_from(seat: i64, other: i64, players: i64) -> i64:
    """How many seats after the observer another is."""
    return other - seat if other >= seat else other - seat + players


@mypyc_attr(allow_interpreted_subclasses=True)
class Planes(Observer):
    """A board as a stack of pictures, each of which is a block. Cells are numbered along each row in turn."""

    def __init__(self, game: Game, rows: int, columns: int) -> None:
        super().__init__(game)
        self.rows = rows
        self.columns = columns
        self.area: i64 = rows * columns
        self.cells: list[str] = [""] * (rows * columns)  # as moves name them
        self.adjacency: list[list[int]] = []  # by cell, its neighbors or NO_CELL, in lists of one length
        self.plane_count: i64 = 0

    def plane(self, name: str, span: Span = FLAG) -> i64:
        """Add a plane, and give its number."""
        self.block(name, [span] * self.area)
        self.plane_count += 1
        return self.plane_count - 1

    def planes(self, name: str, kinds: list[str], span: Span = FLAG) -> i64:
        """Add a plane for each kind, and give the number of the first."""
        before = self.plane_count
        for kind in kinds:
            self.plane(f"{name} {kind}", span)
        return before

    def sides(self) -> list[str]:
        """What planes call the seats, from the observer on."""
        return ["own"] + [f"rival {later}" for later in range(1, self.players)]

    def mark(self, row: Row, plane: i64, cell: i64, value: int = 1) -> None:
        row.put(plane * self.area + cell, value)

    def tally(self, row: Row, plane: i64, cell: i64) -> None:
        row.count(plane * self.area + cell)

    def fill(self, row: Row, plane: i64) -> None:
        for cell in range(self.area):
            self.mark(row, plane, cell)

    def lay_out(self, cell_of: list[int], names: list[str], neighbors: list[list[int]]) -> None:
        """Each is by the game's own number for a place."""
        most = max([len(around) for around in neighbors])
        self.adjacency = [[NO_CELL] * most for _ in self.cells]
        for place, cell in enumerate(cell_of):
            self.cells[cell] = names[place]
            for way, there in enumerate(neighbors[place]):
                self.adjacency[cell][way] = cell_of[there] if there >= 0 else NO_CELL
