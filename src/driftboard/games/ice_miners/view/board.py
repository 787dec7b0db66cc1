"""What stands on the ice field."""

from driftboard.drawing.markup import NOTHING, Markup, join, remembered, tag
from driftboard.drawing.shapes import Point, box, group, label, token
from driftboard.drawing.widgets import who
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.tables import DIE, FALLS, NONE, PYRAMID, Tables
from driftboard.games.ice_miners.view import colony, dice, field, pieces
from driftboard.games.ice_miners.view.facets import WHITE, oval, scaled, shadow
from driftboard.games.ice_miners.view.layout import CELL, layout
from driftboard.games.ice_miners.view.minerals import Minerals, defined, formation


def on_slab(tables: Tables, space: int, across: float, down: float) -> Point:
    x, y = field.center(tables, space)
    return x + across, y + down


def drill_spot(tables: Tables, space: int) -> Point:
    return on_slab(tables, space, -31, 14)


def squad_spot(tables: Tables, space: int) -> Point:
    return on_slab(tables, space, 23, 24)


def describe(state: MinersState, space: int) -> str:
    name = f"Space {space + 1}"
    if space < len(state.board):
        name += f", {state.tables.mineral_names[state.board[space]]}"
    name += "".join(f", with {who(seat)}'s drill" for seat, drills in enumerate(state.drills) if space in drills)
    return name + (f", with {who(state.squads.index(space))}'s squad" if space in state.squads else "")


def cover(tables: Tables, space: int, **attributes: object) -> Markup:
    """An unseen shape over a whole space."""
    return box(CELL, CELL, field.center(tables, space), fill_opacity=0, **attributes)


@remembered
def _deposits(tables: Tables, board: tuple[int, ...], colors: tuple[str, ...]) -> Markup:
    def deposit(mineral: int) -> list[Markup]:
        vein = oval(74, 28, (0, 21), colors[mineral], opacity=0.2)
        return [vein, shadow(50, (6, 23)), formation(mineral, colors[mineral])]

    return tag("g", (group(on_slab(tables, space, 2, -17), deposit(mineral)) for space, mineral in enumerate(board)))


def last_roller(state: MinersState) -> int:
    """Until the new die is rolled, the old one lies there."""
    return (state.roller - 1) % state.tables.players if state.phase == DIE else state.roller


def last_fall(state: MinersState) -> int:
    """That belongs with the die as it lies, or NONE."""
    return NONE if state.phase == PYRAMID else state.fall


def _roll(state: MinersState) -> Markup:
    if not state.die:
        return NOTHING
    seat, fall = last_roller(state), last_fall(state)
    turn = state.turns - (state.phase == DIE)
    return join(
        token(seat, 10, (-25, -36)),
        label("rolled", 13, (10, -36), WHITE, font_weight=600),
        group((-24, 1), dice.die(state.die), key=f"die-{turn}"),
        fall != NONE and group((25, 1), scaled(0.95, dice.pyramid(fall)), key=f"fall-{turn}"),
        fall != NONE and label(FALLS[fall], 14, (0, 37), WHITE),
    )


def draw(state: MinersState, minerals: Minerals) -> Markup:
    tables, seats = state.tables, range(state.tables.players)
    tips = [cover(tables, space, data_tip=describe(state, space)) for space in range(tables.spaces)]
    if state.die:
        fall = f", and the production pyramid fell {FALLS[state.fall]}" * (last_fall(state) != NONE)
        rolled = f"{who(last_roller(state))} rolled {state.die}{fall}"
        tips.append(box(100, 100, layout(tables).dice, fill_opacity=0, data_tip=rolled))
    return join(
        defined(minerals.colors),
        _deposits(tables, tuple(state.board), minerals.colors),
        (colony.settlement(seat, tuple(state.buildings(seat)), field.colony(tables, seat)) for seat in seats),
        tag("g", tips),
    )


@remembered
def _signs(tables: Tables) -> Markup:
    numbers = (label(space + 1, 14, on_slab(tables, space, -37, -39), "#3a5a78") for space in range(tables.spaces))
    return tag("g", numbers, (colony.flag(seat, field.colony(tables, seat)) for seat in range(tables.players)))


def _squad(state: MinersState, seat: int) -> Markup:
    space = state.squads[seat]
    at = field.shore(state.tables, seat) if space == NONE else squad_spot(state.tables, space)
    return group(at, pieces.squad(seat), key=f"squad-{seat}")


def top(state: MinersState) -> Markup:
    """All that carries a number."""
    drills = (
        group(drill_spot(state.tables, space), pieces.drill(seat), key=f"drill-{space}")
        for seat, spaces in enumerate(state.drills)
        for space in spaces
    )
    squads = (_squad(state, seat) for seat in range(state.tables.players))
    return join(_signs(state.tables), group(layout(state.tables).dice, _roll(state)), squads, drills)
