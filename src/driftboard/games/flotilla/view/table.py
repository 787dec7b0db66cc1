"""The Flotilla table."""

import dataclasses
from collections.abc import Iterable
from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Line, Look, Scene
from driftboard.drawing.steps import Decision, StepView
from driftboard.drawing.widgets import count
from driftboard.engine.game import CHANCE, OVER
from driftboard.games.flotilla.rules import scoring
from driftboard.games.flotilla.rules.state import FlotillaGame, FlotillaState
from driftboard.games.flotilla.rules.words import NONE, SIDES, SOURCES
from driftboard.games.flotilla.view import board, cards, cautions, crew, hub, motion
from driftboard.games.flotilla.view.decisions import CONTROLS
from driftboard.games.flotilla.view.directions import FlotillaDirector
from driftboard.games.flotilla.view.entries import ENTRIES
from driftboard.games.flotilla.view.holdings import holdings
from driftboard.games.flotilla.view.log import FlotillaLog
from driftboard.games.flotilla.view.panels import panels
from driftboard.games.flotilla.view.placing import Trying
from driftboard.games.flotilla.view.reasons import FlotillaReasons


def _waits(state: FlotillaState, look: Look) -> bool:
    return look.seat != NONE and not look.acting and state.to_move != OVER


def _dock(state: FlotillaState, look: Look, decision: Decision) -> Markup:
    if look.acting and state.to_move == CHANCE:
        return join(decision.controls)
    if (card := cards.inspected(state.tables, look, cards.DOCK)) != NONE:
        return crew.inspection(state, look, card)
    lacks_hand = look.acting and state.phase_name() not in crew.SHOW_THE_HAND
    return join(decision.controls, (lacks_hand or _waits(state, look)) and crew.hand(state, look))


class FlotillaView(StepView):
    switches = (("mine", "Just my waters"),)

    def __init__(self, game: FlotillaGame) -> None:
        log = FlotillaLog(game.tables)
        super().__init__(game, log, CONTROLS, ENTRIES, FlotillaDirector(log))
        self.ground = hub.ground(game.tables)

    def scene(self, state: FlotillaState, look: Look) -> Scene:
        controls, decision = self.controls_for(state), self.decision(state, look)
        left = f"· {count(state.supply, 'point')} left"
        drawn = decision.position if isinstance(decision, Trying) else state
        reading = cards.reading(look)
        return Scene(
            look.once(board.frame, state, look.seat if "mine" in look.switches else NONE),
            join(look.once(board.draw, drawn), decision.overlay),
            hub.OCEAN,
            status=f"Round {state.round} "
            + (f"of {state.last_round} · the end is set off" if state.last_round else left),
            ground=self.ground,
            top=look.once(board.lettered, state),
            focus=decision.focus,
            needs_panel=controls.panel if look.acting else "",
            doing=controls.doing,
            prompt="Your hand:" if _waits(state, look) else decision.prompt,
            controls=_dock(state, look, decision),
            seats=[look.once(holdings, state, seat, reading) for seat in range(state.tables.players)],
            panels=panels(state, look),
        )

    def warning(self, state: FlotillaState, actions: list[int], look: Look) -> str:
        return cautions.warning(state, actions, look)

    def reasons(self) -> FlotillaReasons:
        return FlotillaReasons()

    def goes_on(self, start: FlotillaState, state: FlotillaState) -> bool:
        """A turn, up to its next die or draw."""
        return state.to_move == start.to_move

    def story(self, state: FlotillaState, actions: Iterable[int], memory: dict[str, Any]) -> Iterable[tuple[int, Line]]:
        for action in actions:
            cues = motion.of_move(state, action)
            for steps, line in super().story(state, [action], memory):
                yield steps, dataclasses.replace(line, cues=[*cues, *line.cues]) if cues else line
                cues = []

    def breakdown(self, state: FlotillaState) -> dict[str, list[Any]]:
        rows = [player.points + scoring.final_parts(state, seat) for seat, player in enumerate(state.players)]
        return {name.capitalize(): [row[n] for row in rows] for n, name in enumerate(SOURCES + scoring.FINAL_PARTS)}

    def ending(self, state: FlotillaState) -> str:
        cause = "The point supply ran out." if state.by_supply else f"The {state.ending()} was reached."
        tied = state.scores().count(max(state.scores())) > 1
        return cause + " Ties go to the least toxic, then the most crew, then the most currency." * tied

    def topic(self, state: FlotillaState) -> str:
        step = state.phase_name()
        return f"{step} {SIDES[state.player.side]}" if step in ("play", "keep") else step
