"""One learner's games against bots, alone and in batches. All that happens between two of its decisions is here."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from driftboard.adapters.actions import Actions
from driftboard.adapters.rewards import Reward
from driftboard.bots.bot import Bot
from driftboard.engine.errors import Error, IllegalAction
from driftboard.engine.game import CHANCE, OVER, State
from driftboard.engine.observers import Observer, Row
from driftboard.engine.rng import Rng

ANY_SEAT: Final = -1
MOST_DEALS: Final = 100  # in a row in which the learner has nothing to decide
MOST_IGNORED: Final = 100  # illegal actions in a row, after which an episode is cut short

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
    ) -> None:
        self.game = actions.game
        self.actions = actions
        self.reward = reward
        self.opponents = opponents  # in seat order, from the one after the learner
        self.seat = seat
        self.skip_forced = skip_forced
        self.illegal = illegal


class Episode:
    """The game that a learner is in. `deal` begins the next."""

    def __init__(self, terms: Terms, seed: int) -> None:
        self.terms = terms
        self.dice = Rng(seed)
        self.state = terms.game.new_state()
        self.seat: i64 = 0
        self.bots: dict[int, Bot] = {}  # by seat
        self.history: list[int] = []  # every action, chance included
        self.legal: list[int] = []  # for the learner, now
        self.paid = 0.0
        self.ignored: i64 = 0
        self.was_illegal = False  # the last action
        self.terminated = False
        self.truncated = False

    def seed(self, seed: int) -> None:
        self.dice = Rng(seed)

    def is_done(self) -> bool:
        return self.terminated or self.truncated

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
        self.bots = {}
        for before, make in enumerate(terms.opponents):
            self.bots[(self.seat + 1 + before) % players] = make(self.dice.bits())
        self.state = terms.game.new_state()
        self.history = []
        self.paid, self.ignored = 0.0, 0
        self.was_illegal = self.terminated = self.truncated = False

    def check(self, action: int) -> None:
        """Raise what `step` would."""
        if self.terms.illegal == RAISE and not self._is_legal(action):
            self.state.clone().apply(action)  # the rules say why

    def _is_legal(self, action: int) -> bool:
        for legal in self.legal:  # compiled, this is far faster than `in`
            if legal == action:
                return True
        return False

    def step(self, action: int) -> float:
        """Play one of the game's actions, and all that follows up to the learner's next decision."""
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
        self.history.append(action)

    def _play_on(self) -> None:
        state = self.state
        while state.to_move != OVER and state.steps < state.game.max_steps:
            if state.to_move == CHANCE:
                self._play(state.sample_chance(self.dice))
            elif state.to_move != self.seat:
                self._play(self.bots[state.to_move].choose(state))
            else:
                self.legal = state.legal_actions()
                if len(self.legal) > 1 or not self.terms.skip_forced:
                    return
                self._play(self.legal[0])
        self.legal = []
        self.terminated = state.to_move == OVER
        self.truncated = not self.terminated


class Batch:
    """Episodes that step together. After each step, its lists say what became of each."""

    def __init__(self, terms: Terms, seeds: list[int]) -> None:
        self.terms = terms
        self.episodes = [Episode(terms, seed) for seed in seeds]
        self.rewards: list[float] = [0.0] * len(seeds)
        self.done: list[int] = []  # the episodes that ended in the last step, by their place in the batch
        self.illegal: list[int] = []  # and those whose action was illegal

    def step(self, numbers: list[object]) -> None:
        """An episode that was done begins anew, whatever its action. If one action is refused, none is played."""
        actions = [self._checked(place, number) for place, number in enumerate(numbers)]
        self.done, self.illegal = [], []
        for place, episode in enumerate(self.episodes):
            if episode.is_done():
                episode.deal()
                self.rewards[place] = 0.0
                continue
            self.rewards[place] = episode.step(actions[place])
            if episode.is_done():
                self.done.append(place)
            if episode.was_illegal:
                self.illegal.append(place)

    def _checked(self, place: int, number: object) -> int:
        episode = self.episodes[place]
        if episode.is_done():
            return 0
        try:
            action = self.terms.actions.to_game(number)
            episode.check(action)
        except IllegalAction as error:
            raise IllegalAction(f"environment {place}: {error}") from None
        return action

    def seats(self) -> bytearray:
        seats = bytearray(len(self.episodes))
        for place, episode in enumerate(self.episodes):
            seats[place] = episode.seat
        return seats

    def mark(self, masks: bytearray) -> None:
        """Write each episode's mask in turn, into zeros."""
        actions = self.terms.actions
        for place, episode in enumerate(self.episodes):
            actions.mark(episode.legal, masks, place * actions.count)

    def observe(self, observer: Observer, numbers: bytearray) -> None:
        """Write each episode's observation in turn, into zeros."""
        row, size = Row(numbers), len(observer.spans)
        for episode in self.episodes:
            row.go_to(0)
            observer.write(episode.state, episode.seat, row)
            row.origin += size
