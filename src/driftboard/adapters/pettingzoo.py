"""Any game as a PettingZoo AEC environment."""

import json
import secrets
from typing import Any

from driftboard.engine.errors import OptionError, require, unknown

require("pettingzoo", "pettingzoo")

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from driftboard.adapters.tensors import Encoder, returns
from driftboard.engine import registry
from driftboard.engine.game import CHANCE, OVER, Game
from driftboard.engine.rng import Rng

RENDER_MODES = ["ansi", "human", "svg"]
BOUND = 1e9  # counts such as cash have no limit in the rules


class DriftboardEnv(AECEnv):  # type: ignore[misc]
    """Agents are player_0, player_1 and so on. The environment plays the chance steps, and `position` is its state."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise OptionError(unknown("render mode", render_mode, RENDER_MODES))
        self.game = game
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{game.name.replace('-', '_')}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.encoder = Encoder(game)
        self.layout = self.encoder.layout
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {agent: spaces.Discrete(game.action_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (self.encoder.size,), np.float32),
                action_mask=spaces.Box(0, 1, (game.action_count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._dice = Rng(secrets.randbits(48))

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
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_on()

    def _play_on(self) -> None:
        state = self.position
        while state.to_move == CHANCE:
            state.play(state.sample_chance(self._dice))
        self.agent_selection = self.agents[max(0, state.to_move)]
        if state.to_move == OVER:
            self.rewards = dict(zip(self.agents, returns(state), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"score": score} for agent, score in zip(self.agents, state.scores(), strict=True)}
            self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(self.game.action_count, np.int8)
        if seat == self.position.to_move:
            mask[self.position.legal_actions()] = 1
        return {"observation": self.encoder.encode(self.position, seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        """An illegal action raises IllegalAction and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.position.apply(action)
        self._play_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "svg":
            return str(registry.view_of(self.game).picture(self.position))
        text = json.dumps(self.position.to_dict())
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def env(game: Game, render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(DriftboardEnv(game, render_mode))
