"""What an environment and a batch of them are both made from."""

import operator
import warnings
from typing import Any

from gymnasium import spaces

from driftboard.adapters import frames
from driftboard.adapters.episodes import ANY_SEAT, IGNORE, ILLEGAL_CHOICES, Terms
from driftboard.adapters.gymnasium.opponents import makers
from driftboard.adapters.options import DEFAULTS, Options, check_names
from driftboard.engine import registry
from driftboard.engine.errors import OptionError, quote, unknown
from driftboard.engine.game import Game

METADATA = {"render_modes": frames.RENDER_MODES, "render_fps": frames.FRAMES_A_SECOND}
OWN_OPTIONS = ["seat", "iterations", "illegal", "render_mode", *DEFAULTS]


def _options_of(name: str) -> list[str]:
    return ["players", "rules_version", "set", *(option.name for option in registry.box(name).options)]


def _game(game: Game | str, game_options: dict[str, Any]) -> Game:
    if isinstance(game, Game):
        check_names(game_options, [*OWN_OPTIONS, *_options_of(game.name)])
        if game_options:
            raise OptionError(f"{next(iter(game_options))} is an option of the game: give it to driftboard.load")
        return game
    if not isinstance(game, str):
        raise OptionError(f"give a game that driftboard.load made, or its name, not {quote(game)}")
    name, chosen = game, {}
    for owner, edition in registry.editions():
        if edition.key == game and game not in registry.game_names():
            name, chosen = owner, edition.options
    check_names(game_options, [*OWN_OPTIONS, *_options_of(name)])
    return registry.load(name, **chosen | game_options)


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
        **more: Any,
    ) -> None:
        shared = {name: more.pop(name) for name in DEFAULTS if name in more}
        self.game = _game(game, more)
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
        )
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
