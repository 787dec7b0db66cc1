"""The game, and the state that works off its stack of tasks, each by its step."""

from __future__ import annotations

from typing import Any, Final

from driftboard.engine.events import NOBODY, Wasted
from driftboard.engine.game import OVER, Game
from driftboard.engine.moves import Moves, without
from driftboard.engine.rng import Rng
from driftboard.engine.steps import Step
from driftboard.engine.versions import RulesVersion
from driftboard.games.flotilla.rules import scoring, summary
from driftboard.games.flotilla.rules.effects import (
    KEEP,
    KINDS,
    MOST_EFFECTS,
    OBJECTIVE,
    REMOVE,
    REVEAL,
    VOCABULARY,
    Effect,
    Origin,
)
from driftboard.games.flotilla.rules.events import EffectBegan, FinalPoints, FinalScoringBegan
from driftboard.games.flotilla.rules.pieces import Placed
from driftboard.games.flotilla.rules.position import CUT_SHORT, NEW_TURN, Position
from driftboard.games.flotilla.rules.steps import (
    artifact,
    build,
    copy,
    currency,
    deplete,
    dial,
    dive,
    draw,
    end_turn,
    influence,
    keep,
    load,
    objective,
    place,
    play,
    points,
    rally,
    recruit,
    research,
    resource,
    reveal,
    sail,
    seal,
    sonar,
    spend,
    survivor,
    toxicity,
    transactions,
    turn,
)
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DECKS, GUILD_COUNT, GUILDS, NONE, SIDES

_STEPS: Final[list[Step[Any]]] = [
    artifact.STEP, artifact.SET_ASIDE_STEP, build.STEP, copy.STEP, currency.STEP, deplete.STEP, dial.STEP, dive.STEP,
    draw.STEP, influence.STEP, keep.STEP, load.STEP, objective.STEP, place.STEP, play.STEP, points.STEP, rally.STEP,
    recruit.STEP, research.STEP, research.WILD_STEP, resource.STEP, reveal.STEP, sail.STEP, seal.STEP, sonar.STEP,
    spend.EVENT_STEP, spend.STEP, survivor.STEP, toxicity.STEP, transactions.STEP, turn.STEP,
]  # fmt: skip
_BY_NAME: Final[dict[str, Step[Any]]] = {step.name: step for step in _STEPS}
_BY_KIND: Final[list[Step[Any]]] = [_BY_NAME[name] for name in KINDS]
_SETUP: Final[Origin] = Origin("setup")


class FlotillaGame(Game):
    def __init__(self, players: int, options: dict[str, Any], version: RulesVersion) -> None:
        self.tables = Tables(players, options, version.box, version.number)
        super().__init__(players, self.tables.notations)

    def new_state(self) -> FlotillaState:
        """FL2 to FL7."""
        tables, state = self.tables, FlotillaState(self, self.tables)
        for seat, player in enumerate(state.players):
            player.currency = tables.starting_currency[seat]
            player.hand = tables.starters.copy()
            player.hexes = [tables.homes[seat]]
            player.add_skiff()
            state.sea[tables.homes[seat]] = Placed(NONE, 0, seat)
        decks = [Effect(REVEAL, _SETUP, guild=deck) for deck in range(len(DECKS))]
        state.stacks = tables.chosen_sets.copy()
        objectives = Effect(OBJECTIVE, _SETUP, len(SIDES) * self.players - len(state.stacks))
        removals = [Effect(REMOVE, _SETUP, guild=guild) for guild in range(GUILD_COUNT)]
        state.push(decks + [objectives] + removals + [NEW_TURN])
        state.proceed()
        return state

    def player_actions(self) -> list[int]:
        tables = self.tables
        chance: list[Moves] = [tables.die, tables.reveal, tables.objective, tables.artifact, tables.draw]
        actions = without(super().player_actions(), chance + [tables.wild] if tables.research_is_a_choice else chance)
        copying = tables.copy
        return [action for action in actions if not (copying.contains(action) and copying.seat(action) >= self.players)]


class FlotillaState(Position):
    def clone(self) -> FlotillaState:
        return FlotillaState(self.game, self.tables, self)

    def step(self) -> Step[Any]:
        return _BY_KIND[self.task.kind]

    def random_action(self, rng: Rng) -> int:
        return self.step().random_action(self, rng)

    def all_steps(self) -> list[Step[Any]]:
        return _STEPS + [end_turn.STEP]

    def next_step(self) -> Step[Any]:
        while self.tasks:
            written = self.tasks.pop()
            self.effects_left -= 1
            if self.effects_left == -1:
                self.waste(CUT_SHORT, f"one card sets off at most {MOST_EFFECTS:,} effects")
            if self.effects_left < 0 and written.can_lapse():
                continue
            task = written if written.per == NONE else written.times(self.amount_of(written))
            if task.amount or task.kind == KEEP:
                self.task = task
                if self.listening and not task.under_way and KINDS[task.kind] in VOCABULARY:
                    self.report(EffectBegan(self.seat, self.cause(), KINDS[task.kind], task.amount))
                return _BY_KIND[task.kind]
            if self.listening and written.amount:
                guild = GUILDS[written.per].title()
                self.report(
                    Wasted(self.seat, task.origin.cause, f"effect for each of the {guild}", "the crew has none")
                )
        return end_turn.STEP

    def report_scores(self) -> None:
        self.report(FinalScoringBegan(NOBODY, self.ending()))
        for seat in range(self.tables.players):
            for part, scored in zip(scoring.FINAL_PARTS, scoring.final_parts(self, seat), strict=True):
                if scored:
                    self.report(FinalPoints(seat, part, scored))

    def scores(self) -> list[int]:
        return [scoring.total(self, seat) for seat in range(self.tables.players)]

    def winners(self) -> list[int]:
        return scoring.winners(self) if self.to_move == OVER else []

    def ending(self) -> str:
        if self.to_move != OVER:
            return ""
        return "point supply" if self.by_supply else "effect limit" if self.by_effects else "round limit"

    def to_dict(self) -> dict[str, Any]:
        return summary.summary(self)
