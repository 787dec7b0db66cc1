"""Many games that step together, in one process."""

import secrets
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from driftboard.adapters import frames
from driftboard.adapters.batches import Batch
from driftboard.adapters.gymnasium.setting import METADATA, AgainstBots, Setting
from driftboard.adapters.options import check_flags
from driftboard.adapters.tensors import Stack
from driftboard.engine.errors import IllegalAction, OptionError, quote, unknown
from driftboard.engine.game import Game, State

Flags = NDArray[np.bool_]
Infos = dict[str, Any]


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        raise OptionError(unknown("autoreset mode", mode, [known.value for known in AutoresetMode])) from None


class DriftboardVectorEnv(VectorEnv[Any, Any, Any], AgainstBots):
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
        self._made_with = {"game": game, "num_envs": num_envs, "render_mode": render_mode, **options}
        self._made_with |= {"autoreset_mode": autoreset_mode, "copy": copy}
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
        self._stacks = {name: Stack(encoder, num_envs) for name, encoder in self._options.encoders.items()}
        sheets = [stack.sheet for stack in self._stacks.values() if stack.sheet]
        self._batch = Batch(setting.terms, [secrets.randbits(48) for _ in range(num_envs)], sheets)
        self._episodes = self._batch.episodes
        self._seats = np.frombuffer(self._batch.seats, np.uint8)
        self._masks = np.frombuffer(self._batch.masks, np.int8).reshape(num_envs, self.actions.count)
        self._everywhere = np.ones(num_envs, np.bool_)
        self._unplayable = set(range(num_envs))  # until they are reset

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
        self._show_all()
        return self._seen({})

    def _show_all(self) -> None:
        self._clear()
        for place in range(self.num_envs):
            self._batch.show(place)

    def __setstate__(self, saved: dict[str, Any]) -> None:
        super().__setstate__(saved)
        self._show_all()

    def _seeds(self, seed: Any) -> list[int | None]:
        if seed is None or isinstance(seed, int | np.integer):
            return [None if seed is None else int(seed) + place for place in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise OptionError(f"there are {self.num_envs} environments, but {len(seed)} seeds")
        return [None if own is None else int(own) for own in seed]

    def _chosen(self, reset_mask: Any) -> Flags:
        chosen = self._everywhere if reset_mask is None else np.asarray(reset_mask)
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise OptionError(f"reset_mask is an array of {self.num_envs} booleans, not {quote(reset_mask)}")
        return chosen

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], Flags, Flags, Infos]:
        if self._unplayable:
            raise ResetNeeded(f"no game is in progress in environment {min(self._unplayable)}: call reset()")
        numbers, batch = np.asarray(actions), self._batch
        if numbers.shape != (self.num_envs,):
            raise IllegalAction(f"give one action for each of {self.num_envs} environments, not {quote(actions)}")
        checked = batch.checked(numbers.tolist())  # so that if one is refused, none is played
        self._clear()
        batch.step(checked, shows_ends=self.autoreset_mode != AutoresetMode.SAME_STEP)
        rewards = np.zeros(self.num_envs)
        for place, reward in batch.rewards.items():
            rewards[place] = reward
        terminations, truncations = np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        for place in batch.done:
            terminations[place], truncations[place] = self._episodes[place].terminated, self._episodes[place].truncated
        if batch.illegal:
            self._setting.warn_of_illegal_action()
        if self.autoreset_mode == AutoresetMode.DISABLED:
            self._unplayable.update(batch.done)
        infos = (
            self._restart() if self.autoreset_mode == AutoresetMode.SAME_STEP else self._news(batch.done, batch.illegal)
        )
        observations, infos = self._seen(infos)
        return observations, rewards, terminations, truncations, infos

    def _info(self, key: str, places: list[int], values: list[Any]) -> Infos:
        """As Gymnasium batches it: an array, and a mask of the environments that have a value."""
        sample = np.asarray(values[0])
        array, mask = np.zeros((self.num_envs, *sample.shape), sample.dtype), np.zeros(self.num_envs, np.bool_)
        for place, value in zip(places, values, strict=True):
            array[place], mask[place] = value, True
        return {key: array, f"_{key}": mask}

    def _news(self, done: list[int], illegal: list[int]) -> Infos:
        infos = self._info("illegal_action", illegal, [True] * len(illegal)) if illegal else {}
        if done:
            scores, wins, mask = np.zeros(self.num_envs, int), np.zeros(self.num_envs), ~self._everywhere
            for place in done:
                (scores[place], wins[place]), mask[place] = self._episodes[place].outcome(), True
            infos |= {"score": scores, "_score": mask, "win": wins, "_win": mask}
        return infos

    def _restart(self) -> Infos:
        """Begin anew the games that have just ended, and tell how they did."""
        done, illegal = self._batch.done, self._batch.illegal
        infos = self._news([], [place for place in illegal if place not in done])
        if not done:
            return infos
        ended = [self._episodes[place] for place in done]
        last = self._news(done, [place for place in illegal if place in done])
        last |= self._info("action_mask", done, [self._options.mask(one.state, one.seat) for one in ended])
        last |= self._info("seat", done, [one.seat for one in ended])
        final_obs = np.full(self.num_envs, None, object)
        for place, episode in zip(done, ended, strict=True):
            final_obs[place] = self._options.observe(episode.state, episode.seat)
            episode.deal()
            self._batch.show(place)
        return infos | {
            "final_obs": final_obs,
            "_final_obs": last["_seat"],
            "final_info": last,
            "_final_info": last["_seat"],
        }

    def _clear(self) -> None:
        self._masks.fill(0)
        for stack in self._stacks.values():
            stack.clear()

    def _seen(self, infos: Infos) -> tuple[Any, Infos]:
        for stack in self._stacks.values():
            stack.gather(self._episodes)
        arrays = {name: stack.array.copy() if self.copy else stack.array for name, stack in self._stacks.items()}
        masks = self._masks.copy() if self.copy else self._masks
        everywhere = self._everywhere.copy()
        seats = self._seats.astype(int)
        infos |= {"action_mask": masks, "_action_mask": everywhere, "seat": seats, "_seat": everywhere}
        if self.render_mode == "human":
            self.render()
        return arrays if self._options.board else arrays["observation"], infos

    def action_masks(self) -> Flags:
        return self._masks.astype(np.bool_)

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """As in Gymnasium's own batches: `action_masks`, `render`, or an attribute, which all games share."""
        found = getattr(self, name)
        return tuple(found(*args, **kwargs)) if name in ("action_masks", "render") else (found,) * self.num_envs

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, value: Any) -> None:
        if name != "opponents":
            raise OptionError(f"only the opponents of a batch can be set, not {quote(name)}")
        self.opponents = value

    def render(self) -> tuple[Any, ...] | None:
        pictures = tuple(frames.render(state, self.render_mode) for state in self.positions)
        return None if self.render_mode in (None, "human") else pictures
