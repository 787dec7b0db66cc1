"""The options that every adapter takes."""

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from driftboard.adapters.actions import Actions
from driftboard.adapters.rewards import Reward
from driftboard.adapters.tensors import Encoder, Floats, PlanesEncoder
from driftboard.engine import registry
from driftboard.engine.errors import OptionError, quote, unknown
from driftboard.engine.game import Game, State

DEFAULTS = {"skip_forced": False, "reward": "win", "dense_actions": False, "scaled": False, "planes": False}


def _named(key: str) -> tuple[str, dict[str, Any]]:
    """For a game, a map or a further board: the game's name, and the options that choose it."""
    named: dict[str, tuple[str, dict[str, Any]]] = {name: (name, {}) for name in registry.game_names()}
    for name, edition in registry.editions():
        for card in (edition, *map(edition.on, edition.boards)):
            named.setdefault(card.key, (name, card.options))
    if key not in named:
        raise OptionError(unknown("game", key, named))
    return named[key]


def game_and_options(game: Game | str, given: dict[str, Any], own: Collection[str]) -> tuple[Game, dict[str, Any]]:
    """Pick out an adapter's `own` options. The others are for loading the game, if that is given by name."""
    if not isinstance(game, Game | str):
        raise OptionError(f"give a game that driftboard.load made, or its name, not {quote(game)}")
    name, usual = _named(game) if isinstance(game, str) else (game.name, {})
    known = [*own, "players", "rules_version", "set", *(option.name for option in registry.box(name).options)]
    for_game = {key: value for key, value in given.items() if key not in own}
    for key in for_game:
        if key not in known:
            raise OptionError(unknown("option", key, known))
        if isinstance(game, Game):
            raise OptionError(f"{key} is an option of the game: give it to driftboard.load")
    loaded = game if isinstance(game, Game) else registry.load(name, **usual | for_game)
    return loaded, {key: value for key, value in given.items() if key in own}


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
