"""The natural shapes of a board of hexes: the outlines of its regions, and the courses of its rivers."""

import math
from collections import Counter
from collections.abc import Collection, Iterator

from driftboard.drawing.shapes import Point, hex_corner, hex_edge, points, polar
from driftboard.engine.hexes import EDGE_COUNT, OFF_GRID, opposite
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.maps.standard.rules.board import WATER, HexBoard
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS

RIVER = "~"
_ESTUARY = 18  # how far a river runs on through the shallows


def between(first: Point, second: Point, share: float = 0.5) -> Point:
    return first[0] + (second[0] - first[0]) * share, first[1] + (second[1] - first[1]) * share


def nudged(at: Point, most: float, rng: Rng) -> Point:
    return polar(most * rng.unit(), 360 * rng.unit(), at)


def rims(board: HexBoard, region: Collection[int], bulge: float, rng: Rng) -> Iterator[list[Point]]:
    """Each loop around a region, clockwise: its corners, and the middles of its edges moved out by up to `bulge`."""
    grid = board.grid
    left = {(here, edge) for here in region for edge in range(EDGE_COUNT) if grid.neighbor(here, edge) not in region}
    while left:
        (here, edge), loop = min(left), []
        while (here, edge) in left:
            left.remove((here, edge))
            at = grid.center(here, RADIUS)
            loop += [hex_edge(RADIUS + bulge * rng.unit(), edge, at), hex_corner(RADIUS, edge, at)]
            onward = (edge + 1) % EDGE_COUNT
            there = grid.neighbor(here, onward)
            here, edge = (there, (edge - 1) % EDGE_COUNT) if there in region else (here, onward)
        yield loop


def rounded(loop: list[Point]) -> str:
    bends = (f"Q{points([at, between(at, onward)])}" for at, onward in zip(loop, loop[1:] + loop[:1], strict=True))
    return f"M{points([between(loop[-1], loop[0])])}{''.join(bends)}Z"


def angular(loop: list[Point]) -> str:
    return f"M{points(loop)}Z"


def _downstream(board: HexBoard) -> dict[int, int | None]:
    """The edge by which each river hex drains, from the mouths upward. A river with no way to the sea ends in None."""
    grid, drains = board.grid, dict[int, int | None]()
    river = [here for here in board.land if board.terrain[here] == RIVER]

    def coast(here: int) -> list[int]:
        around = enumerate(grid.around(here))
        return [edge for edge, there in around if there == OFF_GRID or board.terrain[there] == WATER]

    def fitness_as_mouth(here: int) -> tuple[bool, int, float]:
        forks = sum(there in river for there in grid.around(here))
        return bool(coast(here)), -forks, grid.center(here, RADIUS)[1]

    for mouth in sorted(river, key=fitness_as_mouth, reverse=True):
        if mouth in drains:
            continue
        shore = coast(mouth)
        drains[mouth], reached = shore[len(shore) // 2] if shore else None, [mouth]
        for here in reached:
            for edge, there in enumerate(grid.around(here)):
                if there != OFF_GRID and board.terrain[there] == RIVER and there not in drains:
                    drains[there] = opposite(edge)
                    reached.append(there)
    return drains


def rivers(board: HexBoard, rng: Rng) -> tuple[dict[int, str], list[Point]]:
    """The paths of the rivers, by how many hexes feed them, and the ponds where they rise or end."""
    grid, drains = board.grid, _downstream(board)
    feeders: dict[int, list[int]] = {here: [] for here in drains}
    flow, paths, ponds = Counter[int](), dict[int, str](), []
    for here, edge in reversed(drains.items()):
        at = grid.center(here, RADIUS)
        middle = nudged(at, 12, rng)
        end = middle if edge is None else hex_edge(RADIUS, edge, at)
        outflow = middle if edge is None else hex_edge(RADIUS * 0.55, edge, at)
        sources = [(hex_edge(RADIUS, n, at), hex_edge(RADIUS * 0.55, n, at)) for n in feeders[here]]
        if not sources:
            spring = middle if edge is None else hex_edge(RADIUS * 0.4, opposite(edge), middle)
            sources.append((spring, nudged(middle, 16, rng)))
            ponds.append(spring)
        path = ""
        for start, inflow in sources:
            # It swings to one side and back, and crosses each border squarely, so that hexes join smoothly.
            heading = math.degrees(math.atan2(outflow[0] - inflow[0], inflow[1] - outflow[1])) + 110 * rng.unit() - 55
            path += (
                f"M{points([start])}C{points([inflow, polar(-13, heading, middle), middle])}S{points([outflow, end])}"
            )
        if edge is None:
            ponds.append(middle)
        elif (there := grid.neighbor(here, edge)) in drains:
            feeders[there].append(opposite(edge))
            flow[there] += flow[here] + 1
        else:
            path += f"L{points([hex_edge(RADIUS + _ESTUARY, edge, at)])}"
        paths[flow[here]] = paths.get(flow[here], "") + path
    return paths, ponds
