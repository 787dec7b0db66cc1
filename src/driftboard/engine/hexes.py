"""Flat-topped hexes in lettered columns, with columns B, D, F... half a hex lower."""

from typing import Final

EDGES: Final = ["n", "ne", "se", "s", "sw", "nw"]
_ACROSS: Final = [0, 1, 1, 0, -1, -1]
_DOWN: Final = [-1, -1, 0, 1, 0, -1]
ROOT_3: Final = 1.7320508075688772


def opposite(edge: int) -> int:
    return edge + 3 if edge < 3 else edge - 3


def turn_mask(mask: int, turns: int) -> int:
    """Turn a set of edges or corners clockwise."""
    return ((mask << turns) | (mask >> (6 - turns))) & 63


def hex_name(column: int, row: int) -> str:
    return f"{chr(65 + column)}{row + 1}"


class Grid:
    """Hexes are numbered down each column in turn. -1 is off the grid."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.size = columns * rows
        self.names = [hex_name(here // rows, here % rows) for here in range(self.size)]
        self.numbers = {name: here for here, name in enumerate(self.names)}
        self.neighbors: list[int] = []  # by hex * 6 + edge
        for here in range(self.size):
            for edge in range(6):
                column = here // rows + _ACROSS[edge]
                row = here % rows + _DOWN[edge] + (here // rows & 1 if _ACROSS[edge] else 0)
                self.neighbors.append(column * rows + row if 0 <= column < columns and 0 <= row < rows else -1)

    def edge_toward(self, here: int, there: int) -> int:
        """The edge that two hexes share, seen from the first, or -1."""
        for edge in range(6):
            if self.neighbors[here * 6 + edge] == there:
                return edge
        return -1

    def distance(self, here: int, there: int) -> int:
        first, second = here // self.rows, there // self.rows
        across = second - first
        down = (there % self.rows - second // 2) - (here % self.rows - first // 2)
        return (abs(across) + abs(down) + abs(across + down)) // 2

    def center(self, here: int, radius: float) -> tuple[float, float]:
        column = here // self.rows
        return 1.5 * radius * column, ROOT_3 * radius * (here % self.rows + 0.5 * (column & 1))
