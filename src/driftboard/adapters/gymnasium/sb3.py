"""A batch of games for Stable-Baselines3 and sb3-contrib, which have a vector interface of their own."""

from typing import Any

from driftboard.engine.errors import OptionError, require

require("stable_baselines3", "sb3")

import numpy as np
from gymnasium.vector import AutoresetMode
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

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
                "TimeLimit.truncated": bool(truncations[place] and not terminations[place]),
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
        """The games share their opponents, so this sets them for all."""
        self.games.set_attr(attr_name, value)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Any:
        return self.games.render()

    def close(self) -> None:
        self.games.close()


def vec_env(game: Game | str, n_envs: int, opponents: Any = "easy", **options: Any) -> Any:
    """With the options of `gymnasium.env`, and under a `VecMonitor`."""
    if options.keys() & {"autoreset_mode", "copy"}:
        raise OptionError("Stable-Baselines3 needs copies and resets in the same step, so leave out those options")
    games = DriftboardVectorEnv(game, n_envs, opponents, autoreset_mode=AutoresetMode.SAME_STEP, copy=True, **options)
    return VecMonitor(DriftboardVecEnv(games))
