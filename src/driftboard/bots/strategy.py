"""What a game tells the search: plans worth trying, and how good a position looks."""

from __future__ import annotations

import json
from importlib.resources import files
from typing import Any, Final

from mypy_extensions import mypyc_attr

from driftboard.bots import odds
from driftboard.engine.game import OVER, Game, State
from driftboard.engine.rng import Rng

HOPELESS_MERIT: Final = -1000.0  # where a search for the best merit starts


class Plan:
    """One player's actions in a row, with no chance step between them."""

    def __init__(self, actions: list[int], merit: float = 0.0) -> None:
        self.actions = actions
        self.merit = merit  # the strategy's own first impression, in points


def best_first(plans: list[Plan], most: int) -> list[Plan]:
    """The best few of the distinct plans. Equal ones keep their order."""
    kept: list[Plan] = []
    for plan in plans:
        place = len(kept)
        while place and kept[place - 1].merit < plan.merit:
            place -= 1
        if place < most and not any(other.actions == plan.actions for other in kept):
            kept.insert(place, plan)
            if len(kept) > most:
                kept.pop()
    return kept


def _shares_of_the_win(state: State) -> list[float]:
    winners = state.winners()
    return [1.0 / len(winners) if seat in winners else 0.0 for seat in range(state.game.players)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """As it stands this knows nothing, and the search tries each action with random playouts."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.weights: dict[str, float] = {}
        # Playouts for one decision. The clock cuts them short on a slow machine.
        self.medium_playouts = 40
        self.hard_playouts = 1000
        self.playouts_per_plan = 6  # a small budget compares only the most promising plans
        self.trust = 0.0  # how much of a plan's merit is added to what its playouts show
        self.greed = 0.0  # what a point of one's own is worth beside a sure win

    def tune(self, weights: dict[str, float]) -> None:
        """Take these weights in place of the present ones."""
        self.weights = weights

    def expert(self) -> Strategy:
        """What guides `hard`, if the game has something stronger and slower than this."""
        return self

    def plans(self, state: State, rng: Rng, most: int) -> list[Plan]:
        """Up to `most` plans that the search should compare, the most promising first."""
        return best_first([Plan([action], 0.001 * rng.unit()) for action in state.legal_actions()], most)

    def quick(self, state: State, rng: Rng) -> list[int]:
        """A good plan found fast. Playouts are made of these."""
        return [rng.pick(state.legal_actions())]

    def casual(self, state: State, rng: Rng) -> list[int]:
        """A sensible plan such as a beginner finds. This is the `easy` bot."""
        return self.quick(state, rng)

    def settled(self, start: State, state: State) -> bool:
        """Whether a playout from `start` has gone far enough for `outlook` to judge it."""
        return False

    def outlook(self, state: State) -> list[float]:
        """Each seat's likely final score, give or take an amount common to all."""
        return [float(score) for score in state.scores()]

    def doubt(self, state: State) -> float:
        """The lead in `outlook` that makes one seat about three times as likely to win as another."""
        return 1.0

    def chances(self, state: State) -> list[float]:
        """Each seat's chance of winning."""
        if state.to_move == OVER:
            return _shares_of_the_win(state)
        return odds.shares(self.outlook(state), self.doubt(state))

    def worth(self, state: State, seat: int) -> float:
        """What the search makes as large as it can."""
        if state.to_move == OVER and not self.greed:
            return _shares_of_the_win(state)[seat]
        # Where the margin counts, a narrow result is judged as narrow: that is far less noisy than win or loss.
        outlook = self.outlook(state)
        return odds.shares(outlook, self.doubt(state))[seat] + self.greed * outlook[seat]

    def factors(self, state: State, seat: int) -> dict[str, float]:
        """The named parts of a seat's outlook, in points."""
        return {"your score": float(state.scores()[seat])}


def _numbered(labels: list[str]) -> dict[str, str]:
    return {str(place): label for place, label in enumerate(labels)}


class TunedStrategy(Strategy):
    """A strategy whose numbers `scripts/tune.py` finds by self-play and keeps in its package's `weights.json`.

    The outlook is linear in the features, with their coefficients by name for each stage of the game.
    """

    def __init__(self, game: Game, package: str, feature_names: list[str] | dict[str, str], section: str = "") -> None:
        """`feature_names` says for each feature how `factors` calls it, or "". A list of them goes by position.

        The file's `section` is by default that of the game's edition, or else its first.
        """
        super().__init__(game)
        self.package = package
        self.labels = feature_names if isinstance(feature_names, dict) else _numbered(feature_names)
        self.feature_names = list(self.labels.values())
        stored: dict[str, Any] = json.loads(files(package).joinpath("weights.json").read_text("utf-8"))
        self.section = next(name for name in [section, game.edition, *stored] if name in stored)
        self.coefficients: list[list[float]] = []  # by stage, in the order of the labels
        for row in stored[self.section]["outlook"]:
            self.coefficients.append([row[name] for name in self.labels] if isinstance(row, dict) else row)
        self.doubts: list[float] = stored[self.section]["doubt"]
        self.weights = stored[self.section]["weights"]

    def named_features(self, state: State, seat: int) -> dict[str, float]:
        """What the outlook weighs. A feature that is left out counts as 0."""
        raise NotImplementedError

    def features(self, state: State, seat: int) -> list[float]:
        """In the order of the labels."""
        named = self.named_features(state, seat)
        return [named.get(name, 0.0) for name in self.labels]

    def stage(self, state: State) -> int:
        """How far off the end is, from 0."""
        raise NotImplementedError

    def worth_fitting(self, last: State, state: State) -> bool:
        """Whether the outlook should be fitted to this position too, given the last that it was."""
        return self.settled(last, state)

    def _row(self, state: State) -> list[float]:
        return self.coefficients[min(self.stage(state), len(self.coefficients) - 1)]

    def outlook(self, state: State) -> list[float]:
        if state.to_move == OVER:
            return super().outlook(state)
        row = self._row(state)
        totals: list[float] = []
        for seat in range(self.game.players):
            total = 0.0
            for index, feature in enumerate(self.features(state, seat)):
                total += row[index] * feature
            totals.append(total)
        return totals

    def doubt(self, state: State) -> float:
        return self.doubts[min(self.stage(state), len(self.doubts) - 1)]

    def factors(self, state: State, seat: int) -> dict[str, float]:
        parts: dict[str, float] = {}
        for name, weight, feature in zip(self.feature_names, self._row(state), self.features(state, seat), strict=True):
            if name:
                parts[name] = parts.get(name, 0.0) + weight * feature
        return parts
