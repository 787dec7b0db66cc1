"""Places on a board of hexes in words, for cardboard on which no hex has a name."""

from collections import Counter

from driftboard.drawing.widgets import listing
from driftboard.engine.hexes import EDGE_COUNT, OFF_GRID, Grid

EDGE_NAMES = ["north", "northeast", "southeast", "south", "southwest", "northwest"]
CORNER_NAMES = ["northeast", "east", "southeast", "southwest", "west", "northwest"]


def bearing(grid: Grid, start: int, end: int) -> str:
    """The way from one hex to another, as in "2 north and 1 northeast"."""
    steps: Counter[int] = Counter()
    here = start
    while here != end:
        onward = [edge for edge in range(EDGE_COUNT) if grid.neighbor(here, edge) != OFF_GRID]
        _, edge = min((grid.distance(grid.neighbor(here, edge), end), edge) for edge in onward)
        steps[edge] += 1
        here = grid.neighbor(here, edge)
    return listing(f"{number} {EDGE_NAMES[edge]}" for edge, number in steps.items())
