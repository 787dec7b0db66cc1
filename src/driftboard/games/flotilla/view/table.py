"""The Flotilla table."""

from typing import Any

from driftboard.drawing.markup import join
from driftboard.drawing.scene import Look, Scene
from driftboard.drawing.steps import StepView
from driftboard.drawing.widgets import count
from driftboard.games.flotilla.rules import scoring
from driftboard.games.flotilla.rules.state import FlotillaGame, FlotillaState
from driftboard.games.flotilla.rules.words import NONE, SIDES, SOURCES
from driftboard.games.flotilla.view import board, panels
from driftboard.games.flotilla.view.decisions import CONTROLS
from driftboard.games.flotilla.view.log import FlotillaLog


class FlotillaView(StepView):
    switches = (("mine", "Just my waters"),)

    def __init__(self, game: FlotillaGame) -> None:
        super().__init__(game, FlotillaLog(game.tables), CONTROLS)
        self.ground = board.ground(game.tables)

    def scene(self, state: FlotillaState, look: Look) -> Scene:
        controls, decision = self.controls_for(state), self.decision(state, look)
        left = f"· {count(state.supply, 'point')} left"
        return Scene(
            board.frame(state, look.seat if "mine" in look.switches else NONE),
            join(board.draw(state), decision.overlay, decision.pieces or board.skiffs(state, {})),
            board.OCEAN,
            status=f"Round {state.round} "
            + (f"of {state.last_round} · the end is set off" if state.last_round else left),
            ground=self.ground,
            focus=decision.focus,
            needs_panel=controls.panel if look.acting else "",
            doing=controls.doing,
            prompt=decision.prompt,
            controls=join(decision.controls),
            seats=[panels.holdings(state, seat) for seat in range(state.tables.players)],
            panels=panels.panels(state, state.players[max(0, look.seat)].side),
        )

    def breakdown(self, state: FlotillaState) -> dict[str, list[Any]]:
        rows = [player.points + scoring.final_parts(state, seat) for seat, player in enumerate(state.players)]
        return {name.capitalize(): [row[n] for row in rows] for n, name in enumerate(SOURCES + scoring.FINAL_PARTS)}

    def ending(self, state: FlotillaState) -> str:
        cause = "The point supply ran out." if state.by_supply else "The round limit was reached."
        tied = state.scores().count(max(state.scores())) > 1
        return cause + " Ties go to the least toxic, then the most crew, then the most currency." * tied

    def topic(self, state: FlotillaState) -> str:
        step = state.phase_name()
        return f"{step} {SIDES[state.player.side]}" if step in ("play", "keep") else step
