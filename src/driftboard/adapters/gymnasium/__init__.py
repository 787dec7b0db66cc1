"""One learner against bots, for Gymnasium. Importing this registers names like driftboard/IceMiners-v0."""

from typing import Any

from driftboard.engine.errors import require

require("gymnasium", "gymnasium")

import gymnasium

from driftboard.adapters.gymnasium.single import DriftboardEnv
from driftboard.adapters.gymnasium.vector import DriftboardVectorEnv
from driftboard.engine import registry
from driftboard.engine.game import Game

__all__ = ["DriftboardEnv", "DriftboardVectorEnv", "env", "vector_env"]


def env(game: Game | str, opponents: Any = "easy", **options: Any) -> DriftboardEnv:
    """`game` is a loaded game, or a name with the game's own options among `options`. See `Setting` for the rest."""
    return DriftboardEnv(game, opponents, **options)


def vector_env(game: Game | str, n: int, opponents: Any = "easy", **options: Any) -> DriftboardVectorEnv:
    """`n` games that step together, with the options of `env`, `autoreset_mode` and `copy`."""
    return DriftboardVectorEnv(game, n, opponents, **options)


def _copying_vector_env(**arguments: Any) -> DriftboardVectorEnv:
    """Programs that call `make_vec` count on getting copies, as from Gymnasium's own batches."""
    return DriftboardVectorEnv(**{"copy": True, **arguments})


def _register() -> None:
    for name, edition in registry.editions():
        key = name if edition is registry.box(name).editions[0] else edition.key
        gymnasium.register(
            f"driftboard/{key.title().replace('-', '').replace('_', '')}-v0",
            entry_point=f"{__name__}:DriftboardEnv",
            vector_entry_point=f"{__name__}:_copying_vector_env",
            kwargs={"game": key},
        )


_register()
