"""Ice Miners' steps in plain sentences."""

from driftboard.drawing.markup import join
from driftboard.drawing.scene import Line
from driftboard.drawing.shapes import badge, polar, ring, seat_color
from driftboard.drawing.widgets import listing, who
from driftboard.games.ice_miners.rules import mining, squads
from driftboard.games.ice_miners.rules.actions import (
    BUILD,
    BUILDINGS,
    END,
    FALLS,
    FIRST_DRILL,
    MOVE,
    PYRAMID,
    TAKE,
    TIP,
    TRADE,
    UP,
    WAIT,
)
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.view.board import CELL, center

_NOTHING = {
    mining.NO_SPACE: "no space lies that way",
    mining.RIVAL_DRILL: "a rival's drill is on that space",
    mining.RIVAL_SQUAD: "a rival's squad stands on it",
    mining.HAND_FULL: "the hand limit is reached",
    mining.SHORTAGE: "the supply cannot pay everyone",
}


def _roll(state: MinersState, fall: int) -> Line:
    text = f"{who(state.roller)} rolls {state.die}. The pyramid "
    if fall >= UP:
        return Line(text + ("lands on its tip: everyone takes a mineral." if fall == TIP else "stands up: no mining."))
    text += f"points {FALLS[fall]}."
    marks = []
    outcomes: dict[tuple[int, int], list[str]] = {}
    for seat, space, result in mining.report(state, fall):
        outcomes.setdefault((seat, result), []).append(str(space + 1))
        if result >= 0:
            at = polar(CELL / 2, 90 * fall, center(state.rules, space))
            marks.append(badge("+" + state.rules.mineral_names[result][0].upper(), 14, at, seat_color(seat)))
    for (seat, result), spaces in sorted(outcomes.items(), key=lambda outcome: outcome[0][1] < 0):
        drills, s = ("drill", "s") if len(spaces) == 1 else ("drills", "")
        does = f"mine{s} {state.rules.mineral_names[result]}" if result >= 0 else f"get{s} nothing: {_NOTHING[result]}"
        text += f"\n{who(seat)}'s {drills} on {listing(spaces)} {does}."
    return Line(text, join(marks))


def narrate(state: MinersState, action: int) -> Line | None:
    if action < PYRAMID:
        return None
    if action < FIRST_DRILL:
        return _roll(state, action - PYRAMID)
    name, minerals = who(state.to_move), state.rules.mineral_names
    if action < TAKE:
        space = action - FIRST_DRILL
        return Line(
            f"{name} sinks a drill on {space + 1}.", ring(50, center(state.rules, space), seat_color(state.to_move))
        )
    if action < MOVE:
        return Line(f"{name} takes {minerals[action - TAKE]}.")
    if action < WAIT:
        space = action - MOVE
        mineral = squads.pickup(state, space)
        went = "stays on" if state.squads[state.to_move] == space else "moves to"
        text = f"{name} {went} {space + 1} and takes {minerals[mineral] if mineral >= 0 else 'nothing'}."
        return Line(text, ring(50, center(state.rules, space), seat_color(state.to_move)))
    if action == WAIT:
        return Line(f"{name} waits, since the entry is blocked.")
    if action < TRADE:
        return Line(f"{name} builds a {BUILDINGS[action - BUILD]}.")
    give, get = divmod(action - TRADE, 4)
    return None if action == END else Line(f"{name} trades {state.rules.trade} {minerals[give]} for {minerals[get]}.")
