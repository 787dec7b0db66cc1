"""Whatever a learner can play against, as makers of bots."""

from collections.abc import Callable
from functools import partial
from typing import Any

from driftboard.adapters.options import Options
from driftboard.bots.bot import Bot, DrawingBot, GuestBot
from driftboard.bots.levels import seeded_maker
from driftboard.engine.errors import IllegalAction, OptionError, quote
from driftboard.engine.game import State

Maker = Callable[[int], Bot]


class PolicyBot(Bot):
    """Plays by a function of what a learner in its seat would get: the observation, and a mask of booleans."""

    def __init__(self, options: Options, policy: Callable[[Any, Any], Any]) -> None:
        super().__init__(options.game)
        self.options = options
        self.policy = policy

    def choose(self, state: State) -> int:
        options, legal = self.options, state.legal_actions()
        if options.skip_forced and len(legal) == 1:
            return legal[0]
        number = self.policy(options.observe(state, state.to_move), options.mask(state, state.to_move).view(bool))
        try:
            action = options.actions.to_game(number)
            if action not in legal:
                state.clone().apply(action)  # the rules say why
        except IllegalAction as error:
            raise IllegalAction(f"the opponent's policy: {error}") from None
        return action


def _maker(opponent: Any, options: Options, iterations: int | None) -> Maker:
    game = options.game
    if isinstance(opponent, str):
        return partial(DrawingBot, game) if opponent == "random" else seeded_maker(opponent, game, None, iterations)
    if hasattr(opponent, "choose"):
        return lambda seed: GuestBot(game, opponent(game, seed) if isinstance(opponent, type) else opponent)
    if hasattr(opponent, "predict"):
        return lambda seed: PolicyBot(options, lambda seen, mask: opponent.predict(seen, action_masks=mask)[0])
    if callable(opponent):
        return lambda seed: PolicyBot(options, opponent)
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
