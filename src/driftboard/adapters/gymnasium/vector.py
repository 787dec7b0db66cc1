"""Many games that step together, in one process."""

import secrets
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from driftboard.adapters import frames
from driftboard.adapters.episodes import Batch, Episode
from driftboard.adapters.gymnasium.setting import METADATA, Setting, outcome
from driftboard.adapters.options import Described, check_flags
from driftboard.engine.errors import IllegalAction, OptionError, quote, unknown
from driftboard.engine.game import Game, State

Flags = NDArray[np.bool_]
Infos = dict[str, Any]


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        raise OptionError(unknown("autoreset mode", mode, [known.value for known in AutoresetMode])) from None


class DriftboardVectorEnv(VectorEnv[Any, Any, Any], Described, EzPickle):
    """Gives what a `SyncVectorEnv` of single environments would. Each step overwrites the last one's observations
    and masks, unless `copy` is true.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: Game | str,
        num_envs: int,
        opponents: Any = "easy",
        render_mode: str | None = None,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = False,
        **options: Any,
    ) -> None:
        own = {"autoreset_mode": autoreset_mode, "copy": copy}
        EzPickle.__init__(self, game, num_envs, opponents, render_mode, **own, **options)
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise OptionError(f"the number of environments is a whole number from 1, not {quote(num_envs)}")
        frames.check_render_mode(render_mode)
        check_flags(copy=copy)
        self.num_envs = num_envs = int(num_envs)
        self.render_mode = render_mode
        self.autoreset_mode = _autoreset_mode(autoreset_mode)
        self.metadata = METADATA | {"autoreset_mode": self.autoreset_mode}
        self.copy = copy
        self._setting = setting = Setting(game, opponents, **options)
        self._options = setting.options
        self.game = setting.game
        self.single_action_space = setting.action_space()
        self.single_observation_space = setting.observation_space()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._batch = Batch(setting.terms, [secrets.randbits(48) for _ in range(num_envs)])
        self._episodes = self._batch.episodes
        self._unplayable = set(range(num_envs))  # until they are reset
        encoders = self._options.encoders.items()
        self._arrays = {name: np.zeros((num_envs, *encoder.shape), np.float32) for name, encoder in encoders}
        self._mask_bytes = bytearray(num_envs * self.actions.count)
        self._masks = np.frombuffer(self._mask_bytes, np.int8).reshape(num_envs, self.actions.count)

    @property
    def positions(self) -> list[State]:
        return [episode.state for episode in self._episodes]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, Infos]:
        """One seed s stands for s, s + 1 and so on. `options["reset_mask"]` says which games to begin anew."""
        seeds, chosen = self._seeds(seed), self._chosen((options or {}).get("reset_mask"))
        if seeds[0] is not None:
            super().reset(seed=seeds[0])
        for place in np.flatnonzero(chosen).tolist():
            if (own := seeds[place]) is not None:
                self._episodes[place].seed(own)
            self._episodes[place].deal()
            self._unplayable.discard(place)
        return self._seen({})

    def _seeds(self, seed: Any) -> list[int | None]:
        if seed is None or isinstance(seed, int | np.integer):
            return [None if seed is None else int(seed) + place for place in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise OptionError(f"there are {self.num_envs} environments, but {len(seed)} seeds")
        return [None if own is None else int(own) for own in seed]

    def _chosen(self, reset_mask: Any) -> Flags:
        chosen = np.ones(self.num_envs, np.bool_) if reset_mask is None else np.asarray(reset_mask)
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise OptionError(f"reset_mask is an array of {self.num_envs} booleans, not {quote(reset_mask)}")
        return chosen

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], Flags, Flags, Infos]:
        if self._unplayable:
            raise ResetNeeded(f"no game is in progress in environment {min(self._unplayable)}: call reset()")
        numbers, batch = np.asarray(actions), self._batch
        if numbers.shape != (self.num_envs,):
            raise IllegalAction(f"give one action for each of {self.num_envs} environments, not {quote(actions)}")
        batch.step(numbers.tolist())
        terminations, truncations = np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        infos: Infos = {}
        for place in batch.illegal:
            self._setting.warn_of_illegal_action()
            if self.autoreset_mode != AutoresetMode.SAME_STEP or place not in batch.done:
                self._add_info(infos, {"illegal_action": True}, place)
        for place in batch.done:
            episode = self._episodes[place]
            terminations[place], truncations[place] = episode.terminated, episode.truncated
            self._end(episode, place, infos)
        observations, infos = self._seen(infos)
        return observations, np.array(batch.rewards), terminations, truncations, infos

    def _end(self, episode: Episode, place: int, infos: Infos) -> None:
        if self.autoreset_mode != AutoresetMode.SAME_STEP:
            self._add_info(infos, outcome(episode), place)
            if self.autoreset_mode == AutoresetMode.DISABLED:
                self._unplayable.add(place)
            return
        last = {"action_mask": self._options.mask(episode.state, episode.seat), "seat": episode.seat}
        last |= {"illegal_action": True} if episode.was_illegal else {}
        final_obs = self._options.observe(episode.state, episode.seat)
        self._add_info(infos, {"final_obs": final_obs, "final_info": last | outcome(episode)}, place)
        episode.deal()

    def _seen(self, infos: Infos) -> tuple[Any, Infos]:
        for name, encoder in self._options.encoders.items():
            encoder.encode_batch(self._batch, self._arrays[name])
        self._masks.fill(0)
        self._batch.mark(self._mask_bytes)
        arrays, masks = (deepcopy(self._arrays), self._masks.copy()) if self.copy else (self._arrays, self._masks)
        everywhere = np.ones(self.num_envs, np.bool_)
        seats = np.frombuffer(self._batch.seats(), np.uint8).astype(int)
        infos |= {"action_mask": masks, "_action_mask": everywhere, "seat": seats, "_seat": everywhere}
        if self.render_mode == "human":
            self.render()
        return dict(arrays) if self._options.board else arrays["observation"], infos

    def action_masks(self) -> Flags:
        return self._masks.astype(np.bool_)

    def render(self) -> tuple[Any, ...] | None:
        pictures = tuple(frames.render(state, self.render_mode) for state in self.positions)
        return None if self.render_mode in (None, "human") else pictures
