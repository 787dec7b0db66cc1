"""The Ice Miners table."""

from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Holdings, Look, Panel, Scene
from driftboard.drawing.steps import StepView
from driftboard.drawing.widgets import count, explained, figure, meter, note, row, table
from driftboard.games.ice_miners.rules.state import MinersGame, MinersState
from driftboard.games.ice_miners.rules.tables import BUILDINGS, CITY, DRILL, VILLAGE, Tables
from driftboard.games.ice_miners.view import board
from driftboard.games.ice_miners.view.decisions import CONTROLS
from driftboard.games.ice_miners.view.log import MinersLog
from driftboard.games.ice_miners.view.pieces import Minerals

STALL_WARNING = 10  # turns
_PLURALS = ["drills", "depots", "villages", "cities"]
_ENDINGS = {
    "goal": "The goal was reached.",
    "exhausted": "Every village and city has been built.",
    "stall": "Nobody has built a village or a city for too long, so the most points win.",
}


def _use(tables: Tables, building: int) -> str:
    if building == DRILL:
        return "Mines the space beside it when the pyramid points there"
    if building < VILLAGE:
        return "One more step each turn"
    return count(tables.points[building], "point") + (", in place of a village" if building == CITY else "")


def _holding(minerals: Minerals, counts: list[int]) -> Markup:
    return row(
        explained(minerals.names[m].title(), minerals.icon(m), f" {n}", class_="amount") for m, n in enumerate(counts)
    )


def _seat(state: MinersState, minerals: Minerals, seat: int) -> Holdings:
    built = (
        figure(BUILDINGS[building] if n == 1 else _PLURALS[building], n, _use(state.tables, building))
        for building, n in enumerate(state.buildings(seat))
    )
    return Holdings(join(_holding(minerals, state.hand(seat)), row(built, class_="figures")))


def _supply(state: MinersState, minerals: Minerals, seat: int) -> Panel:
    tables = state.tables
    costs = [
        [explained(_use(tables, building), name.title()), minerals.cost(building), state.stock(seat, building)]
        for building, name in enumerate(BUILDINGS)
    ]
    left = min(state.turns_to_stall(), tables.stall_turns)
    stall = f"The game stalls in {count(left, 'turn')} unless a village or city is built."
    clock = [meter(left, tables.stall_turns, "Turns to a stall"), note(stall, warn=left <= STALL_WARNING)]
    supply = [_holding(minerals, state.supply), table(["Building", "Cost", "Left"], costs)]
    return Panel("Supply", join(supply, not state.end and clock))


class MinersView(StepView):
    switches = (("xeno", "Xeno colors"),)

    def __init__(self, game: MinersGame) -> None:
        super().__init__(game, MinersLog(game.tables), CONTROLS)

    def scene(self, state: MinersState, look: Look) -> Scene:
        minerals, decision = Minerals(state.tables, look), self.decision(state, look)
        return Scene(
            board.FRAME,
            board.draw(state, minerals, state.legal_actions() if look.acting else []),
            board.NIGHT,
            status=f"Turn {state.turns + 1} · first to {count(state.tables.goal, 'point')}",
            doing=self.controls_for(state).doing,
            prompt=decision.prompt,
            controls=join(decision.controls),
            seats=[_seat(state, minerals, seat) for seat in range(state.tables.players)],
            panels=[_supply(state, minerals, max(0, look.seat))],
        )

    def breakdown(self, state: MinersState) -> dict[str, list[Any]]:
        seats, points = range(state.tables.players), state.tables.points
        return {
            _PLURALS[building].title(): [state.owned(seat, building) * points[building] for seat in seats]
            for building in (VILLAGE, CITY)
        }

    def ending(self, state: MinersState) -> str:
        return _ENDINGS[state.ending()]
