"""The Age of Steam table, on any map."""

from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Look, Scene
from driftboard.drawing.steps import Controls, Entry, StepView
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.state import SteamGame, SteamState
from driftboard.games.age_of_steam.view import companies, looking, panels, warnings
from driftboard.games.age_of_steam.view.decisions import common_controls
from driftboard.games.age_of_steam.view.directions import SteamDirector
from driftboard.games.age_of_steam.view.entries import common_entries
from driftboard.games.age_of_steam.view.log import SteamLog


class SteamView(StepView):
    def __init__(
        self,
        game: SteamGame,
        log: SteamLog,
        own_controls: dict[str, Controls],
        own_entries: dict[str, Entry] | None = None,
        director: SteamDirector | None = None,
    ) -> None:
        """A map brings its drawing with its log, and the controls for building and for its own step."""
        controls, entries = common_controls(log.drawing) | own_controls, common_entries(log.drawing)
        super().__init__(game, log, controls, entries | (own_entries or {}), director or SteamDirector(log))
        self.drawing = log.drawing
        self.switches = log.drawing.switches

    def scene(self, state: SteamState, look: Look) -> Scene:
        drawing, tables = self.drawing, state.tables
        controls = self.controls_for(state)
        drawn, decision = looking.consult(self, drawing, state, look)
        switched = Look(switches=look.switches)  # a map looks the same from every seat
        return Scene(
            drawing.frame,
            join(look.once(drawing.draw, drawn, switched), decision.overlay),
            drawing.backdrop,
            ground=drawing.ground,
            top=look.once(drawing.top, drawn, switched),
            status=f"Round {state.round} of {tables.rounds} · {state.phase_name()}",
            doing=controls.doing,
            prompt=decision.prompt,
            controls=join(decision.controls),
            seats=[look.once(companies.company, state, seat) for seat in range(tables.players)],
            focus=decision.focus,
            needs_panel=controls.panel or "Goods",
            panels=look.once(panels.panels, state) + look.once(drawing.panels, state),
        )

    def warning(self, state: SteamState, actions: list[int], look: Look) -> str:
        return warnings.warning(state, *actions, coached=look.coached)

    def breakdown(self, state: SteamState) -> dict[str, list[Any]]:
        rate, seats = state.tables.points_per_dollar, range(state.tables.players)
        names = [f"Income × {rate}", f"Shares × −{rate}", "Track"]
        by_seat = [money.score_parts(state, seat) if seat in state.order else ("–", "–", "–") for seat in seats]
        return {name: [parts[n] for parts in by_seat] for n, name in enumerate(names)}

    def ending(self, state: SteamState) -> str:
        return "The last round has been played." if len(state.order) > 1 else "Fewer than two companies are solvent."

    def heat(self, shares: dict[str, float]) -> Markup:
        return self.drawing.heat(shares)
