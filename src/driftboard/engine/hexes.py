"""Flat-topped hexes in lettered columns, with columns B, D, F... half a hex lower.

A border is one edge of one hex, as a single number. Sets of edges are held as `engine.sets` holds them.
"""

from typing import Final

from mypy_extensions import i64

EDGES: Final = ["n", "ne", "se", "s", "sw", "nw"]
EDGE_COUNT: Final = 6
ALL_EDGES: Final = (1 << EDGE_COUNT) - 1
OFF_GRID: Final = -1
ROOT_3: Final = 1.7320508075688772
_HALF_TURN: Final = 3
_ACROSS: Final = [0, 1, 1, 0, -1, -1]
_DOWN: Final = [-1, -1, 0, 1, 0, -1]


def opposite(edge: int) -> int:
    return edge + _HALF_TURN if edge < _HALF_TURN else edge - _HALF_TURN


def turn_mask(mask: int, turns: int) -> int:
    """Turn a set of edges or corners clockwise."""
    return ((mask << turns) | (mask >> (EDGE_COUNT - turns))) & ALL_EDGES


def border(here: i64, edge: i64) -> i64:
    return here * EDGE_COUNT + edge


def hex_of(border: i64) -> i64:
    return border // EDGE_COUNT


def edge_of(border: i64) -> i64:
    return border % EDGE_COUNT


def hex_name(column: int, row: int) -> str:
    return f"{chr(ord('A') + column)}{row + 1}"


class Grid:
    """Hexes are numbered down each column in turn."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.size = columns * rows
        self.names = [hex_name(here // rows, here % rows) for here in range(self.size)]
        self.numbers = {name: here for here, name in enumerate(self.names)}
        self.neighbors: list[int] = []  # by border
        for here in range(self.size):
            for edge in range(EDGE_COUNT):
                column = here // rows + _ACROSS[edge]
                row = here % rows + _DOWN[edge] + (here // rows % 2 if _ACROSS[edge] else 0)
                self.neighbors.append(column * rows + row if 0 <= column < columns and 0 <= row < rows else OFF_GRID)

    def neighbor(self, here: i64, edge: i64) -> int:
        return self.neighbors[border(here, edge)]

    def around(self, here: int) -> list[int]:
        """The neighbors, by edge."""
        return self.neighbors[here * EDGE_COUNT : (here + 1) * EDGE_COUNT]

    def other_side(self, side: i64) -> i64:
        """The same border, named from the hex beyond it."""
        return border(self.neighbors[side], opposite(edge_of(side)))

    def hexes_at_ends(self, side: int) -> list[int]:
        """The third hex at each of a border's two corners."""
        return [self.neighbor(hex_of(side), (edge_of(side) + turn) % EDGE_COUNT) for turn in (1, EDGE_COUNT - 1)]

    def edge_toward(self, here: int, there: int) -> int:
        """The edge that two hexes share, seen from the first, or -1."""
        around = self.around(here)
        return around.index(there) if there in around else -1

    def distance(self, here: int, there: int) -> int:
        first, second = here // self.rows, there // self.rows
        across = second - first
        down = (there % self.rows - second // 2) - (here % self.rows - first // 2)
        return (abs(across) + abs(down) + abs(across + down)) // 2

    def cells(self) -> list[int]:
        """Each hex's number if they are counted along each row in turn, as in a picture."""
        return [here % self.rows * self.columns + here // self.rows for here in range(self.size)]

    def center(self, here: int, radius: float) -> tuple[float, float]:
        column = here // self.rows
        return 1.5 * radius * column, ROOT_3 * radius * (here % self.rows + 0.5 * (column % 2))
