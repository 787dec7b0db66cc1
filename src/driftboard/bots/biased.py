"""Any bot, held to some habits."""

from driftboard.bots.bot import Bot, PlanningBot, SearchBot
from driftboard.bots.habits import Habits
from driftboard.bots.master.bot import MasterBot
from driftboard.engine.game import State

MOST_PLANS = 64
MOST_TRIED = 12  # actions, where no plan will do


class BiasedBot(Bot):
    """Where its own choice is not allowed, it takes the best other that it sees without a search."""

    def __init__(self, bot: Bot, habits: Habits, seed: int, patience: int = 0) -> None:
        """A bot that does not search is first asked again, `patience` times, so that it plays no better than it is."""
        super().__init__(bot.game, seed)
        self.bot = bot
        self.habits = habits
        self.asks = 1 if isinstance(bot, SearchBot) else 1 + patience
        self.seat = 0
        if isinstance(bot, MasterBot):
            bot.insight.allowed = self._not_denied

    def _not_denied(self, state: State) -> list[int]:
        """In its search master plays the rivals too, who are denied nothing."""
        legal = state.legal_actions()
        return self.habits.not_denied(state, legal) if state.to_move == self.seat else legal

    def choose(self, state: State) -> int:
        legal, self.seat = state.legal_actions(), state.to_move
        allowed = self.habits.allowed(state, legal)
        if len(allowed) == 1 < len(legal):
            return allowed[0]
        for _ in range(self.asks):
            if (action := self.bot.choose(state)) in allowed:
                return action
        if not isinstance(self.bot, PlanningBot):
            return self.rng.pick(allowed)
        action, *self.bot.pending = self._other_plan(self.bot, state, allowed)
        return action

    def _other_plan(self, bot: PlanningBot, state: State, allowed: list[int]) -> list[int]:
        for plan in bot.strategy.plans(state, self.rng, MOST_PLANS):
            if plan.actions[0] in allowed:
                return plan.actions

        def worth(action: int) -> float:
            after = state.clone()
            after.play(action)
            return bot.strategy.worth(after, state.to_move)

        tried = allowed if len(allowed) <= MOST_TRIED else [self.rng.pick(allowed) for _ in range(MOST_TRIED)]
        return [max(tried, key=worth)]
