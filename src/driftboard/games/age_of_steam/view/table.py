"""The Age of Steam table, on any map."""

import functools
from collections import Counter
from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Look, Scene
from driftboard.drawing.steps import Controls, Entry, StepView
from driftboard.drawing.widgets import signed
from driftboard.engine.events import Event
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.events import PhaseBegan, Told
from driftboard.games.age_of_steam.rules.state import SteamGame, SteamState
from driftboard.games.age_of_steam.rules.words import DELIVERING, SPECIAL
from driftboard.games.age_of_steam.view import companies, looking, own_step, panels, warnings
from driftboard.games.age_of_steam.view.decisions import common_controls
from driftboard.games.age_of_steam.view.directions import SteamDirector
from driftboard.games.age_of_steam.view.entries import common_entries
from driftboard.games.age_of_steam.view.log import SteamLog
from driftboard.games.age_of_steam.view.reasons import SteamReasons


class SteamView(StepView):
    def __init__(
        self,
        game: SteamGame,
        log: SteamLog,
        own_controls: dict[str, Controls],
        own_entries: dict[str, Entry] | None = None,
        director: SteamDirector | None = None,
        reasons: SteamReasons | None = None,
    ) -> None:
        """A map brings its drawing with its log, and the controls for building and for its own step."""
        controls, entries = common_controls(log.drawing) | own_controls, common_entries(log.drawing)
        super().__init__(game, log, controls, entries | (own_entries or {}), director or SteamDirector(log))
        self.drawing = log.drawing
        self.switches = log.drawing.switches
        self._reasons = reasons or SteamReasons()
        self._own_steps = set(own_controls)
        self._plain = Controls("is choosing", functools.partial(own_step.decide, self, log.drawing))

    def _is_plain(self, state: Any) -> bool:
        """Whether a player is to move in a step that the map brings no controls for."""
        return state.phase == SPECIAL and state.to_move >= 0 and state.phase_name() not in self._own_steps

    def controls_for(self, state: Any) -> Controls:
        return self._plain if self._is_plain(state) else super().controls_for(state)

    def reported(self, state: Any, action: int) -> list[Event]:
        """A move in a map's own step is told even if the map says nothing of it."""
        seat, is_plain = state.to_move, self._is_plain(state)
        events = super().reported(state, action)
        if is_plain and (not events or isinstance(events[0], PhaseBegan)):
            move = own_step.in_words(self.drawing, state.notation(action))
            return [Told(seat, "map rule", f"chooses {move}", 0, 0), *events]
        return events

    def scene(self, state: SteamState, look: Look) -> Scene:
        drawing, tables = self.drawing, state.tables
        controls = self.controls_for(state)
        drawn, decision = looking.consult(self, drawing, state, look)
        switched = Look(switches=look.switches)  # a map looks the same from every seat
        return Scene(
            drawing.frame,
            join(look.once(drawing.draw, drawn, switched), drawing.marker_rings(drawn), decision.overlay),
            drawing.backdrop,
            ground=drawing.ground,
            top=look.once(self._top, drawn, switched),
            status=f"Round {state.round} of {tables.rounds} · {state.phase_name()}",
            doing=controls.doing,
            prompt=decision.prompt,
            controls=join(decision.controls),
            seats=[look.once(companies.company, state, seat) for seat in range(tables.players)],
            focus=decision.focus,
            needs_panel=controls.panel or "Goods",
            panels=look.once(panels.panels, state) + look.once(drawing.panels, state),
        )

    def _top(self, state: SteamState, look: Look) -> Markup:
        return join(self.drawing.top(state, look), self.drawing.marker_names(state))

    def warning(self, state: SteamState, actions: list[int], look: Look) -> str:
        return warnings.warning(state, *actions, coached=look.coached)

    def reasons(self) -> SteamReasons:
        return self._reasons

    def goes_on(self, start: SteamState, state: SteamState) -> bool:
        """A seat's whole go in one phase, such as a build turn or a delivery."""
        return state.to_move == start.to_move and state.phase in (start.phase, DELIVERING)

    def breakdown(self, state: SteamState) -> dict[str, list[Any]]:
        tables = state.tables
        track = "Track" if tables.points_per_piece == 1 else f"Track × {tables.points_per_piece}"
        names = [f"Income × {tables.points_per_dollar}", f"Shares × {signed(-tables.points_per_share)}", track]
        scored: dict[int, Counter[str]] = {}
        for seat in sorted(state.order):
            scored[seat] = Counter(dict(zip(names, money.score_parts(state, seat), strict=True)))
            scored[seat].update({name[:1].upper() + name[1:]: n for name, n in state.further_points(seat).items()})
        return {
            name: [scored[seat][name] if seat in scored else "–" for seat in range(tables.players)]
            for name in dict.fromkeys([*names, *(name for parts in scored.values() for name in parts)])
        }

    def ending(self, state: SteamState) -> str:
        return "The last round has been played." if len(state.order) > 1 else "Fewer than two companies are solvent."

    def heat(self, shares: dict[str, float]) -> Markup:
        return self.drawing.heat(shares)
