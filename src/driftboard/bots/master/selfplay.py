"""One game of training: what each seat saw, what its experiments cost it, and how the game ended."""

from __future__ import annotations

from typing import Final

from driftboard.bots.master.beam import Beam, Line, best_turns, by_lot
from driftboard.bots.master.insight import Insight
from driftboard.bots.master.scripts import Script
from driftboard.bots.master.value import Verdict
from driftboard.bots.master.weighing import weigh
from driftboard.engine.game import CHANCE, OVER, State
from driftboard.engine.rng import Rng

EXPERIMENTS: Final = 0.05  # the share of decisions at which a seat tries a step that looks clearly worse
BOLDNESS: Final = 8.0  # how much worse, against the network's doubt
WAVERING: Final = 0.4  # the same for all other decisions
SECOND_THOUGHTS: Final = 0.2  # the share of turns that are planned anew after their first step, to experiment there too
TABLE_VIEWS: Final = 0.06  # the share of decisions before which all seats look, and of those after which
STAGES_KEPT: Final = 0.6  # of the positions in the middle of a turn
MOST_DECISIONS: Final = 20_000  # after which a game counts as won by nobody, since some can go on for ever

# The kinds of row.
OUTCOME: Final = 0  # after one of the seat's own turns
STAGE: Final = 1  # in the middle of one. It is worth what the search found after it
TABLE: Final = 2  # seen by all seats at once


class Pupil:
    """One seat. Without a network in its insight, it plays by rule of thumb."""

    def __init__(self, insight: Insight, script: Script | None = None, keeps_notes: bool = True) -> None:
        self.insight = insight
        self.script = script
        self.keeps_notes = keeps_notes
        self.rows: list[list[int]] = []
        self.kinds: list[int] = []
        # By row, what experiments cost the seat since the last. Training undoes it, to learn the worth of best play.
        self.lead_forgone: list[float] = [0.0]
        self.chance_forgone: list[float] = [0.0]

    def note(self, state: State, seat: int, kind: int) -> None:
        if self.keeps_notes and state.to_move != OVER:
            self.rows.append(self.insight.see(state, seat))
            self.kinds.append(kind)
            self.lead_forgone.append(0.0)
            self.chance_forgone.append(0.0)

    def forgo(self, best: Verdict, taken: Verdict, share: float) -> None:
        self.lead_forgone[-1] += share * (best.lead - taken.lead)
        self.chance_forgone[-1] += share * (best.chance - taken.chance)


def _best_without(forbidden: list[int], insight: Insight, state: State, rng: Rng) -> Line:
    insight.allowed = lambda now: [action for action in now.legal_actions() if action not in forbidden]
    line = best_turns(insight, state, rng, insight.narrow)[0]
    insight.allowed = None
    return line


def _decide(pupils: list[Pupil], state: State, rng: Rng, playouts: int, in_earnest: bool) -> State:
    pupil, seat = pupils[state.to_move], state.to_move
    insight = pupil.insight
    demanded = [] if pupil.script is None else pupil.script.insists(state)
    if not insight.readers:
        # The games that a first network learns from need a beginner's variety. As rivals, they do their best.
        plan = demanded or (insight.rough.casual if pupil.keeps_notes else insight.rough.quick)(state, rng)
        for action in plan:
            state.play(action)
        pupil.note(state, seat, OUTCOME)
        return state
    beam = Beam(insight, state, rng, insight.narrow)
    openings = beam.openings()
    turns = beam.turns(openings)
    best = weigh(insight, state, turns, rng, playouts)[0].line if playouts > 1 else turns[0]
    if demanded:
        taken = beam.finished(beam.beginning_with(demanded))
    elif in_earnest:
        taken = best
    elif rng.unit() < EXPERIMENTS:
        taken = beam.finished(by_lot(openings, BOLDNESS * insight.doubt, rng))
    else:
        taken = best if playouts > 1 else by_lot(turns, WAVERING * insight.doubt, rng)
    forbidden = [] if pupil.script is None or demanded else pupil.script.forbids(state)
    if any(action in forbidden for action in taken.actions):
        taken = _best_without(forbidden, insight, state, rng)
    if taken.worth < best.worth:
        for other in pupils:  # what one gives up the others gain. If only its loss counted, a long game would seem good
            other.forgo(best.verdict, taken.verdict, 1.0 if other is pupil else -1.0 / (len(pupils) - 1))
    stages = taken.stages()
    if pupil.script is not None or rng.unit() < SECOND_THOUGHTS:
        stages = stages[:1]
    for stage in stages:
        if stage.is_whole or rng.unit() < STAGES_KEPT:
            pupil.note(stage.state, seat, OUTCOME if stage.is_whole else STAGE)
    return stages[-1].state


def _all_look(pupils: list[Pupil], state: State, rng: Rng) -> None:
    if rng.unit() < TABLE_VIEWS:
        for seat, pupil in enumerate(pupils):
            pupil.note(state, seat, TABLE)


def play(
    pupils: list[Pupil], seed: int, playouts: int = 1, judge: Insight | None = None, in_earnest: bool = False
) -> list[Verdict]:
    """How it ended for each seat. One seed gives the same dice, whoever plays. A `judge` scores a game that drags.

    In earnest, nobody experiments.
    """
    dice, rng = Rng(seed), Rng(seed, 1)
    state = pupils[0].insight.game.new_state()
    decisions = 0
    while state.to_move != OVER:
        if state.to_move == CHANCE:
            state.play(state.sample_chance(dice))
            continue
        if decisions == MOST_DECISIONS:
            return [Verdict(0.0, 0.0) for _ in pupils]
        _all_look(pupils, state, rng)
        state = _decide(pupils, state, rng, playouts, in_earnest)
        _all_look(pupils, state, rng)
        decisions += 1
        if judge is not None and state.to_move != OVER and judge.drags(state):
            chances = judge.chances(state)
            return [Verdict(judge.verdict(state, seat).lead, chance) for seat, chance in enumerate(chances)]
    return [pupil.insight.verdict(state, seat) for seat, pupil in enumerate(pupils)]
