"""The options that every adapter takes."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from driftboard.adapters.actions import Actions
from driftboard.adapters.rewards import Reward
from driftboard.adapters.tensors import Encoder, Floats, PlanesEncoder
from driftboard.engine.errors import OptionError, quote, unknown
from driftboard.engine.game import Game, State

DEFAULTS = {"skip_forced": False, "reward": "win", "dense_actions": False, "scaled": False, "planes": False}


def check_names(given: Iterable[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise OptionError(unknown("option", name, known))


def check_flags(**flags: Any) -> None:
    for name, value in flags.items():
        if not isinstance(value, bool | np.bool_):
            raise OptionError(f"{name} is True or False, not {quote(value)}")


class Options:
    """How a game is put to a learner. With the defaults, it has the game's own steps and numbers."""

    def __init__(
        self,
        game: Game,
        skip_forced: bool = False,
        reward: str | Mapping[str, float] = "win",
        dense_actions: bool = False,
        scaled: bool = False,
        planes: bool = False,
    ) -> None:
        check_flags(skip_forced=skip_forced, dense_actions=dense_actions, scaled=scaled, planes=planes)
        self.game = game
        self.skip_forced = bool(skip_forced)
        self.reward = Reward(reward)
        self.actions = Actions(game, bool(dense_actions))
        self.encoder = Encoder(game, bool(scaled))
        self.board = PlanesEncoder(game, bool(scaled)) if planes else None
        self.encoders: dict[str, Encoder] = {"observation": self.encoder}
        if self.board:
            self.encoders["planes"] = self.board

    def arrays(self, state: State, seat: int) -> dict[str, Floats]:
        return {name: encoder.encode(state, seat) for name, encoder in self.encoders.items()}

    def observe(self, state: State, seat: int) -> Any:
        """The vector alone, or with planes a dict of both."""
        return self.arrays(state, seat) if self.board else self.encoder.encode(state, seat)

    def mask(self, state: State, seat: int) -> NDArray[np.int8]:
        return np.frombuffer(self.actions.mask(state, seat), np.int8)


class Described:
    """What an environment tells of its arrays."""

    _options: Options

    @property
    def layout(self) -> dict[str, slice]:
        """Where each named block lies in the observation."""
        return self._options.encoder.layout

    @property
    def actions(self) -> Actions:
        return self._options.actions

    @property
    def plane_names(self) -> list[str]:
        return self._board().names

    @property
    def cells(self) -> list[str]:
        return self._board().cells

    @property
    def adjacency(self) -> NDArray[np.int64]:
        """By cell of the planes, the cells beside it, or -1."""
        return self._board().adjacency

    def _board(self) -> PlanesEncoder:
        return self._options.board or PlanesEncoder(self._options.game)
