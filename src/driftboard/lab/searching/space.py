"""The designs that a search may try."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from driftboard.engine import registry, setting
from driftboard.engine.errors import OptionError
from driftboard.engine.game import Game
from driftboard.lab.design import Change, change_of
from driftboard.lab.lineup import Lineup

Design = tuple[tuple[str, str], ...]  # each key that is changed, with the text of its value


@dataclass
class Space:
    game: str
    options: dict[str, Any]
    players: list[int]  # a design must serve each of these counts
    ranges: dict[str, list[str]]  # by key, the texts of its values
    bots: list[str]
    iterations: int | None = None
    usual: dict[str, str] = field(init=False)  # the value in each range that changes nothing, if there is one

    def __post_init__(self) -> None:
        if not self.ranges:
            raise OptionError("a search needs values to try, such as --vary supply=4..10")
        self.lineups(())  # a wrong bot or player count fails here
        self.usual = {key: text for key, texts in self.ranges.items() for text in texts if self._is_usual(key, text)}

    def _is_usual(self, key: str, text: str) -> bool:
        """Raises an error for a value that no design could have."""
        _, change = change_of(self.game, self.options, [(key, text)], Path())
        changed, usual = (setting.with_changes(self.options, one) for one in (change, {}))
        if setting.option_named(self.game, key):
            options = (registry.completed(self.game, one, Path()) for one in (changed, usual))
            return next(options) == next(options) and self._version(changed) == self._version(usual)
        (path, value), *_ = change["set"].items()
        before = registry.in_force_for(self.game, usual, Path()).data.find(path)
        if not before.shape.admits(value):
            registry.in_force_for(self.game, changed, Path())  # says why not
        return bool(before.value == value or (before.value is None and value == 0))

    def _version(self, options: dict[str, Any]) -> int:
        return registry.in_force_for(self.game, options, Path()).version

    @property
    def size(self) -> int:
        return math.prod(len(texts) for texts in self.ranges.values())

    def design(self, texts: dict[str, str]) -> Design:
        return tuple((key, texts[key]) for key in self.ranges if texts.get(key) != self.usual.get(key))

    def change(self, design: Design, players: int) -> Change:
        return change_of(self.game, self.options, [("players", str(players)), *design], Path())

    def game_of(self, design: Design, players: int) -> Game:
        given = setting.with_changes(self.options, self.change(design, players)[1])
        return registry.configure(self.game, given.pop("players"), given, Path())

    def lineups(self, design: Design) -> list[Lineup]:
        """One for each player count. Raises an error if the values do not go together."""
        return [
            Lineup.of(self.change(design, players)[0], self.game_of(design, players), self.bots, None, self.iterations)
            for players in self.players
        ]
