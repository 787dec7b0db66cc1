"""What a game asks the lab to count."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from driftboard.engine.events import Event
from driftboard.engine.game import Game

WIN = 60  # a win in whole parts, so that up to six players can share it exactly
Trait = Callable[[Any, int], bool]  # whether a legal action in a state is of some kind


def parts_of_a_win(players: int) -> int:
    return math.lcm(WIN, *range(1, players + 1))


@dataclass(frozen=True)
class Measure:
    """Every measure is a ratio of two counts for each label.

    mean: an amount for each occasion. rate: a share of occasions. spread: each label's share of all that were counted.
    win: how often the seats with a label won. heat: a rate for each place, which the game's view draws.
    """

    key: str
    title: str
    kind: Literal["mean", "rate", "spread", "win", "heat"]
    about: str = ""
    verb: str = ""  # if each label is a card or an action: the word that goes before it in the move that uses it


class Measures:
    """Watches one game. A game's own measures subclass this."""

    declared: tuple[Measure, ...] = ()
    unit = "steps"  # of a game's length
    stalls: tuple[str, ...] = ()  # the kinds of ending at which a game has broken down

    def __init__(self, game: Game) -> None:
        self.game = game
        self.counts: dict[str, dict[str, list[int]]] = {}
        self.deeds: list[tuple[int, str]] = []

    def add(self, key: str, label: object, amount: int = 1, out_of: int = 1) -> None:
        pair = self.counts.setdefault(key, {}).setdefault(str(label), [0, 0])
        pair[0] += amount
        pair[1] += out_of

    def add_result(self, key: str, label: object, seat: int, winners: list[int]) -> None:
        parts = parts_of_a_win(self.game.players)
        self.add(key, label, parts // len(winners) if seat in winners else 0, parts)

    def did(self, seat: int, deed: str) -> None:
        """Note something that tells of a seat's strategy, as a clause such as "builds a city"."""
        self.deeds.append((seat, deed))

    def traits(self) -> dict[str, Trait]:
        """Kinds of move that their first words do not show, by names such as "play a card with dive"."""
        return {}

    def before(self, state: Any, action: int) -> None:
        """Called before each step."""

    def hear_event(self, event: Event) -> None:
        """Called with each event, in order."""

    def finish(self, state: Any) -> None:
        """Called when the game is over."""

    def length(self, state: Any) -> int:
        return int(state.steps)

    def kind(self, move: str) -> str:
        """The name under which an action is counted."""
        return move.split()[0]

    def failures(self, state: Any) -> dict[str, list[bool]]:
        """Ways to lose badly, each by seat. The arena reports them for each bot."""
        return {}
