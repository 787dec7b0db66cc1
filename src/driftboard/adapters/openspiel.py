"""Any game as an OpenSpiel game. Importing this registers each under a name like driftboard_ice_miners."""

import contextlib
import functools
import itertools
import json
import math
import time
import zlib
from pathlib import Path
from typing import Any

from driftboard.engine.errors import OptionError, require, unknown

require("pyspiel", "openspiel")

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from driftboard.adapters.options import DEFAULTS, Options, check_flags, game_and_options
from driftboard.adapters.rewards import KINDS
from driftboard.adapters.tensors import BOUND
from driftboard.engine import registry
from driftboard.engine.changes import SET
from driftboard.engine.content import resolve
from driftboard.engine.game import CHANCE, OVER, Game, State
from driftboard.engine.setting import read_typed

PACKED = "packed_"  # begins content that travels inside a parameter, which may hold no commas or brackets
EXACT = "_exact"  # a parameter of games with presets: if true, no other parameter gives way to the preset


def _short_name(name: str) -> str:
    return "driftboard_" + name.replace("-", "_")


def _adapter_options(name: str) -> dict[str, Any]:
    """A game's own option comes before ours of the same name."""
    return {key: value for key, value in DEFAULTS.items() if not registry.box(name).has_option(key)}


def _defaults(name: str) -> dict[str, Any]:
    """OpenSpiel's parameters have no None, so 0 stands for it, as it does for the fewest players."""
    box = registry.box(name)
    versions = {"rules_version": 0} if box.newest_version() > 1 else {}
    exact = {EXACT: False} if box.presets else {}
    options = {option.name: 0 if option.default is None else option.default for option in box.options}
    return {"players": 0, SET: ""} | versions | options | exact


def _newer(name: str) -> set[str]:
    """The parameters that release 0.1 lacked. A game prints them only where they are not at their default."""
    box = registry.box(name)
    return {option.name for option in box.options if option.omitted} | (set() if box.has_option(SET) else {SET})


def _may_be_none(name: str, key: str) -> bool:
    return key in ("players", "rules_version") or registry.box(name).option(key).default is None


def _utility_sum(name: str, reward: str, players: int) -> float | None:
    """What all returns add up to, if that is fixed. Nobody wins Age of Steam when all go bankrupt."""
    if reward == "win" and registry.box(name).always_won:
        return 1.0
    if reward == "rank" and players > 1:
        return players / 2
    return 0.0 if reward == "lead" and players == 2 else None


def _game_type(name: str, utility_sum: float | None, *more_counts: int) -> Any:
    kinds = pyspiel.GameType.Utility
    counts = [*more_counts, *(count for edition in registry.box(name).editions for count in edition.players)]
    return pyspiel.GameType(
        short_name=_short_name(name),
        long_name=f"Driftboard {registry.box(name).editions[0].title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.PERFECT_INFORMATION,
        utility=kinds.GENERAL_SUM if utility_sum is None else kinds.CONSTANT_SUM if utility_sum else kinds.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=max(counts),
        min_num_players=min(counts),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(name) | _adapter_options(name),
    )


def _chosen(params: dict[str, Any], defaults: dict[str, Any], newer: set[str]) -> dict[str, Any]:
    """The parameters that the user gave, without those that OpenSpiel filled in.

    It lists the given ones first, and then the rest in sorted order, which begins with EXACT.
    """
    written = set(params if params.get(EXACT) else itertools.takewhile(lambda key: key != EXACT, params))
    if not params.get(EXACT) and written >= defaults.keys() - {EXACT, *newer}:
        written = set()  # as release 0.1 printed a game: with the defaults, even where its preset had other values
    return {key: value for key, value in params.items() if key in written or value != defaults.get(key)}


def _load(name: str, params: dict[str, Any]) -> Game:
    defaults = _defaults(name)
    options = _chosen(params, defaults, _newer(name))
    options.pop(EXACT, None)
    options |= {key: None for key, value in options.items() if value == 0 and _may_be_none(name, key)}
    for key, value in options.items():
        if isinstance(value, str) and value.startswith(PACKED):
            options[key] = json.loads(zlib.decompress(bytes.fromhex(value.removeprefix(PACKED))))
    players = options.pop("players", None)
    if SET in _newer(name) and isinstance(options.get(SET), str):  # as written by hand: "box.a:1;box.b:2"
        pairs = [change.partition(":") for change in options.pop(SET).split(";") if change.strip()]
        options = read_typed(name, options, [(path.strip(), text) for path, _, text in pairs], Path())
    return registry.load(name, players, **options)


def _as_played(game: Game, params: dict[str, Any]) -> dict[str, Any]:
    """The parameters that a game prints and is serialized with, which have the values that its preset led to."""
    unsaid = {EXACT} | (_newer(game.name) - game.options.keys())
    params = {key: value for key, value in params.items() if key not in unsaid}
    if preset := registry.box(game.name).presets.get(game.options.get("preset", "")):
        return params | {key: _parameter(game, game.options[key]) for key in preset} | {EXACT: True}
    return params


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    driftboard_name = ""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params, usual = dict(params or {}), _adapter_options(self.driftboard_name)
        self.chosen = {key: value for key in usual if (value := params.pop(key, usual[key])) != usual[key]}
        self.rules = game = _load(self.driftboard_name, params)
        self.options = Options(game, **self.chosen)
        reward = self.chosen.get("reward", "win")
        is_share, total = reward in ("win", "rank"), _utility_sum(game.name, reward, game.players)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.options.actions.count,
            max_chance_outcomes=game.action_count,
            num_players=game.players,
            min_utility=0.0 if is_share else -BOUND,
            max_utility=1.0 if is_share else BOUND,
            utility_sum=total,
            max_game_length=game.max_steps,
        )
        super().__init__(_game_type(game.name, total, game.players), info, _as_played(game, params) | self.chosen)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.rules.max_steps

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        return Observer(self.rules, bool(iig_obs_type and iig_obs_type.perfect_recall), self.options)

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(wrap, **self.chosen), (self.rules,)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.position: State = game.rules.new_state()
        self._play_forced(game.options)

    def _play_forced(self, options: Options) -> None:
        state = self.position
        while options.skip_forced and state.to_move >= 0 and len(legal := state.legal_actions()) == 1:
            state.play(legal[0])

    def current_player(self) -> Any:
        special = {CHANCE: pyspiel.PlayerId.CHANCE, OVER: pyspiel.PlayerId.TERMINAL}
        return special.get(self.position.to_move, self.position.to_move)

    def _legal_actions(self, player: int) -> list[int]:
        actions, legal = self.get_game().options.actions, self.position.legal_actions()
        return [actions.from_game(action) for action in legal] if actions.dense and player >= 0 else legal

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """These keep the game's own numbers, dense or not."""
        return self.position.chance_outcomes()

    def _apply_action(self, action: int) -> None:
        options = self.get_game().options
        is_dense = options.actions.dense and self.position.to_move != CHANCE
        self.position.apply(options.actions.to_game(action) if is_dense else action)
        self._play_forced(options)

    def _action_to_string(self, player: int, action: int) -> str:
        numbered = self.position.game if player == pyspiel.PlayerId.CHANCE else self.get_game().options.actions
        return numbered.notations[action] or f"unused {action}"

    def is_terminal(self) -> bool:
        return self.position.to_move == OVER

    def returns(self) -> list[float]:
        state, reward = self.position, self.get_game().options.reward
        return [reward.earned(state, seat) if state.to_move == OVER else 0.0 for seat in range(state.game.players)]

    def __str__(self) -> str:
        return json.dumps(self.position.to_dict())


class Observer:
    """With perfect recall, it gives just the history, as a string."""

    def __init__(self, game: Game, recall: bool, options: Options | None = None) -> None:
        self._encoders = {} if recall else (options or Options(game)).encoders
        self.encoder = self._encoders.get("observation")
        self.tensor = np.zeros(sum(encoder.size for encoder in self._encoders.values()), np.float32)
        self.dict, start = {}, 0
        for name, encoder in self._encoders.items():
            self.dict[name] = self.tensor[start : start + encoder.size].reshape(encoder.shape)
            start += encoder.size

    def set_from(self, state: SpielState, player: int) -> None:
        for name, encoder in self._encoders.items():
            self.dict[name][:] = encoder.encode(state.position, player)

    def string_from(self, state: SpielState, player: int) -> str:
        return str(state) if self.encoder else str(state.history_str())


def _parameter(game: Game, value: Any) -> Any:
    if not isinstance(value, dict | list):
        return 0 if value is None else value
    kind = registry.content_format(game.name)
    for name in kind.shipped() if kind else []:
        if kind and resolve(kind, name, None) == value:
            return name
    return PACKED + zlib.compress(json.dumps(value).encode()).hex()


def wrap(game: Game | str, **chosen: Any) -> Any:
    """The `pyspiel.Game` for a Driftboard game, with any of the adapters' options.

    Its parameters carry all options, so it survives serialization.
    """
    game, chosen = game_and_options(game, chosen, _adapter_options(game.name) if isinstance(game, Game) else DEFAULTS)
    if chosen.get("reward", "win") not in KINDS:  # a parameter cannot hold weights
        raise OptionError(unknown("reward", chosen["reward"], KINDS))
    check_flags(**{key: value for key, value in chosen.items() if key != "reward"})
    options = {key: _parameter(game, value) for key, value in game.options.items()}
    if "rules_version" in _defaults(game.name):
        options["rules_version"] = game.rules_version
    return pyspiel.load_game(_short_name(game.name), _as_played(game, {"players": game.players, **options}) | chosen)


class _TimedSearch(mcts.MCTSBot):  # type: ignore[misc]
    """OpenSpiel's Python MCTS, stopped by the clock. Its C++ one lets go of the GIL, so it cannot play Python games."""

    deadline = math.inf
    root: Any = None

    def _apply_tree_policy(self, root: Any, state: Any) -> Any:
        self.root = root
        if root.children and time.perf_counter() > self.deadline:
            raise TimeoutError
        return super()._apply_tree_policy(root, state)


class MctsBot:
    """OpenSpiel's own MCTS with random rollouts, as a Driftboard bot."""

    def __init__(self, game: Game, seed: int, seconds: float, iterations: int) -> None:
        self.game = wrap(game)
        self.seconds = seconds or math.inf
        dice = np.random.RandomState(seed % 2**32)
        rollouts = mcts.RandomRolloutEvaluator(1, dice)
        self.search = _TimedSearch(self.game, 1.4, max(2, iterations or 10**9), rollouts, random_state=dice)

    def choose(self, state: State) -> int:
        if len(actions := state.legal_actions()) == 1:
            return actions[0]
        wrapped = self.game.new_initial_state()
        wrapped.position = state
        self.search.deadline = time.perf_counter() + self.seconds
        with contextlib.suppress(TimeoutError):
            self.search.mcts_search(wrapped)
        return int(self.search.root.best_child().action)


for _name in registry.game_names():
    _type = _game_type(_name, _utility_sum(_name, "win", 0))
    pyspiel.register_game(_type, type("SpielGame", (SpielGame,), {"driftboard_name": _name}))
