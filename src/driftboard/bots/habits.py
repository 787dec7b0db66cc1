"""Kinds of move, named in the words of the notation or of the game's measures, and a bot's biases about them."""

import difflib
import functools
import re
from collections.abc import Callable
from dataclasses import dataclass

from driftboard.engine import registry
from driftboard.engine.errors import OptionError, quote
from driftboard.engine.game import Game, State
from driftboard.engine.measures import Trait

_BIAS = re.compile(r"/(prefer|avoid)=([^/]*)")
_TIMED = re.compile(r"(?P<move>.*?)(?:@(?P<first>\d{1,6})?\.\.(?P<last>\d{1,6})?)?", re.DOTALL)


def _plain(text: str) -> str:
    """So that a card can be written as it is printed, as its move has it, or without spaces."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold())))


@functools.lru_cache(maxsize=16)
def _beginnings(game: Game, skipped: int) -> dict[str, set[int]]:
    """The moves that begin with some words, if so many are skipped."""
    found: dict[str, set[int]] = {}
    for action, move in enumerate(game.notations):
        words = move.split()[skipped:]
        for end in range(1, len(words) + 1):
            found.setdefault(_plain(" ".join(words[:end])), set()).add(action)
    return found


def trait_named(game: Game, name: str) -> Trait:
    """One that the game's measures name, or the moves that begin with these words, or else go on with them."""
    words = _plain(name)
    traits: dict[str, Trait] = registry.box(game.name).part("measures")(game).traits()
    if own := next((trait for title, trait in traits.items() if _plain(title) == words), None):
        return own
    if actions := _beginnings(game, 0).get(words) or _beginnings(game, 1).get(words):
        return lambda state, action: action in actions
    known = {*traits, *(name for skipped in (0, 1) for name in _beginnings(game, skipped) if name.count(" ") < 2)}
    close = difflib.get_close_matches(words[:60], sorted(known), n=1, cutoff=0.7)
    guess = f" (did you mean '{close[0]}'?)" if close else ""
    verbs = ", ".join(dict.fromkeys(move.split()[0] for move in game.notations if move))
    raise OptionError(f"no card or move is called {quote(name)}{guess}; this game's moves begin with {verbs}")


@dataclass(frozen=True)
class Bias:
    """To take a kind of move whenever one can, or never unless one must. Times are in the unit of a game's length."""

    is_for: bool
    move: str
    first: int | None = None
    last: int | None = None

    def __str__(self) -> str:
        """As it is written after a bot's name."""
        timing = f"@{self.first or ''}..{self.last or ''}" if self.first or self.last else ""
        return f"/{'prefer' if self.is_for else 'avoid'}={_plain(self.move).replace(' ', '_')}{timing}"

    def holds_at(self, time: int) -> bool:
        return (self.first is None or time >= self.first) and (self.last is None or time <= self.last)


def without_biases(name: str) -> str:
    return _BIAS.sub("", name)


def biases_in(name: str) -> list[Bias]:
    """Those of a name such as `easy/prefer=build_depot@..6/avoid=trade`."""
    biases = []
    for way, text in _BIAS.findall(name):
        found = _TIMED.fullmatch(text)
        if not found or not found["move"] or "@" in found["move"]:
            raise OptionError(f"a bias is written /{way}=MOVE or /{way}=MOVE@FIRST..LAST, not {quote(text)}")
        first, last = (int(found[end]) if found[end] else None for end in ("first", "last"))
        biases.append(Bias(way == "prefer", found["move"], first, last))
    return biases


class Habits:
    """Biases in one game. The earlier overrules the later."""

    def __init__(self, game: Game, biases: list[Bias]) -> None:
        self._biases = [(bias, trait_named(game, bias.move)) for bias in biases]
        self._time: Callable[[State], int] = registry.box(game.name).part("measures")(game).length

    def _under(self, biases: list[tuple[Bias, Trait]], state: State, legal: list[int]) -> list[int]:
        now = self._time(state)
        for bias, trait in biases:
            if len(legal) > 1 and bias.holds_at(now):
                legal = [action for action in legal if trait(state, action) == bias.is_for] or legal
        return legal

    def allowed(self, state: State, legal: list[int]) -> list[int]:
        return self._under(self._biases, state, legal)

    def not_denied(self, state: State, legal: list[int]) -> list[int]:
        """Without those that it avoids. A plan that knew what it must take would only shun the occasion."""
        return self._under([(bias, trait) for bias, trait in self._biases if not bias.is_for], state, legal)
