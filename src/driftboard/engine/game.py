"""The one interface that every game implements."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.errors import Error, IllegalAction, quote
from driftboard.engine.interrupts import let_python_run
from driftboard.engine.rng import Rng

CHANCE: Final = -1
OVER: Final = -2
OLD_PICKLE: Final = (
    "this state was pickled by an earlier release, which laid out positions differently; open its record"
)
_PUNCTUATION: Final = re.compile(r" ?([-+/,]) ?")


def is_compiled() -> bool:
    return not hasattr(is_compiled, "__code__")


class _Countdown:
    """Steps until Python next gets to run. All states share it, since a search plays many short clones."""

    def __init__(self) -> None:
        self.left: i64 = 0


_COUNTDOWN: Final = _Countdown()
_STEPS_BETWEEN_PAUSES: Final = 32


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """The rules in one version, for one player count and one set of options. It does not change once it is made."""

    def __init__(self, players: int, notations: list[str]) -> None:
        self.players = players
        self.notations = notations  # by action; "" for a number that is never used
        self.action_count = len(notations)
        self.edition = ""  # which of its box's editions this is
        self.max_steps = 100_000
        # The registry fills these in.
        self.name = ""
        self.options: dict[str, Any] = {}
        self.rules_version = 1
        self.numbers: dict[str, Any] = {}  # those of box.toml, as they are in force
        self.content: dict[str, Any] = {}  # the map or components in force; `options` has them as they were given
        self._remake: Callable[..., Game] | None = None
        self._picture: Callable[[State], str] | None = None
        self._actions: dict[str, int] = {}

    def new_state(self) -> State:
        raise NotImplementedError

    def player_actions(self) -> list[int]:
        """The actions that a player may be offered at some time, in order. Override it to leave out those of chance."""
        return [action for action, text in enumerate(self.notations) if text]

    def respell(self, words: list[str]) -> list[str]:
        """Put a move that may be written in several ways, given in lower case, into its usual form."""
        return words

    def misspelling(self, words: list[str]) -> str:
        """Why these words name no move."""
        examples = [text for text in self.notations if words and text.split(" ")[0] == words[0]]
        if examples:
            return f"write it like '{examples[0]}' or '{examples[-1]}'"
        return "moves begin with " + ", ".join(sorted({text.split(" ")[0] for text in self.notations if text}))

    def action(self, text: str) -> int:
        """The action that `text` names, whether or not it is legal now."""
        if not self._actions:
            actions = {name: action for action, name in enumerate(self.notations) if name}
            actions.update({name.lower(): action for name, action in actions.items()})
            self._actions = actions
        found = self._actions.get(text)
        if found is None:
            words = _PUNCTUATION.sub(r"\1", " ".join(text.lower().split())).split()
            found = self._actions.get(" ".join(self.respell(words)))
            if found is None:
                raise IllegalAction(f"{quote(text)} is not a move in this game: {self.misspelling(words)}")
        return found

    def __reduce__(self) -> tuple[Any, ...]:
        if self._remake is None:
            raise Error("only a game that driftboard.load made can be pickled")
        return self._remake, (self.name, self.players, self.options, self.rules_version)


@mypyc_attr(allow_interpreted_subclasses=True)
class Fixed:
    """A part of a game that its states only point to. A pickled state leaves it out, and its game supplies it."""


def _restore(game: Game, fields: dict[str, Any]) -> State:
    """Field by field, which suits compiled states, plain ones, and plain ones on a compiled base."""
    state = game.new_state()
    if hasattr(state, "_heard") and "_heard" not in fields:
        raise Error(OLD_PICKLE)
    for name, value in fields.items():
        if not name.startswith("__"):
            setattr(state, name, value)
    return state


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A position. A game implements `legal_actions`, `perform`, `clone`, `scores` and `to_dict`."""

    def __init__(self, game: Game, source: State | None = None) -> None:
        self.game = game
        self.to_move: int = source.to_move if source else CHANCE
        self.steps: int = source.steps if source else 0

    def legal_actions(self) -> list[int]:
        raise NotImplementedError

    def perform(self, action: int) -> None:
        raise NotImplementedError

    def clone(self) -> State:
        raise NotImplementedError

    def scores(self) -> list[int]:
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any]:
        raise NotImplementedError

    def chance_weight(self, action: int) -> int:
        """How likely a legal outcome is, relative to the others."""
        return 1

    def refusal(self, action: int) -> str:
        """Why an action is illegal now, in a player's words."""
        return "the rules do not allow it now"

    def is_legal(self, action: int) -> bool:
        return action in self.legal_actions()

    def ending(self) -> str:
        """The kind of ending, once the game is over."""
        return "end" if self.to_move == OVER else ""

    def winners(self) -> list[int]:
        if self.to_move != OVER:
            return []
        scores = self.scores()
        best = max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]

    def ranking_scores(self) -> list[int]:
        """The scores, changed so that more is always better. Learners are paid by these."""
        return self.scores()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.to_move != CHANCE:
            return []
        outcomes = self.legal_actions()
        weights = [self.chance_weight(outcome) for outcome in outcomes]
        total = sum(weights)
        return [(outcome, weight / total) for outcome, weight in zip(outcomes, weights, strict=True)]

    def sample_chance(self, rng: Rng) -> int:
        outcomes = self.legal_actions()
        return outcomes[rng.weighted([self.chance_weight(outcome) for outcome in outcomes])]

    def random_action(self, rng: Rng) -> int:
        """Each legal action is as likely as any other. A game with very many may draw one without listing them."""
        return rng.pick(self.legal_actions())

    def play(self, action: int) -> None:
        """Apply an action that is known to be legal, without checking it."""
        _COUNTDOWN.left -= 1
        if _COUNTDOWN.left <= 0:
            _COUNTDOWN.left = _STEPS_BETWEEN_PAUSES
            let_python_run()  # before anything changes, so that Ctrl-C leaves a sound state
        self.steps += 1
        self.perform(action)

    def apply(self, action: SupportsIndex) -> None:
        self.play(self._checked(action))

    def notation(self, action: SupportsIndex) -> str:
        return self.game.notations[self._number(action)]

    def parse(self, text: object) -> int:
        if not isinstance(text, str):
            raise IllegalAction(f"a move is written as text, and {quote(text)} is not text")
        action = self.game.action(text)
        self._check(action)
        return action

    def _checked(self, action: SupportsIndex) -> int:
        number = self._number(action)
        self._check(number)
        return number

    def _number(self, action: object) -> int:
        if isinstance(action, int):
            number = action
        elif hasattr(action, "__index__"):  # NumPy's integers
            number = operator.index(action)
        else:
            raise IllegalAction(f"an action is a whole number, not {quote(action)}; parse() turns text into one")
        if not 0 <= number < self.game.action_count or not self.game.notations[number]:
            raise IllegalAction(f"{number} is not an action in this game")
        return number

    def _check(self, action: int) -> None:
        if self.to_move == OVER or not self.is_legal(action):
            why = "the game is over" if self.to_move == OVER else self.refusal(action)
            raise IllegalAction(f"'{self.game.notations[action]}' is not allowed: {why}")

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def _repr_svg_(self) -> str | None:
        return None if self.game._picture is None else self.game._picture(self)

    def __reduce__(self) -> tuple[Any, ...]:
        fields: Any = self.__getstate__()
        fields = fields | getattr(self, "__dict__", {})
        return _restore, (self.game, {name: value for name, value in fields.items() if not isinstance(value, Fixed)})
