"""The warning before a move that gains nothing."""

from driftboard.drawing.scene import Look
from driftboard.engine.events import Wasted, of_kind
from driftboard.engine.steps import play_and_report
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.steps.move import pickup
from driftboard.games.ice_miners.rules.tables import DRILL, MINERALS, NONE


def warning(state: MinersState, actions: list[int], look: Look) -> str:
    tables = state.tables
    if not (look.coached and actions and tables.move.contains(actions[0])):
        return ""
    after = state.clone()
    wasted = of_kind(Wasted, play_and_report(after, actions[0]))
    if not wasted or all(pickup(state, tables.move.space(action)) == NONE for action in state.legal_actions()):
        return ""
    if after.is_legal(tables.build.action(DRILL)):
        return ""  # a place for a drill is a gain too
    name = tables.mineral_names[MINERALS.index(wasted[0].what)]
    return f"Your squad takes no {name} on this space: {wasted[0].reason}. A space marked +1 would give you a mineral."
