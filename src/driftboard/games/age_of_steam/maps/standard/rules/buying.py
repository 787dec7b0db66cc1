"""Buying a ferry or a city link, in place of one of the turn's tiles."""

from __future__ import annotations

from driftboard.games.age_of_steam.maps.standard.rules import laying
from driftboard.games.age_of_steam.maps.standard.rules.events import LinkBought
from driftboard.games.age_of_steam.maps.standard.rules.position import HexPosition
from driftboard.games.age_of_steam.maps.standard.rules.printed import CITY_LINK
from driftboard.games.age_of_steam.rules.words import NONE


def _is_anchor(position: HexPosition, stop: int) -> bool:
    return position.colors[stop] != NONE or position.is_in_town(position.board.stop_hexes[stop], position.to_move)


def board_obstacle(position: HexPosition, printed: int) -> str:
    """Why no builder can have it now, or ""."""
    wanted = position.board.printed_links[printed]
    if any(link.printed == printed for link in position.links):
        return "it has been bought already"
    if wanted.verb == CITY_LINK and NONE in (position.colors[wanted.start], position.colors[wanted.end]):
        return "both its ends must be cities"
    return ""


def obstacle(position: HexPosition, printed: int) -> str:
    wanted = position.board.printed_links[printed]
    if laying.tiles_left(position) <= 0:
        return laying.FAULTS[laying.TURN_USED_UP]
    if found := board_obstacle(position, printed):
        return found
    if not (_is_anchor(position, wanted.start) or _is_anchor(position, wanted.end)):
        return "a ferry must start from a city, or from a town that your track reaches"
    return laying.FAULTS[laying.TOO_DEAR] if position.to_pay(wanted.cost) > position.cash[position.to_move] else ""


def legal_buys(position: HexPosition) -> list[int]:
    board = position.board
    return [board.buy.action(printed) for printed in range(len(board.printed_links)) if not obstacle(position, printed)]


def buy(position: HexPosition, printed: int, price: int, discount: int = 0) -> None:
    link = position.printed_link(printed, position.to_move)
    position.bought += 1
    position.add_link(link)
    if position.listening:
        verb, ends = position.board.printed_links[printed].verb, position.tables.ends_of(link)
        position.report(LinkBought(position.to_move, "building", verb, ends, price, link, discount))
