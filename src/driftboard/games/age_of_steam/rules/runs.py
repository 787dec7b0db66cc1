"""Runs of track. A path lists the borders that a run crosses, each named from the hex that it leaves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from driftboard.engine.hexes import opposite
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.tiles import TOWN
from driftboard.games.age_of_steam.rules.words import NONE

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.rules.hex_state import HexState


def _onward(state: HexState, border: int) -> int:
    """The next border that the run crosses, or NONE where it ends."""
    there = state.board.neighbors[border]
    lead = state.tile_at(there).leads[opposite(border % 6)]
    return NONE if lead in (NONE, TOWN) else there * 6 + lead


def follow(state: HexState, border: int) -> list[int]:
    path: list[int] = []
    while border != NONE:
        path.append(border)
        border = _onward(state, border)
    return path


def back_from(state: HexState, loose_end: int) -> list[int]:
    """The path of an unfinished section, from its loose end to its stop."""
    return follow(state, state.board.other_side(loose_end))


def stop_beyond(state: HexState, border: int) -> int:
    """The stop that the run across a border leads to, or NONE if it stops short."""
    onward = _onward(state, border)
    while onward != NONE:
        border = onward
        onward = _onward(state, border)
    there = state.board.neighbors[border]
    return state.board.stop_at[there] if state.met_edges[border // 6] >> border % 6 & 1 else NONE


def hand_over(state: HexState, path: list[int], owner: int) -> None:
    """Give every piece along a path to one owner."""
    for border in path:
        for side in (border, state.board.other_side(border)):
            if state.tile_at(side // 6).leads[side % 6] != NONE:
                state.set_owner(side // 6, side % 6, owner)


def link_along(state: HexState, path: list[int]) -> Link | None:
    """The link that a path from a stop makes, if it reaches one."""
    board = state.board
    start = board.stop_at[path[0] // 6]
    end = stop_beyond(state, path[-1])
    if end == NONE:
        return None
    pieces = len(path) - 1 + int(state.colors[start] == NONE) + int(state.colors[end] == NONE)
    if not pieces:
        return None  # two cities side by side
    first = path[0] if state.colors[start] == NONE else board.other_side(path[0])
    return Link(start, end, state.owner_at(first // 6, first % 6), pieces, state.link_levels(path), path)


def all_links(state: HexState) -> list[Link]:
    links: list[Link] = []
    for stop, here in enumerate(state.board.stop_hexes):
        for edge in range(6):
            is_exit = state.colors[stop] != NONE or state.tile_at(here).leads[edge] != NONE
            if is_exit and state.met_edges[here] >> edge & 1:
                path = follow(state, here * 6 + edge)
                if path[0] < state.board.other_side(path[-1]):  # each link is found from both ends
                    link = link_along(state, path)
                    if link is not None:
                        links.append(link)
    return links


def neglected_ends(state: HexState) -> list[int]:
    """AS25: the loose ends of the sections that the builder loses if the turn ends now."""
    ends: list[int] = []
    for here, tile in enumerate(state.tiles):
        loose = state.loose_edges(here) if tile else 0
        for edge in range(6 if loose else 0):
            if loose >> edge & 1 and state.owner_at(here, edge) == state.to_move:
                if here * 6 + edge not in state.extensions:
                    ends.append(here * 6 + edge)
    return ends
