"""A game's decisions, and the grade of each by what it gave up."""

from collections.abc import Container
from dataclasses import dataclass, field

from driftboard.bots.judges import Option
from driftboard.engine import registry
from driftboard.engine.game import Game, State

GRADES = ("best", "good", "inaccuracy", "mistake", "blunder")
LEAST_LOSS = {"good": 0.005, "inaccuracy": 0.03, "mistake": 0.07, "blunder": 0.15}  # of a win
DECIDED = 0.05  # a player with no more of a chance to win, or to lose, has only points to play for
WORTH_OF_A_LEAD = 0.35  # there, what a usual lead in points counts as, in wins
MOST_FOR_POINTS = 0.1  # so that points alone make no blunder


def is_decided(chances: list[float]) -> bool:
    """Whether the result is all but the same after each of these choices."""
    return max(chances) < DECIDED or min(chances) > 1 - DECIDED


@dataclass
class Decision:
    """What a player chose, and master's best. Both are judged before the next die, so luck is no part of a grade."""

    step: int
    seat: int
    played: Option
    best: Option
    usual_lead: float  # in this game's points, or 0 if that is not known
    topics: dict[str, float] = field(default_factory=dict)  # in which the two differ

    def __post_init__(self) -> None:
        if self.played.worth >= self.best.worth:
            self.best = self.played

    @property
    def loss(self) -> float:
        """In winning chances."""
        return max(0.0, self.best.chance - self.played.chance)

    @property
    def points(self) -> float:
        """The lead that was given up."""
        return max(0.0, self.best.lead - self.played.lead)

    @property
    def is_by_points(self) -> bool:
        return self.cost > self.loss

    @property
    def cost(self) -> float:
        """The loss, or in a decided game what the points count as."""
        if not (self.usual_lead and is_decided([self.played.chance, self.best.chance])):
            return self.loss
        return max(self.loss, min(MOST_FOR_POINTS, WORTH_OF_A_LEAD * self.points / self.usual_lead))

    @property
    def grade(self) -> str:
        return next((grade for grade in reversed(LEAST_LOSS) if self.cost >= LEAST_LOSS[grade]), GRADES[0])

    @property
    def is_poor(self) -> bool:
        return self.cost >= LEAST_LOSS["inaccuracy"]


@dataclass
class Run:
    """One seat's actions that make one decision."""

    state: State  # before them
    actions: list[int]
    is_judged: bool


def runs_of(game: Game, actions: list[int], judged: Container[int]) -> tuple[list[Run], State]:
    """Each begins where there was a choice, and is all judged or all not. With them comes the last position."""
    view, state = registry.view_of(game), game.new_state()
    runs: list[Run] = []
    run = None
    for action in actions:
        if run and not (view.goes_on(run.state, state) and run.is_judged == (state.steps in judged)):
            run = None
        if run is None and state.to_move >= 0 and len(state.legal_actions()) > 1:
            runs.append(run := Run(state.clone(), [], state.steps in judged))
        if run:
            run.actions.append(action)
        state.play(action)
    return runs, state
