"""A trained policy as a bot, which can play wherever bots do."""

import inspect
from collections.abc import Callable
from typing import Any

from driftboard.adapters.options import DEFAULTS, Options, game_and_options
from driftboard.bots.bot import Bot
from driftboard.engine.errors import IllegalAction, OptionError
from driftboard.engine.game import Game, State

Policy = Callable[[Any, Any], Any]  # from an observation and a mask of booleans to an action's number


def _check_spaces(model: Any, options: Options) -> None:
    parts = getattr(model.observation_space, "spaces", {"observation": model.observation_space})
    theirs = {name: part.shape for name, part in parts.items()} | {"actions": int(model.action_space.n)}
    ours = {name: encoder.shape for name, encoder in options.encoders.items()} | {"actions": options.actions.count}
    advice = "give the game, the number of players and the options that it was trained with"
    if theirs != ours:
        raise OptionError(f"the model is for {theirs}, but here there is {ours}; {advice}")
    if (parts["observation"].high.max() == 1) != options.encoder.scaled:
        raise OptionError(f"the model was trained with scaled={not options.encoder.scaled}; {advice}")


def as_function(policy: Any, options: Options) -> Policy:
    """A model plays its likeliest action, so that one seed gives one game."""
    if not hasattr(policy, "predict"):
        function: Policy = policy
        return function
    if "action_masks" not in inspect.signature(policy.predict).parameters:
        raise OptionError(f"{type(policy).__name__} takes no masks; use MaskablePPO, or a function that calls it")
    if hasattr(policy, "observation_space"):
        _check_spaces(policy, options)
    return lambda observation, mask: policy.predict(observation, action_masks=mask, deterministic=True)[0]


class PolicyBot(Bot):
    """Plays by a function of an observation and a mask, or by a MaskablePPO model, with the options of its training."""

    def __init__(self, game: Game, policy: Any, options: Options | None = None, **chosen: Any) -> None:
        super().__init__(game)
        self.options = options or Options(game, **game_and_options(game, chosen, DEFAULTS)[1])
        self.policy = as_function(policy, self.options)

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
            raise IllegalAction(f"the policy of seat {state.to_move}: {error}") from None
        return action
