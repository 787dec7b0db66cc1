"""What an environment and a batch of them are both made from."""

import operator
import warnings
from typing import Any

from gymnasium import spaces

from driftboard.adapters import frames
from driftboard.adapters.episodes import ANY_SEAT, IGNORE, ILLEGAL_CHOICES, Episode, Terms
from driftboard.adapters.gymnasium.opponents import makers
from driftboard.adapters.options import DEFAULTS, Described, Options, game_and_options
from driftboard.engine.errors import OptionError, quote, unknown
from driftboard.engine.game import Game

METADATA = {"render_modes": frames.RENDER_MODES, "render_fps": frames.FRAMES_A_SECOND}
_COPIED = ["spec", "_np_random", "_np_random_seed", "_unplayable"]
OWN_OPTIONS = ["opponents", "seat", "iterations", "illegal", "max_episode_steps", "render_mode", *DEFAULTS]


class Setting:
    """`seat` is drawn for each game unless it is given. `iterations` are the playouts of opponents that search."""

    def __init__(
        self,
        game: Game | str,
        opponents: Any,
        *,
        seat: int | None = None,
        iterations: int | None = None,
        illegal: str = "ignore",
        max_episode_steps: int | None = None,
        **more: Any,
    ) -> None:
        self.game, shared = game_and_options(game, more, OWN_OPTIONS)
        if max_episode_steps is not None and (not isinstance(max_episode_steps, int) or max_episode_steps < 1):
            raise OptionError(f"max_episode_steps is a whole number from 1, not {quote(max_episode_steps)}")
        if seat is not None and (not hasattr(seat, "__index__") or seat not in range(self.game.players)):
            raise OptionError(f"seat goes from 0 to {self.game.players - 1}, or is None for any, not {quote(seat)}")
        if illegal not in ILLEGAL_CHOICES:
            raise OptionError(unknown("choice for illegal actions", illegal, ILLEGAL_CHOICES))
        self.options = options = Options(self.game, **shared)
        self.terms = Terms(
            options.actions,
            options.reward,
            makers(opponents, options, iterations),
            ANY_SEAT if seat is None else operator.index(seat),
            options.skip_forced,
            ILLEGAL_CHOICES[illegal],
            max_episode_steps or 0,
        )
        self.opponents, self.iterations = opponents, iterations
        self._has_warned = self.terms.illegal != IGNORE

    def action_space(self) -> Any:
        return spaces.Discrete(self.options.actions.count)

    def observation_space(self) -> Any:
        boxes: dict[str, Any] = {name: spaces.Box(part.low, part.high) for name, part in self.options.encoders.items()}
        return spaces.Dict(boxes) if self.options.board else boxes["observation"]

    def warn_of_illegal_action(self) -> None:
        if not self._has_warned:
            self._has_warned = True
            warnings.warn(
                "an illegal action was ignored. Choose among those in info['action_mask'] or action_masks(), "
                "or make the environment with illegal='random' or illegal='raise'",
                stacklevel=3,
            )


class AgainstBots(Described):
    """What a single environment and a batch share. A copy of either goes on with the same games."""

    _setting: Setting
    _episodes: list[Episode]
    _made_with: dict[str, Any]

    @property
    def opponents(self) -> Any:
        """Others can be set, and play from the next game on."""
        return self._setting.opponents

    @opponents.setter
    def opponents(self, opponents: Any) -> None:
        setting = self._setting
        setting.terms.opponents = makers(opponents, setting.options, setting.iterations)
        setting.opponents = opponents

    def __getstate__(self) -> dict[str, Any]:
        return {
            "made_with": self._made_with | {"opponents": self.opponents},
            "episodes": [episode.saved() for episode in self._episodes],
            "fields": {name: value for name, value in vars(self).items() if name in _COPIED},
        }

    def __setstate__(self, saved: dict[str, Any]) -> None:
        type(self).__init__(self, **saved["made_with"])
        vars(self).update(saved["fields"])
        for episode, own in zip(self._episodes, saved["episodes"], strict=True):
            episode.restore(own)
