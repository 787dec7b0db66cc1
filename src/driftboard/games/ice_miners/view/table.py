"""The Ice Miners table."""

from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Holdings, Line, Look, Panel, Scene, button, offer, plays
from driftboard.drawing.view import View
from driftboard.drawing.widgets import count, explained, figure, meter, note, row, table
from driftboard.games.ice_miners.rules import building, squads
from driftboard.games.ice_miners.rules.actions import (
    BUILD,
    BUILDINGS,
    CITY,
    DRILL,
    END,
    FIRST_DRILL,
    MOVE,
    TAKE,
    TRADE,
    VILLAGE,
)
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.view import board, log
from driftboard.games.ice_miners.view.pieces import Minerals

_TOPICS = {FIRST_DRILL: "drill", TAKE: "take", MOVE: "move", BUILD: "build"}
_DOING = {FIRST_DRILL: "is placing a drill", TAKE: "is choosing a mineral", MOVE: "is moving", BUILD: "is building"}
_ENDINGS = {
    "goal": "The goal was reached.",
    "exhausted": "Every village and city has been built.",
    "stall": "Nobody has built a village or a city for too long, so the most points win.",
}


def _use(state: MinersState, kind: int) -> str:
    if kind < VILLAGE:
        return "Mines the space beside it when the pyramid points there" if kind == DRILL else "One more step each turn"
    return count(state.rules.points[kind], "point") + (", in place of a village" if kind == CITY else "")


def _cost(state: MinersState, minerals: Minerals, kind: int) -> Markup:
    return join(minerals.icon(m) for m in range(4) for _ in range(state.rules.costs[kind * 4 + m]))


def _holding(minerals: Minerals, counts: list[int]) -> Markup:
    return row(
        explained(minerals.names[m].title(), minerals.icon(m), f" {n}", class_="amount") for m, n in enumerate(counts)
    )


def _decision(state: MinersState, minerals: Minerals) -> tuple[str, Markup]:
    legal = state.legal_actions()
    if state.phase == FIRST_DRILL:
        return "Click a space for your first drill. It will mine the spaces beside it.", join()
    if state.phase == MOVE:
        steps = count(squads.allowance(state, state.roller, state.die), "step")
        return f"Move your squad up to {steps}: click a lit space. Those with +1 give you their mineral.", join()
    if state.phase == TAKE:
        choices = (button(offer(state, TAKE + m), minerals.icon(m), " ", minerals.names[m]) for m in range(4))
        return "The pyramid landed on its tip. Take any mineral.", join(choices)
    builds = [
        button(offer(state, BUILD + kind), f"Build {name}", sub=_cost(state, minerals, kind))
        for kind, name in enumerate(BUILDINGS)
    ]
    trades = [
        button(plays(state, action), f"Trade {state.rules.trade} ", minerals.icon(give), " for ", minerals.icon(get))
        for action in legal
        if TRADE <= action < END
        for give, get in [divmod(action - TRADE, 4)]
    ]
    return "Build what you like, in the order shown, then end your turn.", join(
        builds, trades, button(plays(state, END), "End turn", class_="primary")
    )


class MinersView(View):
    switches = (("xeno", "Xeno colors"),)

    def scene(self, state: MinersState, look: Look) -> Scene:
        minerals = Minerals(state.rules, "xeno" in look.switches)
        drawn = board.draw(state, minerals, state.legal_actions() if look.acting else [])
        scene = Scene(board.FRAME, drawn, board.NIGHT, f"Turn {state.turns + 1} · first to {state.rules.goal} points")
        scene.doing = _DOING.get(state.phase, "is rolling")
        if look.acting:
            scene.prompt, scene.controls = _decision(state, minerals)
        for seat in range(state.rules.players):
            plurals = ["drills", "depots", "villages", "cities"]
            built = (figure(plurals[kind], state.built[seat * 4 + kind], _use(state, kind)) for kind in range(4))
            hand = _holding(minerals, state.hands[seat * 4 : seat * 4 + 4])
            scene.seats.append(Holdings(join(hand, row(built, class_="figures"))))
        costs = [
            [
                explained(_use(state, kind), name.title()),
                _cost(state, minerals, kind),
                building.stock(state, max(0, look.seat), kind),
            ]
            for kind, name in enumerate(BUILDINGS)
        ]
        left = min(state.turns_to_stall(), state.rules.stall_turns)
        stall = note(f"The game stalls in {count(left, 'turn')} unless a village or city is built.", warn=left <= 10)
        supply = [_holding(minerals, state.supply), table(["Building", "Cost", "Left"], costs)]
        clock = not state.end and [meter(left, state.rules.stall_turns, "Turns to a stall"), stall]
        scene.panels = [Panel("Supply", join(supply, clock))]
        return scene

    def narrate(self, before: MinersState, action: int, after: MinersState, memory: dict[str, Any]) -> Line | None:
        return log.narrate(before, action)

    def breakdown(self, state: MinersState) -> dict[str, list[Any]]:
        points = state.rules.points
        kinds = {"Villages": VILLAGE, "Cities": CITY}
        return {name: [n * points[kind] for n in state.built[kind::4]] for name, kind in kinds.items()}

    def ending(self, state: MinersState) -> str:
        return _ENDINGS[state.ending()]

    def topic(self, state: MinersState) -> str:
        return _TOPICS.get(state.phase, "")
