"""A batch of games for Stable-Baselines3 and sb3-contrib, which have a vector interface of their own."""

from typing import Any

from driftboard.engine.errors import require

require("stable_baselines3", "sb3")

import numpy as np
from gymnasium.vector import AutoresetMode
from stable_baselines3.common.vec_env import VecEnv

from driftboard.adapters.gymnasium.vector import DriftboardVectorEnv
from driftboard.engine.game import Game


class DriftboardVecEnv(VecEnv):  # type: ignore[misc]
    """`games` is the Gymnasium vector environment inside."""

    def __init__(self, games: DriftboardVectorEnv) -> None:
        self.games = games
        self._actions: Any = None
        super().__init__(games.num_envs, games.single_observation_space, games.single_action_space)

    def reset(self) -> Any:
        observations, _ = self.games.reset(seed=self._seeds)
        self._reset_seeds()
        return observations

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, ...]:
        observations, rewards, terminations, truncations, batched = self.games.step(self._actions)
        dones = terminations | truncations
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for place in np.flatnonzero(dones):
            last = batched["final_info"]
            infos[place] = {
                "terminal_observation": batched["final_obs"][place],
                "TimeLimit.truncated": bool(truncations[place]),
                "score": int(last["score"][place]),
                "win": float(last["win"][place]),
                "is_success": bool(last["win"][place] == 1),
            }
        return observations, rewards.astype(np.float32), dones, infos

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        """A method of the batch that answers for each game, as `action_masks` and `render` do."""
        answers = getattr(self.games, method_name)(*args, **kwargs)
        return [answers[place] for place in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.games, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        """The games share their attributes, so this sets it for all."""
        setattr(self.games, attr_name, value)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Any:
        return self.games.render()

    def close(self) -> None:
        self.games.close()


def vec_env(game: Game | str, n: int, opponents: Any = "easy", **options: Any) -> DriftboardVecEnv:
    """Like `vector_env`. The trainer keeps each observation past the next step, so they are copied."""
    games = DriftboardVectorEnv(game, n, opponents, autoreset_mode=AutoresetMode.SAME_STEP, copy=True, **options)
    return DriftboardVecEnv(games)
