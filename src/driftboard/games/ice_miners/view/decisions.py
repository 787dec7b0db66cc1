"""The controls for each step of Ice Miners."""

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Look, button, offer, plays
from driftboard.drawing.steps import Controls, Decision
from driftboard.drawing.widgets import count
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.steps import move
from driftboard.games.ice_miners.rules.tables import BUILDINGS
from driftboard.games.ice_miners.view.pieces import Minerals


def _first_drill(state: MinersState, look: Look) -> Decision:
    return Decision("Click a space for your first drill. It will mine the spaces beside it.")


def _take(state: MinersState, look: Look) -> Decision:
    minerals = Minerals(state.tables, look)
    choices = [
        button(offer(state, state.tables.take.action(mineral)), minerals.icon(mineral), " ", name)
        for mineral, name in enumerate(minerals.names)
    ]
    return Decision("The pyramid landed on its tip. Take any mineral.", choices)


def _move(state: MinersState, look: Look) -> Decision:
    wait = state.tables.wait.action
    if state.is_legal(wait):
        return Decision("Other squads block your side of the board.", button(plays(state, wait), "Wait"))
    steps = count(move.allowance(state, state.roller, state.die), "step")
    return Decision(f"Move your squad up to {steps}: click a lit space. Those with +1 give you their mineral.")


def _trade(state: MinersState, minerals: Minerals, action: int) -> Markup:
    trade = state.tables.trade
    given, taken = minerals.icon(trade.given(action)), minerals.icon(trade.taken(action))
    return button(plays(state, action), f"Trade {state.tables.trade_rate} ", given, " for ", taken)


def _build(state: MinersState, look: Look) -> Decision:
    tables, minerals = state.tables, Minerals(state.tables, look)
    builds = [
        button(offer(state, tables.build.action(building)), f"Build {name}", sub=minerals.cost(building))
        for building, name in enumerate(BUILDINGS)
    ]
    trades = [_trade(state, minerals, action) for action in state.legal_actions() if tables.trade.contains(action)]
    end = button(plays(state, tables.end.action), "End turn", class_="primary")
    return Decision("Build what you like, in the order shown, then end your turn.", join(builds, trades, end))


CONTROLS = {
    "drill": Controls("is placing a drill", _first_drill),
    "take": Controls("is choosing a mineral", _take),
    "move": Controls("is moving", _move),
    "build": Controls("is building", _build),
}
