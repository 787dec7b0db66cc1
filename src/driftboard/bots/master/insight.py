"""What a game tells the learner: how a seat sees a position, and which steps are worth trying."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from mypy_extensions import mypyc_attr

from driftboard.bots.master.features import Features
from driftboard.bots.master.scripts import Commitment, Script
from driftboard.bots.master.value import Reader, ValueNetwork, Verdict, chances
from driftboard.bots.strategy import Strategy
from driftboard.engine.game import OVER, State
from driftboard.engine.rng import Rng


class Breadth:
    """How many first steps of a turn are played out, and how many ways to go on are kept at each later step."""

    def __init__(self, openings: int, ways: int) -> None:
        self.openings = openings
        self.ways = ways


@mypyc_attr(allow_interpreted_subclasses=True)
class Insight:
    """One bot's view of a game. It may remember what it has worked out, so bots do not share one."""

    def __init__(self, rough: Strategy, features: Features) -> None:
        """`rough` is the game's own strategy, which plays by rule of thumb."""
        self.game = rough.game
        self.rough = rough
        self.features = features
        self.shipped: Path | None = None  # the file of the game's own network
        self.scripts: dict[str, Script] = {}
        self.commitments: dict[str, Commitment] = {}
        self.commitment: Commitment | None = None  # this bot's own, which `see` shows to its seat
        self.committed_seat = 0
        self.readers: list[Reader] = []  # by seat
        self.allowed: Callable[[State], list[int]] | None = None  # for a bot that is denied some legal actions
        # Worth is counted in wins.
        self.greed = 0.0  # what a point of lead is worth
        self.slack = 0.3  # a step that looks so much worse than the best is not followed up
        self.doubt = 0.02  # the network's usual error between two choices
        self.narrow = Breadth(2, 1)  # in training and playouts
        self.wide = Breadth(6, 3)
        self.playouts = 200  # for one decision
        self.turns_weighed = 6
        self.futures = 100  # for one turn
        self.trust = 8.0  # how many playouts the network's first verdict counts as
        self.lasting_trust = 0.0  # and at least so many for each playout, since more rough ones are no less rough
        self.rough_rivals = 0.0  # the share of futures in which rivals play by rule of thumb, which is faster
        self.rough_self = False  # whether the seat itself does so too in those, which is faster still
        self.rivals_waver = False  # whether they vary their play in the others, where dice bring no variety
        self.units = (64, 16)  # in the two layers of a new network
        self.curiosity = 0.2  # the share of training's tables at which one seat follows a script
        self.committed = 0.25  # the share of seats that have a commitment, if the game has any
        self.rough_tables = 0.12  # the share at which one network sits alone among rules of thumb
        self.generation = 200  # games between two fittings, unless the user says otherwise
        self.fewest_steps = 0  # in one fitting. Where games have few positions, it goes over them again to get there

    def see(self, state: State, seat: int) -> list[int]:
        """The value of each feature, in a game that is not over."""
        raise NotImplementedError

    def steps(self, state: State, rng: Rng, breadth: Breadth) -> list[list[int]]:
        """What the mover might do next. Each step is one action, or several that belong together."""
        return [[action] for action in state.legal_actions()]

    def goes_on(self, state: State) -> bool:
        """Whether a player who has just taken a step, and is to move again, is still in the same turn."""
        return True

    def can_judge(self, state: State) -> bool:
        """Whether the network is asked about this position in the middle of a turn. If not, all ways on are tried."""
        return True

    def settled(self, start: State, state: State) -> bool:
        """Whether a playout from `start` has gone far enough for the network to judge it."""
        raise NotImplementedError

    def drags(self, state: State) -> bool:
        """Whether so little has happened for so long that training may stop here."""
        return False

    def final_scores(self, state: State) -> list[int]:
        """What leads are measured in."""
        return state.scores()

    def use(self, network: ValueNetwork) -> None:
        self.readers = [Reader(network) for _ in range(self.game.players)]

    def verdict(self, state: State, seat: int) -> Verdict:
        if state.to_move != OVER:
            return self.readers[seat].verdict(self.see(state, seat))
        scores, winners = self.final_scores(state), state.winners()
        rivals = (sum(scores) - scores[seat]) / max(1, len(scores) - 1)
        return Verdict(scores[seat] - rivals, 1.0 / len(winners) if seat in winners else 0.0)

    def worth(self, verdict: Verdict) -> float:
        """What a seat makes as large as it can. The lead is learned far sooner than the chance."""
        return verdict.chance + self.greed * verdict.lead

    def trust_beside(self, futures: int) -> float:
        """How many playouts the first verdict on a turn counts as, once that has been played on so often."""
        return max(self.trust, self.lasting_trust * futures)

    def chances(self, state: State) -> list[float]:
        verdicts = [self.verdict(state, seat) for seat in range(self.game.players)]
        if state.to_move == OVER:
            return [verdict.chance for verdict in verdicts]
        return chances(self.readers[0].network, verdicts)
