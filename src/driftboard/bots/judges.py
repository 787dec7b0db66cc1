"""What a choice is worth to its player: by master's network, or by playouts in a game that has none."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from driftboard.bots import clock, search
from driftboard.bots.levels import master_of
from driftboard.bots.master import futures, weighing
from driftboard.bots.master.beam import best_turns
from driftboard.bots.master.bot import MasterStrategy
from driftboard.bots.master.features import LEAD, QUARTERS
from driftboard.bots.strategy import Strategy
from driftboard.engine import registry
from driftboard.engine.game import OVER, Game, State
from driftboard.engine.rng import Rng

MOST_PLANS = 6  # that playouts alone compare
MOST_UNTRIED = 12  # legal moves that are looked at when master has too few candidates
LONGEST_DECISION = 200  # actions, since some games let a turn go on for ever
SEARCHING = 0.6  # of a hint's time, where the chances must be measured afterwards
FUTURES_OF_A_REVIEW = 3  # times those of master's own search


@dataclass(frozen=True)
class Option:
    """A way to decide, and how it stands for its player before any die is rolled."""

    actions: list[int]
    chance: float
    lead: float  # over the rivals' mean at the end, in points
    worth: float  # what the bot makes as large as it can


def after(state: State, actions: list[int]) -> State:
    state = state.clone()
    for action in actions:
        state.play(action)
    return state


def moved(option: Option, old: Option, new: Option) -> Option:
    """The option that is to `new` as this one is to `old`."""
    chance = max(0.0, min(1.0, option.chance + new.chance - old.chance))
    return Option(option.actions, chance, option.lead + new.lead - old.lead, option.worth + new.worth - old.worth)


class Judge:
    """This one knows only what its strategy's playouts show. It is for one thread."""

    has_network = False
    usual_lead = 0.0  # in points, if it knows

    def __init__(self, strategy: Strategy, most_futures: int, haste: float) -> None:
        """`haste`, unless it is 0, limits the seconds for each plan in a playout."""
        self.strategy = strategy
        self.most_futures = most_futures
        self.haste = haste
        self.view = registry.view_of(strategy.game)

    def _trust(self, playouts: int) -> float:
        """How many playouts its first impression counts as, beside so many."""
        return 0.0

    def _mean(self, prior: Option, ends: list[Option]) -> Option:
        if not ends:
            return prior
        trust = self._trust(len(ends))
        total = trust + len(ends)
        return Option(
            prior.actions,
            (trust * prior.chance + sum(end.chance for end in ends)) / total,
            (trust * prior.lead + sum(end.lead for end in ends)) / total,
            (trust * prior.worth + sum(end.worth for end in ends)) / total,
        )

    def _standing(self, state: State, seat: int, actions: list[int]) -> Option:
        outlook = self.strategy.outlook(state)
        lead = outlook[seat] - (sum(outlook) - outlook[seat]) / max(1, len(outlook) - 1)
        return Option(actions, self.strategy.chances(state)[seat], lead, self.strategy.worth(state, seat))

    def _playout(self, state: State, actions: list[int], seed: int, future: int) -> State:
        return search.playout(self.strategy, state, actions, seed + future, self.haste)

    def _futures(self, state: State, plans: list[list[int]], seconds: float, seed: int) -> Iterator[list[State]]:
        """Where each plan leads, in one future after another.

        The first may take more than `seconds`: a few positions that are played on beat many that are not.
        """
        enough = clock.within(seconds)
        for future in range(self.most_futures):
            ends: list[State] = []
            with clock.Until(enough.moment if future else 0.0):
                with clock.Expendable():
                    ends = [self._playout(state, actions, seed, future) for actions in plans]
                if not ends or clock.is_up():
                    return
            yield ends

    def glance(self, state: State, actions: list[int]) -> Option:
        return self._standing(after(state, actions), state.to_move, actions)

    def measured(self, state: State, options: list[Option], seconds: float, seed: int) -> list[Option] | None:
        """Corrected by playouts on shared futures, so that luck cancels. None if the clock allowed none."""
        seat, plans = state.to_move, [option.actions for option in options]
        rows = [[self._standing(end, seat, []) for end in ends] for ends in self._futures(state, plans, seconds, seed)]
        if not rows:
            return None
        return [self._mean(option, [row[place] for row in rows]) for place, option in enumerate(options)]

    def chances(self, state: State, seconds: float) -> list[float]:
        """Each seat's. A position that there is no time to play on is judged as it stands."""
        ends = [end for (end,) in self._futures(state, [[]], seconds, 0)] or [state]
        return [sum(shares) / len(ends) for shares in zip(*map(self.strategy.chances, ends), strict=True)]

    def ranked(self, state: State, rng: Rng, playouts: int) -> list[Option]:
        """What the bot would play, and then the rest in its order."""
        with clock.within_share(SEARCHING):
            best = search.search(self.strategy, state, rng, playouts, 0.0).actions
        others = [plan.actions for plan in self.strategy.plans(state, rng, MOST_PLANS) if plan.actions != best]
        options = [self.glance(state, actions) for actions in [best, *others]]
        self.most_futures = min(self.most_futures, max(1, playouts // len(options)))
        first, *rest = self.measured(state, options, 0.0, rng.bits()) or options
        return [first, *sorted(rest, key=lambda option: -option.worth)]

    def untried(self, state: State, tried: list[Option]) -> list[Option]:
        """Choices that part from the best at some move, for a hint that has too few to show."""
        return []

    def compared(self, state: State, played: list[int], seconds: float) -> tuple[Option, Option] | None:
        """A first opinion of what was played, and of the best other choice. None if there was no time."""
        with clock.within(seconds):
            plans = [plan.actions for plan in self.strategy.plans(state, Rng(0), MOST_PLANS)]
        plans = [played, *(plan for plan in plans if plan != played[: len(plan)])]
        options = self.measured(state, [self.glance(state, plan) for plan in plans], seconds, 0)
        return None if options is None else (options[0], max(options, key=lambda option: option.worth))

    def widened(self, state: State, seconds: float) -> Option | None:
        """The best choice of a wider search than that of `compared`, if it has one."""
        return None

    def topics(self, state: State, ours: list[int], theirs: list[int]) -> dict[str, float]:
        """How much of the difference between two choices lies in each topic of the network's features."""
        return {}


class NetworkJudge(Judge):
    has_network = True

    def __init__(self, strategy: MasterStrategy, most_futures: int) -> None:
        self.insight = insight = strategy.insight
        super().__init__(strategy, min(most_futures, FUTURES_OF_A_REVIEW * insight.futures), 0.0)
        self.usual_lead = insight.features.all[LEAD].high / QUARTERS

    def _trust(self, playouts: int) -> float:
        return self.insight.trust_beside(playouts)

    def _standing(self, state: State, seat: int, actions: list[int]) -> Option:
        verdict = self.insight.verdict(state, seat)
        return Option(actions, self.insight.chances(state)[seat], verdict.lead, self.insight.worth(verdict))

    def _playout(self, state: State, actions: list[int], seed: int, future: int) -> State:
        return futures.playout(self.insight, state, after(state, actions), seed, future)

    def _is_open(self, start: State, state: State) -> bool:
        return state.to_move == start.to_move and (self.insight.goes_on(state) or self.view.goes_on(start, state))

    def glance(self, state: State, actions: list[int]) -> Option:
        """Master finishes a decision that is left open, since the network cannot judge all that lies within one."""
        end = after(state, actions)
        while self._is_open(state, end) and len(actions) < LONGEST_DECISION:
            onward = self.strategy.quick(end, Rng(0))
            actions, end = actions + onward, after(end, onward)
        return self._standing(end, state.to_move, actions)

    def measured(self, state: State, options: list[Option], seconds: float, seed: int) -> list[Option] | None:
        """Playouts tell how the options differ. The first keeps the network's chance, since that is calibrated."""
        means = super().measured(state, options, seconds, seed)
        return None if means is None else [moved(mean, means[0], options[0]) for mean in means]

    def chances(self, state: State, seconds: float) -> list[float]:
        return self.insight.chances(state)

    def ranked(self, state: State, rng: Rng, playouts: int) -> list[Option]:
        insight, seat = self.insight, state.to_move
        with clock.within_share(0.5):
            turns = best_turns(insight, state, rng, insight.wide)
            priors = {id(line): self.glance(state, line.actions) for line in turns[: self.insight.turns_weighed]}
        with clock.within_share(0.8):  # reading the chances where the playouts ended takes the rest
            best, *rest = weighing.weigh(insight, state, turns, rng, playouts)
        first, bests = priors[id(best.line)], [self._standing(end, seat, []) for end in best.ends]
        options = [first]
        for choice in rest:
            ends = [self._standing(end, seat, []) for end in choice.ends if not clock.is_up()]
            mean = self._mean(priors[id(choice.line)], ends)
            options.append(moved(mean, self._mean(first, bests[: len(ends)]), first))
        return options

    def untried(self, state: State, tried: list[Option]) -> list[Option]:
        best, end = tried[0].actions, state.clone()
        others: list[list[int]] = []
        for place, action in enumerate(best):
            ways = [[*best[:place], other] for other in end.legal_actions()]
            others += [way for way in ways if not any(option.actions[: place + 1] == way for option in tried)]
            end.play(action)
        options = [self.glance(state, actions) for actions in others[:MOST_UNTRIED] if not clock.is_up()]
        return sorted(options, key=lambda option: -option.worth)

    def compared(self, state: State, played: list[int], seconds: float) -> tuple[Option, Option] | None:
        with clock.within(seconds):
            own = self.glance(state, played)
            return replace(own, actions=played), self.glance(state, self.strategy.quick(state, Rng(0)))

    def widened(self, state: State, seconds: float) -> Option | None:
        with clock.within(seconds):
            return self.glance(state, self.strategy.plans(state, Rng(0), 1)[0].actions)

    def topics(self, state: State, ours: list[int], theirs: list[int]) -> dict[str, float]:
        insight, seat = self.insight, state.to_move
        ends = [after(state, ours), after(state, theirs)]
        if any(end.to_move == OVER for end in ends):
            return {}
        own, other = (insight.see(end, seat) for end in ends)
        features = insight.features.all

        def worth(topic: str | None) -> float:
            """With the other choice's features of this topic."""
            seen = [(other if feature.topic == topic else own)[place] for place, feature in enumerate(features)]
            return insight.worth(insight.readers[seat].verdict(seen))

        whole = worth(None)
        return {topic: whole - worth(topic) for topic in {feature.topic for feature in features} - {""}}


def judge_of(game: Game, most_futures: int, haste: float = 0.0) -> Judge:
    strategy = master_of(game)
    if isinstance(strategy, MasterStrategy):
        return NetworkJudge(strategy, most_futures)
    return Judge(strategy, most_futures, haste)
