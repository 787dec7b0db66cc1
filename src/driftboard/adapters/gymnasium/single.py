"""One game at a time."""

import secrets
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from driftboard.adapters import frames
from driftboard.adapters.episodes import Episode
from driftboard.adapters.gymnasium.setting import METADATA, AgainstBots, Setting
from driftboard.engine.game import Game, State
from driftboard.engine.records import Record


class DriftboardEnv(gymnasium.Env[Any, Any], AgainstBots):
    """Each step is a decision of the learner. The environment plays chance and the other seats."""

    metadata = METADATA

    def __init__(
        self, game: Game | str, opponents: Any = "easy", render_mode: str | None = None, **options: Any
    ) -> None:
        self._made_with = {"game": game, "render_mode": render_mode, **options}
        frames.check_render_mode(render_mode)
        self.render_mode = render_mode
        self._setting = setting = Setting(game, opponents, **options)
        self._options = setting.options
        self._episode = Episode(setting.terms, secrets.randbits(48))
        self._episodes = [self._episode]
        self.game = setting.game
        self.action_space = setting.action_space()
        self.observation_space = setting.observation_space()

    @property
    def position(self) -> State:
        return self._episode.state

    @property
    def seat(self) -> int:
        """The learner's, in this game."""
        return self._episode.seat

    def record(self) -> Record:
        """The game so far, which the browser can open."""
        return Record(self.game, [self.game.notations[action] for action in self._episode.history])

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:
            self._episode.seed(seed)
        self._episode.deal()
        return self._seen()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        if not episode.legal or episode.is_done():
            raise ResetNeeded("no game is in progress: call reset()")
        reward = episode.step(episode.checked(action))
        observation, info = self._seen()
        if episode.was_illegal:
            info["illegal_action"] = True
            self._setting.warn_of_illegal_action()
        if episode.is_done():
            info["score"], info["win"] = episode.outcome()
        return observation, reward, episode.terminated, episode.truncated, info

    def _seen(self) -> tuple[Any, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.action_masks().view(np.int8), "seat": self.seat}
        return self._options.observe(self.position, self.seat), info

    def action_masks(self) -> NDArray[np.bool_]:
        mask = bytearray(self.actions.count)
        self.actions.mark(self._episode.legal, mask, 0)
        return np.frombuffer(mask, np.bool_)

    def render(self) -> Any:
        return frames.render(self.position, self.render_mode)
