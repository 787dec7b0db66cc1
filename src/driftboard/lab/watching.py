"""Playing one game while counting what every study asks about."""

import itertools
from collections.abc import Callable
from typing import Any

from driftboard.bots.bot import Bot
from driftboard.bots.play import play_game
from driftboard.engine import registry
from driftboard.engine.game import Game, State
from driftboard.engine.measures import Measure, Measures
from driftboard.engine.steps import play_and_report

COMMON = (
    Measure("seats", "Wins by seat", "win"),
    Measure("length", "Game length", "mean"),
    Measure("lengths", "Game lengths", "spread"),
    Measure("endings", "Kinds of ending", "spread"),
    Measure("scores", "Scores", "mean", "The spread is from the highest score to the lowest."),
    Measure("leads", "Lead changes", "mean", "How often a new player took the sole lead."),
    Measure("half", "The leader at half time", "win", "Games with no sole leader by then are left out."),
    Measure("choices", "Choices", "mean", "Steps with one legal action are not decisions."),
    Measure("taken", "Which actions are taken", "rate", "The share of the decisions that offered one."),
)
DUEL = (Measure("duel", "Wins", "win"), Measure("bot scores", "Score", "mean"), Measure("failures", "Failures", "rate"))


def _leader(scores: list[int]) -> int | None:
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


class Watcher:
    def __init__(self, game: Game, makers: list[Callable[[int], Bot]]) -> None:
        self.game = game
        self.makers = makers
        self.measuring: Any = registry.box(game.name).part("measures")
        plain = self.measuring(game)
        self.kinds = [plain.kind(move) if move else "" for move in game.notations]
        self.spreads = {measure.key for measure in COMMON + plain.declared if measure.kind == "spread"}

    def study(self, seed: int, actions: list[int] | None = None) -> tuple[State, Measures]:
        """The game's steps are put into `actions`."""
        actions = [] if actions is None else actions
        return play_game(self.game, self.makers, seed, actions), self.measured(actions)

    def measured(self, actions: list[int]) -> Measures:
        measures: Measures = self.measuring(self.game)
        state, clock, leaders, mover = self.game.new_state(), -1, [], -1
        turns = decisions = offered = 0
        for action in actions:
            if state.to_move >= 0:
                if (now := measures.length(state)) != clock:
                    clock = now
                    leaders.append(_leader(state.scores()))
                turns += state.to_move != mover
                mover = state.to_move
                if len(legal := state.legal_actions()) > 1:
                    decisions, offered = decisions + 1, offered + len(legal)
                    for kind in {self.kinds[choice] for choice in legal}:
                        measures.add("taken", kind, kind == self.kinds[action])
            measures.before(state, action)
            for event in play_and_report(state, action):
                measures.hear_event(event)
        measures.add("choices", "legal actions at a decision", offered, decisions)
        measures.add("choices", "decisions in a turn", decisions, turns)
        self._results(state, measures, leaders)
        return measures

    def _results(self, end: State, measures: Measures, leaders: list[int | None]) -> None:
        winners, scores = end.winners(), end.scores()
        measures.finish(end)
        for seat in range(self.game.players):
            measures.add_result("seats", f"seat {seat + 1}", seat, winners)
        measures.add("length", measures.unit, measures.length(end))
        measures.add("lengths", measures.length(end))
        measures.add("endings", end.ending())
        measures.add("scores", "mean", sum(scores), len(scores))
        measures.add("scores", "highest", max(scores))
        measures.add("scores", "spread", max(scores) - min(scores))
        sole = [leader for leader in [*leaders, _leader(scores)] if leader is not None]
        measures.add("leads", "in a game", sum(a != b for a, b in itertools.pairwise(sole)))
        if leaders and (halfway := leaders[len(leaders) // 2]) is not None:
            measures.add_result("half", "wins", halfway, winners)

    def duel(
        self, seed: int, seating: list[int], bots: list[str], actions: list[int] | None = None
    ) -> tuple[State, Measures]:
        end = play_game(self.game, [self.makers[bot] for bot in seating], seed, actions)
        measures: Measures = self.measuring(self.game)
        measures.add_result("duel", bots[0], seating.index(0), end.winners())
        for seat, bot in enumerate(seating):
            measures.add("bot scores", bots[bot], end.scores()[seat])
            for name, seats in measures.failures(end).items():
                measures.add("failures", f"{bots[bot]}: {name}", seats[seat])
        return end, measures
