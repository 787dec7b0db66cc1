"""One learner's games against bots, and all that happens between two of its decisions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from driftboard.adapters.actions import Actions
from driftboard.adapters.rewards import Reward, win_share
from driftboard.bots.bot import Bot
from driftboard.engine.errors import Error
from driftboard.engine.game import CHANCE, OVER, State
from driftboard.engine.observers import place_from
from driftboard.engine.rng import Rng

ANY_SEAT: Final = -1
MOST_DEALS: Final = 100  # in a row in which the learner has nothing to decide
MOST_IGNORED: Final = 100  # illegal actions in a row, after which an episode is cut short
_SAVED: Final = ["dice", "state", "seat", "history", "legal", "paid", "decisions", "ignored", "terminated", "truncated"]

# What becomes of an illegal action.
IGNORE: Final = 0
RANDOM: Final = 1
RAISE: Final = 2
ILLEGAL_CHOICES: Final = {"ignore": IGNORE, "random": RANDOM, "raise": RAISE}


def play_to_a_decision(state: State, dice: Rng, skip_forced: bool) -> None:
    """Play chance, and if asked, every step with one legal action."""
    while state.to_move != OVER:
        if state.to_move == CHANCE:
            state.play(state.sample_chance(dice))
            continue
        if not skip_forced:
            return
        legal = state.legal_actions()
        if len(legal) > 1:
            return
        state.play(legal[0])


class Terms:
    """What all episodes of an environment share."""

    def __init__(
        self,
        actions: Actions,
        reward: Reward,
        opponents: list[Callable[[int], Bot]],
        seat: int,
        skip_forced: bool,
        illegal: int,
        most_decisions: int,
    ) -> None:
        self.game = actions.game
        self.actions = actions
        self.reward = reward
        self.opponents = opponents  # in seat order, from the one after the learner
        self.seat = seat
        self.skip_forced = skip_forced
        self.illegal = illegal
        self.most_decisions: i64 = most_decisions  # in an episode, or 0 for any number


class Episode:
    """The game that a learner is in. `deal` begins the next."""

    def __init__(self, terms: Terms, seed: int, keeps_history: bool = True) -> None:
        self.terms = terms
        self.keeps_history = keeps_history
        self.dice = Rng(seed)
        self.state = terms.game.new_state()
        self.seat: i64 = 0
        self.bots: list[Bot] = []  # from the seat after the learner's
        self.history: list[int] = []  # every action, chance included
        self.legal: list[int] = []  # for the learner, now
        self.paid = 0.0
        self.decisions: i64 = 0
        self.ignored: i64 = 0
        self.was_illegal = False  # the last action
        self.terminated = False
        self.truncated = False

    def seed(self, seed: int) -> None:
        self.dice = Rng(seed)

    def saved(self) -> dict[str, Any]:
        """All that a copy needs. Between turns, our bots remember nothing but their random numbers."""
        return {name: getattr(self, name) for name in _SAVED} | {"bots": [bot.rng for bot in self.bots]}

    def restore(self, saved: dict[str, Any]) -> None:
        for name in _SAVED:
            setattr(self, name, saved[name])
        self.bots = []
        for place, rng in enumerate(saved["bots"]):
            self.bots.append(self.terms.opponents[place](0))
            self.bots[place].rng = rng

    def is_done(self) -> bool:
        return self.terminated or self.truncated

    def outcome(self) -> tuple[int, float]:
        """The learner's score, and its share of the win."""
        return self.state.scores()[self.seat], win_share(self.state, self.seat)

    def deal(self) -> None:
        for _ in range(MOST_DEALS):
            self._set_up()
            self._play_on()
            if not self.is_done():
                return
        raise Error(f"the learner had nothing to decide in {MOST_DEALS} games in a row")

    def _set_up(self) -> None:
        terms, players = self.terms, self.terms.game.players
        self.seat = self.dice.below(players) if terms.seat == ANY_SEAT else terms.seat
        self.bots = [make(self.dice.bits()) for make in terms.opponents]
        self.state = terms.game.new_state()
        self.history = []
        self.paid, self.decisions, self.ignored = 0.0, 0, 0
        self.was_illegal = self.terminated = self.truncated = False

    def checked(self, number: object) -> int:
        """The game's action for a learner's number, unless that is to be refused."""
        action = self.terms.actions.to_game(number)
        if self.terms.illegal == RAISE and not self._is_legal(action):
            self.state.clone().apply(action)  # the rules say why
        return action

    def _is_legal(self, action: int) -> bool:
        for legal in self.legal:  # compiled, this is far faster than `in`
            if legal == action:
                return True
        return False

    def step(self, action: int) -> float:
        """Play one of the game's actions, and all that follows up to the learner's next decision."""
        due = self._step(action)
        self.decisions += 1
        self.truncated = self.truncated or self.decisions == self.terms.most_decisions
        return due

    def _step(self, action: int) -> float:
        self.was_illegal = not self._is_legal(action)
        if self.was_illegal and self.terms.illegal != RANDOM:
            self.ignored += 1
            self.truncated = self.ignored >= MOST_IGNORED
            return 0.0
        self.ignored = 0
        self._play(self.dice.pick(self.legal) if self.was_illegal else action)
        self._play_on()
        earned = self.terms.reward.earned(self.state, self.seat)
        due, self.paid = earned - self.paid, earned
        return due

    def _play(self, action: int) -> None:
        self.state.play(action)
        if self.keeps_history:
            self.history.append(action)

    def _play_on(self) -> None:
        state, players, most_steps = self.state, self.terms.game.players, self.terms.game.max_steps
        while state.to_move != OVER and state.steps < most_steps:
            if state.to_move == CHANCE:
                self._play(state.sample_chance(self.dice))
            elif state.to_move != self.seat:
                self._play(self.bots[place_from(self.seat, state.to_move, players) - 1].choose(state))
            else:
                self.legal = state.legal_actions()
                if len(self.legal) > 1 or not self.terms.skip_forced:
                    return
                self._play(self.legal[0])
        self.legal = []
        self.terminated = state.to_move == OVER
        self.truncated = not self.terminated
