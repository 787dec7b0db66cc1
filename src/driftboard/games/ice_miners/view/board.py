"""The ice field."""

from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import plays, target
from driftboard.drawing.shapes import GLOW, Point, badge, box, circle, group, label, polar, seat_color, stroke
from driftboard.drawing.widgets import who
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.steps.move import pickup
from driftboard.games.ice_miners.rules.tables import FALLS, FIRST_DRILL, MOVE, NONE, SPACES, Tables
from driftboard.games.ice_miners.view import pieces

CELL = 116
FRAME = (-352, -352, 704, 704)
NIGHT = "#16324a"
_CRACKS = ["M-52,4L-38,10L-33,2M52,22L40,28L36,44", "M52,-6L41,2L30,-2M-10,52L-4,40L10,36", "M-52,-14L-40,-8L-36,6"]


def center(tables: Tables, space: int) -> Point:
    x, y = tables.places[space]
    return (x - 2) * CELL, (y - 2) * CELL


def _space(state: MinersState, space: int, minerals: pieces.Minerals, legal: list[int]) -> Markup:
    mineral = state.board[space] if space < len(state.board) else None
    action = next((m.action(space) for m in (state.tables.drill, state.tables.move) if m.action(space) in legal), None)
    name = f"Space {space + 1}" + (f", {minerals.names[mineral]}" if mineral is not None else "")
    owner = next((seat for seat, drills in enumerate(state.drills) if space in drills), None)
    name += f", with {who(owner)}'s drill" if owner is not None else ""
    name += f", with {who(state.squads.index(space))}'s squad" if space in state.squads else ""
    attributes: dict[str, Any] = {"data_tip": name}
    gain = NONE
    if action is not None:
        if state.tables.move.contains(action):
            gain = pickup(state, space)
            name += f". Stop here and take {minerals.names[gain] if gain != NONE else 'nothing'}"
        attributes = target(name, plays(state, action))
    lit = action is not None
    choosing = bool(legal) and state.phase in (FIRST_DRILL, MOVE)
    return group(
        center(state.tables, space),
        box(CELL - 8, CELL - 8, (0, 4), rx=14, fill="#7fa9c4"),
        box(
            CELL - 8,
            CELL - 8,
            rx=14,
            fill="#f4fbff" if lit else "#9fbdd0" if choosing else "#dcedf7",
            stroke=GLOW if lit else None,
            stroke_width=4,
        ),
        mineral is not None and box(CELL - 12, CELL - 12, rx=12, fill=minerals.colors[mineral], opacity=0.13),
        stroke(_CRACKS[space % len(_CRACKS)], "#ffffff", 1.5, opacity=0.7),
        label(space + 1, 14, (-38, -39), "#2f4a5e"),
        mineral is not None and group((0, -18), minerals.piece(mineral, 50)),
        owner is not None and group((-28, 28), pieces.drill(owner), key=f"drill-{space}"),
        gain != NONE and badge("+1", 14, (34, -37)),
        box(CELL - 8, CELL - 8, rx=14, fill=GLOW, fill_opacity=0, **attributes),
    )


def _sides(state: MinersState) -> Markup:
    parts = []
    for seat, side in enumerate(state.tables.sides):
        degrees = 90 * FALLS.index(side)
        size = (3 * CELL - 12, 7)[:: -1 if degrees % 180 else 1]
        tip = f"{who(seat)}'s squad enters from the {side}"
        parts.append(box(size[0], size[1], polar(2.5 * CELL + 8, degrees), rx=3, fill=seat_color(seat), data_tip=tip))
        at = polar(2.5 * CELL + 36, degrees)
        if state.squads[seat] != NONE:
            x, y = center(state.tables, state.squads[seat])
            at = (x + 25, y + 25)
        parts.append(group(at, pieces.squad(seat), key=f"squad-{seat}", pointer_events="none"))
    return join(parts)


def _roll(state: MinersState) -> Markup:
    if state.fall == NONE:
        return circle(50, fill="#0d2133")
    tip = f"The die shows {state.die}, and the production pyramid fell {FALLS[state.fall]}"
    return group(
        (0, 0),
        circle(55, fill="#0d2133"),
        group((-25, 0), pieces.die(state.die), key=f"die-{state.turns}"),
        group((25, 0), pieces.production_pyramid(state.fall), key=f"fall-{state.turns}"),
        label(FALLS[state.fall], 13, (0, 38), "#ffffff"),
        data_tip=tip,
    )


def draw(state: MinersState, minerals: pieces.Minerals, legal: list[int]) -> Markup:
    compass = group((-2 * CELL, -2 * CELL), pieces.lying(40, "#9cc3db", 0, "N"), data_tip="North is up")
    return join(
        compass, (_space(state, space, minerals, legal) for space in range(SPACES)), _roll(state), _sides(state)
    )
