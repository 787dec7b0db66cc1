"""Runs of track. A path lists the borders that a run crosses, each named from the hex that it leaves."""

from __future__ import annotations

from mypy_extensions import i64

from driftboard.engine.hexes import EDGE_COUNT, border, edge_of, hex_of, opposite
from driftboard.engine.sets import has, members
from driftboard.games.age_of_steam.maps.standard.rules.position import HexPosition
from driftboard.games.age_of_steam.maps.standard.rules.tiles import TOWN
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import NONE


def _onward(position: HexPosition, side: i64) -> int:
    """The next border that the run crosses, or NONE where it ends."""
    there = position.board.grid.neighbors[side]
    lead = position.tile_at(there).leads[opposite(edge_of(side))]
    return NONE if lead in (NONE, TOWN) else border(there, lead)


def follow(position: HexPosition, side: int) -> list[int]:
    """The path of the run that crosses a border."""
    path: list[int] = []
    while side != NONE:
        path.append(side)
        side = _onward(position, side)
    return path


def back_from(position: HexPosition, loose_end: int) -> list[int]:
    """The path of an unfinished section, from its loose end to its stop."""
    return follow(position, position.board.grid.other_side(loose_end))


def stop_beyond(position: HexPosition, side: int) -> int:
    """The stop that the run across a border leads to, or NONE if it stops short."""
    onward = _onward(position, side)
    while onward != NONE:
        side = onward
        onward = _onward(position, side)
    there = position.board.grid.neighbors[side]
    return position.board.stop_at[there] if has(position.met_edges[hex_of(side)], edge_of(side)) else NONE


def piece_ends(position: HexPosition, path: list[int]) -> list[int]:
    """The borders, from either side, at which the pieces along a path end."""
    ends: list[int] = []
    for crossed in path:
        if _ends_at(position, crossed):
            ends.append(crossed)
        if _ends_at(position, beyond := position.board.grid.other_side(crossed)):
            ends.append(beyond)
    return ends


def _ends_at(position: HexPosition, side: i64) -> bool:
    return has(position.tile_at(hex_of(side)).edges, edge_of(side))


def hand_over(position: HexPosition, path: list[int], owner: int) -> None:
    """Give every piece along a path to one owner."""
    for side in piece_ends(position, path):
        position.set_owner(hex_of(side), edge_of(side), owner)


def link_along(position: HexPosition, path: list[int]) -> Link | None:
    """The link that a path from a stop makes, if it reaches one."""
    board = position.board
    start = board.stop_at[hex_of(path[0])]
    end = stop_beyond(position, path[-1])
    if end == NONE:
        return None
    pieces = len(path) - 1 + int(position.colors[start] == NONE) + int(position.colors[end] == NONE)
    if not pieces:
        return None  # two cities side by side
    first: int = path[0] if position.colors[start] == NONE else board.grid.other_side(path[0])
    owner = position.owner_at(hex_of(first), edge_of(first))
    return Link(start, end, owner, pieces, position.link_levels(path), path, position.link_income(path))


def all_links(position: HexPosition) -> list[Link]:
    links: list[Link] = []
    for stop, here in enumerate(position.board.stop_hexes):
        for edge in range(EDGE_COUNT):
            is_exit = position.colors[stop] != NONE or position.tile_at(here).leads[edge] != NONE
            if is_exit and has(position.met_edges[here], edge):
                path = follow(position, border(here, edge))
                if path[0] < position.board.grid.other_side(path[-1]):  # each link is found from both ends
                    link = link_along(position, path)
                    if link is not None:
                        links.append(link)
    return links + [position.printed_link(link.printed, link.owner) for link in position.links if link.printed != NONE]


def neglected_ends(position: HexPosition) -> list[int]:
    """AS25: the loose ends of the sections that the builder loses if the turn ends now."""
    ends: list[int] = []
    for here in position.tiled_hexes():
        if position.loose_edges(here):
            for edge in members(position.loose_edges(here)):
                if position.owner_at(here, edge) == position.to_move and border(here, edge) not in position.extensions:
                    ends.append(border(here, edge))
    return ends
