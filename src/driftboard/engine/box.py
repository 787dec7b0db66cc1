"""What a game package hands to Driftboard through its entry point."""

import copy
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from driftboard.engine.errors import OptionError, quote, unknown
from driftboard.engine.options import Option
from driftboard.engine.versions import newest_version


@dataclass(frozen=True)
class Board:
    """Further content that ships with an edition, and is played by its rules."""

    key: str
    title: str
    players: tuple[int, ...]
    blurb: str
    options: dict[str, Any]
    credit: str = ""


@dataclass(frozen=True)
class Edition:
    """One card on the home page: a game, or a game on one of its maps."""

    key: str
    title: str
    players: tuple[int, ...]
    blurb: str = ""
    credit: str = ""
    house: str = ""  # which content is our own design, if any
    options: dict[str, Any] = field(default_factory=dict)
    rules_pages: tuple[Path, ...] = ()  # Markdown
    guide: Path | None = None  # the guided first game
    notes: tuple[Path, ...] = ()  # first-time notes; those of a later file replace those of an earlier one
    rulebooks: tuple[str, ...] = ()  # each the "module:name" of a Rulebook, with figures that the pages name
    boards: tuple[Board, ...] = ()
    offered: dict[str, Any] = field(default_factory=dict)  # options that people get, where programs keep the defaults

    def on(self, board: Board) -> "Edition":
        """The card of one of its boards."""
        own = {part.name: getattr(board, part.name) for part in fields(board)}
        return replace(self, **own, guide=None, boards=())


@dataclass(frozen=True)
class OptionNote:
    """What set-up says of an option, or of "rules_version", under the numbers and the content in force."""

    about: str = ""
    label: str = ""  # in place of the option's own
    slots: dict[str, list[str]] = field(default_factory=dict)  # a sentence for each name in `Box.slots`


@dataclass(frozen=True)
class Box:
    """A game's parts. Each is a callable or its "module:name", so that none is imported before it is needed."""

    editions: tuple[Edition, ...]
    rules: str | Callable[..., Any]  # (players, options) -> Game
    options: tuple[Option, ...] = ()
    presets: dict[str, dict[str, Any]] = field(default_factory=dict)  # each has options, and under "set" paths
    rules_version: int = 1  # the newest. `rules` plays every version up to it, as `game.rules_version` says
    content: str | Callable[..., Any] = ""  # () -> ContentFormat
    strategy: str | Callable[..., Any] = "driftboard.bots.strategy:Strategy"  # (game) -> Strategy
    view: str | Callable[..., Any] = "driftboard.drawing.view:View"  # (game) -> View
    measures: str | Callable[..., Any] = "driftboard.engine.measures:Measures"  # (game) -> Measures
    observe: str | Callable[..., Any] = "driftboard.engine.observation:observe_any"  # (state, seat) -> Blocks
    numbers: Path | None = None  # a box.toml. With one, `rules` gets its RulesVersion as a third argument
    styles: Path | None = None  # a style sheet for the markup of its view, which tables and rules pages load
    cautions: str | Callable[..., Any] = ""  # (game) -> {option: why its value, though allowed, may be a mistake}
    limits: str | Callable[..., Any] = ""  # a model of `numbers`, with each one's name and range: see `Numbers`
    slots: str | Callable[..., Any] = ""  # (game) -> {list option: {each entry's label: the names of 1, 2 and so on}}
    option_notes: str | Callable[..., Any] = ""  # (game) -> {option: OptionNote}
    insight: str | Callable[..., Any] = ""  # (strategy) -> Insight. Without one, `master` learns from the observation
    planes: str | Callable[..., Any] = ""  # (game) -> Planes, for learning programs
    always_won: bool = False  # whether every game has a winner, so that shares of the win add up to 1

    def newest_version(self) -> int:
        return max(self.rules_version, newest_version(self.numbers) if self.numbers else 1)

    def part(self, name: str) -> Any:
        part = getattr(self, name)
        return pkgutil.resolve_name(part) if isinstance(part, str) else part

    def has_option(self, name: str) -> bool:
        return any(option.name == name for option in self.options)

    def option(self, name: str) -> Option:
        for option in self.options:
            if option.name == name:
                return option
        hint = "; a path goes with --set, or in set={PATH: value}" if "." in str(name) else ""
        raise OptionError(unknown("option", name, [option.name for option in self.options]) + hint)

    def complete(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Every option's value, checked: the one that is given, or else the preset's, or else the default."""
        checked = {key: self.option(key).check(value) for key, value in given.items()}
        preset = copy.deepcopy(self.presets[checked["preset"]]) if "preset" in checked else {}
        values = {option.name: option.default for option in self.options} | preset | checked
        left_out = [option.name for option in self.options if option.omitted and values[option.name] == option.default]
        return {name: value for name, value in values.items() if name not in left_out}

    def check_version(self, version: Any) -> int:
        newest = self.newest_version()
        if type(version) is not int or version < 1:
            raise OptionError(f"rules_version must be a whole number from 1, not {quote(version)}")
        if version > newest:
            known = "only version 1" if newest == 1 else f"versions 1 to {newest}"
            title = self.editions[0].title
            raise OptionError(f"rules version {version} is unknown: {title} has {known}; update Driftboard for more")
        return version

    def edition(self, key: str) -> Edition:
        return next((edition for edition in self.editions if edition.key == key), self.editions[0])
