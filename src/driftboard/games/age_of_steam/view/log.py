"""Age of Steam's steps in plain sentences."""

from typing import Any

from driftboard.drawing.markup import join
from driftboard.drawing.scene import Line
from driftboard.drawing.shapes import ring
from driftboard.drawing.widgets import count, listing, who
from driftboard.games.age_of_steam.rules import deliveries, money
from driftboard.games.age_of_steam.rules.deliveries import Delivery
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import (
    BID,
    BIDDING,
    BUILDING,
    CHOOSE,
    CHOOSING,
    COLORS,
    COLUMNS,
    DELIVERING,
    DONE,
    DRAWING,
    DROP,
    GROWING,
    ISSUING,
    LETTERS,
    MOVING,
    PASS,
    PLACE,
    PRODUCING,
    SHARES,
    SKIP,
    UPGRADE,
)
from driftboard.games.age_of_steam.view.board import Board
from driftboard.games.age_of_steam.view.decisions import gains
from driftboard.games.age_of_steam.view.panels import ROLE_TEXTS


def narrate(board: Board, before: SteamState, action: int, after: SteamState, memory: dict[str, Any]) -> Line | None:
    rules, phase, name = before.rules, before.phase, who(max(0, before.to_move))
    if action >= rules.first_map_action:
        return board.narrate(before, action)
    if phase == ISSUING:
        return Line(f"{name} issues {count(action - SHARES, 'share')}.")
    if phase == BIDDING:
        text = f"{name} " + (
            "drops out." if action == DROP else "passes." if action == PASS else f"bids ${action - BID}."
        )
        paid = listing(f"{who(seat)} (${before.cash[seat] - after.cash[seat]})" for seat in after.order)
        return Line(text + (f"\nThe new order is {paid}." if after.phase == CHOOSING else ""))
    if phase == CHOOSING:
        return Line(f"{name} chooses {ROLE_TEXTS[action - CHOOSE][0].lower()}.")
    if phase == BUILDING and action != DONE:
        stop, letter = divmod(action - rules.urbanize, 8)
        color = COLORS[rules.letter_colors[letter]]
        return Line(
            f"{name} makes {board.stops[stop].name} a {color} city ({LETTERS[letter]}).", ring(50, board.places[stop])
        )
    if phase in (MOVING, DELIVERING):
        line = _move(board, before, action, after, memory)
        if line and (after.phase >= DRAWING or after.to_move < 0):
            line.text += _settlement(before, after)
        return line
    if phase == PRODUCING and action != DONE:
        space, cube = divmod(action - PLACE, 5)
        column = max(n for n, start in enumerate(rules.column_starts) if start <= space)
        return Line(f"{name} puts a {COLORS[cube]} cube in column {COLUMNS[column]}.")
    return _growth(board, before, after, memory) if phase == GROWING else None


def _move(board: Board, before: SteamState, action: int, after: SteamState, memory: dict[str, Any]) -> Line | None:
    name = who(before.to_move)
    if action == SKIP:
        return Line(f"{name} skips.")
    if action == UPGRADE:
        return Line(f"{name} improves the locomotive to level {after.locomotives[before.to_move]}.")
    if before.phase == DELIVERING:
        memory.setdefault("links", []).append(deliveries.link_for(before, action))
    if after.phase == DELIVERING:
        return None
    way = Delivery(before.route[len(before.route) - len(memory["links"])], before.cargo, memory.pop("links"))
    first, *_, last = (board.stops[stop].name for stop in way.stops())
    earned = listing(f"{who(seat)} +{gain}" for seat, gain in gains(before, way).items()) or "none"
    return Line(
        f"{name} delivers {COLORS[way.color]} from {first} to {last}. Income: {earned}.", board.trail(way, True)
    )


def _settlement(before: SteamState, after: SteamState) -> str:
    results = [
        f"{who(seat)} pays ${money.expenses(after, seat)} and "
        + (f"has ${after.cash[seat]} with income {after.income[seat]}" if seat in after.order else "is bankrupt")
        for seat in before.order
    ]
    return f"\nRound {before.round} is settled." + "".join(f"\n{result}." for result in results)


def _growth(board: Board, before: SteamState, after: SteamState, memory: dict[str, Any]) -> Line | None:
    grown = memory.setdefault("grown", [])
    grown += [divmod(index, 5) for index, number in enumerate(after.goods) if number > before.goods[index]]
    if after.phase == GROWING:
        return None
    del memory["grown"]
    arrivals = listing(f"{COLORS[color]} at {board.stops[stop].name}" for stop, color in grown) or "none"
    return Line(
        f"New goods: {arrivals}.{board.round_end()}", join(ring(42, board.places[stop], "#ffffff") for stop, _ in grown)
    )
