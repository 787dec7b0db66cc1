"""What the lab counts in Ice Miners."""

from driftboard.engine.events import Event
from driftboard.engine.measures import Measure, Measures, Trait
from driftboard.games.ice_miners.rules.events import DrillsIdled, Mined, TurnBegan
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.steps.move import pickup
from driftboard.games.ice_miners.rules.tables import BUILDINGS, MINERALS


def _fetching(mineral: int) -> Trait:
    def fetches(state: MinersState, action: int) -> bool:
        moves = state.tables.move
        return moves.contains(action) and pickup(state, moves.space(action)) == mineral

    return fetches


class MinersMeasures(Measures):
    unit = "turns"
    stalls = ("stall",)
    declared = (
        Measure("drills", "Drill yield", "spread", "What each drill got whenever the pyramid pointed."),
        Measure("empty", "Mineral shortages", "rate", "The share of turns that began with none in the supply."),
        Measure("built", "Buildings at the end", "mean", "For each player."),
    )

    def hear_event(self, event: Event) -> None:
        if isinstance(event, TurnBegan):
            for mineral, left in event.supply.items():
                self.add("empty", mineral, left == 0)
        elif isinstance(event, Mined | DrillsIdled):
            drills = len(event.spaces)
            self.add("drills", "mined" if isinstance(event, Mined) else event.cause, drills, drills)

    def finish(self, state: MinersState) -> None:
        seats = range(self.game.players)
        for building, name in enumerate(BUILDINGS):
            self.add("built", name, sum(state.owned(seat, building) for seat in seats), len(seats))

    def traits(self) -> dict[str, Trait]:
        return {f"move to take {color}": _fetching(mineral) for mineral, color in enumerate(MINERALS)}

    def length(self, state: MinersState) -> int:
        return state.turns + (state.ending() in ("goal", "exhausted"))

    def kind(self, move: str) -> str:
        return move if move.startswith("build") else super().kind(move)
