"""The Flotilla table."""

from typing import Any

from driftboard.drawing.markup import join
from driftboard.drawing.scene import Line, Look, Scene
from driftboard.drawing.view import View
from driftboard.games.flotilla.rules import scoring
from driftboard.games.flotilla.rules.game import FlotillaGame
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import NONE, SIDES, SOURCES, TASKS
from driftboard.games.flotilla.view import board, decisions, log, panels
from driftboard.games.flotilla.view.charting import Decision

_DOING = {
    "play": "is choosing a crew card",
    "sail": "is sailing",
    "transactions": "is trading",
    "influence": "is using influence",
    "build": "is building",
    "keep": "is choosing tiles",
    "turn": "is deciding whether to turn",
}
_PANELS = {
    **dict.fromkeys(["influence", "seal", "recruit", "dial"], "Guilds"),
    **dict.fromkeys(["load", "deplete", "wild"], "Dice"),
    "transactions": "Market",
}


class FlotillaView(View):
    switches = (("mine", "Just my waters"),)

    def __init__(self, game: FlotillaGame) -> None:
        super().__init__(game)
        self.ground = board.ground(game)

    def scene(self, state: FlotillaState, look: Look) -> Scene:
        decision = decisions.decide(state, look.pick) if look.acting else Decision("")
        skiffs = board.skiffs(state, decision.skiff_clicks, decision.lit_skiff)
        end = f"of {state.last_round} · the end is set off" if state.last_round else f"· {state.supply} points left"
        at_sea = decision.overlay or decision.skiff_clicks
        return Scene(
            board.frame(state, look.seat if "mine" in look.switches else NONE),
            join(board.draw(state), decision.overlay, skiffs),
            board.OCEAN,
            status=f"Round {state.round} {end}",
            ground=self.ground,
            focus=board.frame(state, look.seat) if at_sea else None,
            needs_panel=_PANELS.get(TASKS[state.task.kind], "") if look.acting else "",
            doing=_DOING.get(TASKS[state.task.kind], "is taking a turn"),
            prompt=decision.prompt,
            controls=join(decision.controls),
            seats=[panels.holdings(state, seat) for seat in range(state.rules.players)],
            panels=panels.panels(state, state.players[max(0, look.seat)].side),
        )

    def narrate(self, before: FlotillaState, action: int, after: FlotillaState, memory: dict[str, Any]) -> Line | None:
        return log.narrate(before, action, after, memory)

    def breakdown(self, state: FlotillaState) -> dict[str, list[Any]]:
        rows = [player.points + scoring.final_parts(state, seat) for seat, player in enumerate(state.players)]
        return {name.capitalize(): [row[n] for row in rows] for n, name in enumerate(SOURCES + scoring.FINAL_PARTS)}

    def ending(self, state: FlotillaState) -> str:
        cause = "The point supply ran out." if state.by_supply else "The round limit was reached."
        tied = state.scores().count(max(state.scores())) > 1
        return cause + " Ties go to the least toxic, then the most crew, then the most currency." * tied

    def topic(self, state: FlotillaState) -> str:
        step = TASKS[state.task.kind]
        return f"{step} {SIDES[state.player.side]}" if step in ("play", "keep") else step
