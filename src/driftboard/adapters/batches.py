"""Many episodes that step together, and write what their learners see into shared arrays."""

from __future__ import annotations

from mypy_extensions import i64

from driftboard.adapters.episodes import Episode, Terms
from driftboard.engine.errors import IllegalAction
from driftboard.engine.game import State
from driftboard.engine.observers import NUMBER_BYTES, Observer, Row


class Sheet:
    """An observer's numbers, in a row for each episode."""

    def __init__(self, observer: Observer, rows: int) -> None:
        self.observer = observer
        self.width: i64 = len(observer.spans)
        self.row = Row(bytearray(rows * self.width * NUMBER_BYTES))
        self._states: list[State | None] = [None] * rows  # whose lasting block each row has

    def write(self, episode: Episode, place: i64) -> None:
        observer, row, state = self.observer, self.row, episode.state
        row.origin = place * self.width
        if self._states[place] is not state:
            self._states[place] = state
            row.erase(observer.lasting)
            observer.write_lasting(state, row)
        row.go_to(0)
        observer.write_changing(state, episode.seat, row)


class Batch:
    """`step` and `show` write into `sheets` and `masks`, which the caller has cleared but for lasting blocks."""

    def __init__(self, terms: Terms, seeds: list[int], sheets: list[Sheet]) -> None:
        self.terms = terms
        self.episodes = [Episode(terms, seed, keeps_history=False) for seed in seeds]
        self.sheets = sheets
        self.masks = bytearray(len(seeds) * terms.actions.count)
        self.seats = bytearray(len(seeds))
        # What the last step did, by the episodes' places in the batch.
        self.rewards: dict[int, float] = {}  # but for those of 0
        self.done: list[int] = []
        self.illegal: list[int] = []

    def checked(self, numbers: list[object]) -> list[int]:
        """The game's actions for the learners' numbers. That of an episode that is done does not count."""
        actions: list[int] = []
        try:
            for place, episode in enumerate(self.episodes):
                actions.append(0 if episode.is_done() else episode.checked(numbers[place]))
        except IllegalAction as error:
            raise IllegalAction(f"environment {len(actions)}: {error}") from None
        return actions

    def step(self, actions: list[int], shows_ends: bool) -> None:
        """An episode that was done begins anew. Each is shown at once, while the processor still has it at hand."""
        self.rewards, self.done, self.illegal = {}, [], []
        for place, episode in enumerate(self.episodes):
            if episode.is_done():
                episode.deal()
            else:
                self._step(episode, place, actions[place])
            if shows_ends or not episode.is_done():
                self.show(place)

    def _step(self, episode: Episode, place: int, action: int) -> None:
        reward = episode.step(action)
        if reward != 0.0:
            self.rewards[place] = reward
        if episode.is_done():
            self.done.append(place)
        if episode.was_illegal:
            self.illegal.append(place)

    def show(self, place: int) -> None:
        episode, actions = self.episodes[place], self.terms.actions
        for sheet in self.sheets:
            sheet.write(episode, place)
        actions.mark(episode.legal, self.masks, i64(place) * actions.count)
        self.seats[place] = episode.seat
