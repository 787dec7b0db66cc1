"""Simple fixed plans, which a good bot must beat, and which show training what it would not try by itself."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from driftboard.bots.strategy import Strategy
from driftboard.engine.game import State
from driftboard.engine.rng import Rng


@mypyc_attr(allow_interpreted_subclasses=True)
class Script:
    def insists(self, state: State) -> list[int]:
        """The actions that the script demands of the mover now. Empty leaves the choice to whoever follows it."""
        raise NotImplementedError

    def forbids(self, state: State) -> list[int]:
        """Actions that it will not allow later in the mover's turn, so that the turn is not planned around them."""
        return []


@mypyc_attr(allow_interpreted_subclasses=True)
class Commitment:
    """A limit that master knows itself to be under, and so prepares for. A bias or a script takes it by surprise."""

    def allowed(self, state: State) -> list[int]:
        """The legal actions that keep to it. There is always one."""
        raise NotImplementedError


class Scripted(Strategy):
    """Follows a script, and otherwise the game's rules of thumb."""

    def __init__(self, script: Script, rough: Strategy) -> None:
        super().__init__(rough.game)
        self.script = script
        self.rough = rough

    def quick(self, state: State, rng: Rng) -> list[int]:
        return self.script.insists(state) or self.rough.quick(state, rng)
