"""Any game as a PettingZoo AEC environment."""

import secrets
from collections.abc import Iterator
from typing import Any

from driftboard.engine.errors import require

require("pettingzoo", "pettingzoo")

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from driftboard.adapters import frames
from driftboard.adapters.episodes import play_to_a_decision
from driftboard.adapters.options import DEFAULTS, Described, Options, game_and_options
from driftboard.adapters.tensors import BOUND as BOUND
from driftboard.adapters.tensors import Floats
from driftboard.engine.game import OVER, Game
from driftboard.engine.rng import Rng

RENDER_MODES = frames.RENDER_MODES


class DriftboardEnv(AECEnv, Described):  # type: ignore[misc]
    """Agents are player_0, player_1 and so on. The environment plays the chance steps, and `position` is its state."""

    layout: dict[str, slice] = {}  # a plain attribute here, which a subclass may set

    def __init__(self, game: Game | str, render_mode: str | None = None, **chosen: Any) -> None:
        super().__init__()
        frames.check_render_mode(render_mode)
        game, chosen = game_and_options(game, chosen, DEFAULTS)
        self.game = game
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{game.name.replace('-', '_')}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": frames.FRAMES_A_SECOND,
            "is_parallelizable": False,
        }
        self._options = options = Options(game, **chosen)
        self.encoder = options.encoder
        self.layout = self.encoder.layout
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {agent: spaces.Discrete(options.actions.count) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self.state_space = spaces.Box(
            np.append(self.encoder.low, np.zeros(game.players, np.float32)),
            np.append(self.encoder.high, np.ones(game.players, np.float32)),
        )
        self._dice = Rng(secrets.randbits(48))

    def _observation_space(self) -> Any:
        boxes = {name: spaces.Box(encoder.low, encoder.high) for name, encoder in self._options.encoders.items()}
        parts: dict[str, Any] = {**boxes, "action_mask": spaces.Box(0, 1, (self.actions.count,), np.int8)}
        return spaces.Dict(**parts)

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice = Rng(int(seed))
        self.position = self.game.new_state()
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._paid = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_on()

    def _play_on(self) -> None:
        state = self.position
        play_to_a_decision(state, self._dice, self._options.skip_forced)
        if state.to_move != OVER:
            self.agent_selection = self.agents[state.to_move]
            return
        self.agent_selection = self.agents[0]
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: {"score": score} for agent, score in zip(self.agents, state.scores(), strict=True)}
        self._pay()

    def _pay(self) -> None:
        earned = {agent: self._options.reward.earned(self.position, seat) for seat, agent in enumerate(self.agents)}
        self.rewards = {agent: earned[agent] - self._paid[agent] for agent in self.agents}
        self._paid = earned
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, options = self.possible_agents.index(agent), self._options
        seen = {
            "observation": self.encoder.encode(self.position, seat),
            "action_mask": options.mask(self.position, seat),
        }
        if options.board:
            seen["planes"] = options.board.encode(self.position, seat)
        return seen

    def state(self) -> Floats:
        """For a critic that serves all agents: what seat 0 observes, and then which seat is to move."""
        to_move = np.arange(self.game.players) == self.position.to_move
        return np.append(self.encoder.encode(self.position, 0), to_move.astype(np.float32))

    def step(self, action: Any) -> None:
        """An illegal action raises IllegalAction and changes nothing."""
        agent, options = self.agent_selection, self._options
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        self.position.apply(options.actions.to_game(action) if options.actions.dense else action)
        self._cumulative_rewards[agent] = 0.0
        self._play_on()
        if options.reward.is_running and self.position.to_move != OVER:
            self._pay()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        return frames.render(self.position, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """The same checks, without the slow look-ups that would cost more than the game itself."""

    _has_updated: bool

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def step(self, action: Any) -> None:
        if not (self._has_reset and self.env.agents):
            super().step(action)
            return
        self._has_updated = True
        self.env.step(action)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        return _Turns(self, max_iter) if self._has_reset else super().agent_iter(max_iter)

    def __str__(self) -> str:
        return str(self.env)


class _Turns:
    def __init__(self, wrapper: _InOrder, most: int) -> None:
        self.wrapper = wrapper
        self.most = most

    def __iter__(self) -> Iterator[str]:
        wrapper, inner, left = self.wrapper, self.wrapper.env, self.most
        while inner.agents and left > 0:
            left -= 1
            assert wrapper._has_updated, "need to call step() or reset() in a loop over `agent_iter`"
            wrapper._has_updated = False
            yield inner.agent_selection


def env(game: Game | str, render_mode: str | None = None, **options: Any) -> Any:
    """The options are those of `Options`, and for a game that is given by name, its own."""
    return _InOrder(DriftboardEnv(game, render_mode, **options))
