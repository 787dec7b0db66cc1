"""Whatever a learner can play against, as makers of bots."""

from collections.abc import Callable
from functools import partial
from typing import Any

from driftboard.adapters.options import Options
from driftboard.adapters.policies import PolicyBot, as_function
from driftboard.bots.bot import Bot, DrawingBot, GuestBot
from driftboard.bots.levels import seeded_maker
from driftboard.engine.errors import OptionError, quote

Maker = Callable[[int], Bot]


def _maker(opponent: Any, options: Options, iterations: int | None) -> Maker:
    game = options.game
    if isinstance(opponent, str):
        return partial(DrawingBot, game) if opponent == "random" else seeded_maker(opponent, game, None, iterations)
    if hasattr(opponent, "choose"):
        return lambda seed: GuestBot(game, opponent(game, seed) if isinstance(opponent, type) else opponent)
    if hasattr(opponent, "predict") or callable(opponent):
        policy = as_function(opponent, options)
        return lambda seed: PolicyBot(game, policy, options)
    raise OptionError(
        "an opponent is a bot's name, a bot or its class, a function of an observation and a mask, "
        f"or a MaskablePPO model, not {quote(opponent)}"
    )


def makers(opponents: Any, options: Options, iterations: int | None) -> list[Maker]:
    """One for each other seat, from the one after the learner."""
    rivals = options.game.players - 1
    if not isinstance(opponents, list | tuple):
        return [_maker(opponents, options, iterations)] * rivals
    if len(opponents) != rivals:
        raise OptionError(f"a learner has {rivals} opponent{'s' * (rivals != 1)} in this game, not {len(opponents)}")
    return [_maker(opponent, options, iterations) for opponent in opponents]
