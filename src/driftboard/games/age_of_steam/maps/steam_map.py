"""What a map's folder tells the registry."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driftboard.engine.box import Board, Edition

BASE_RULES = Path(__file__).parent / "standard/rules.md"
BASE_NOTES = Path(__file__).parent / "standard/notes.toml"
BASE_RULEBOOK = f"{__package__}.standard.rulebook.book:BOOK"


Part = str | Callable[..., Any]


@dataclass(frozen=True)
class BoardWithPage(Board):
    """A further board whose rules page opens under its own title."""

    rules_pages: tuple[Path, ...] = ()


@dataclass(frozen=True)
class SteamMap:
    """The folder holds board.toml, and may hold guide.toml, notes.toml and rules.md.

    Each part is a callable or its "module:name".
    """

    key: str  # what its files have as `rules`
    title: str
    players: tuple[int, ...]  # of its own board
    blurb: str
    folder: Path
    model: Part  # a MapFile
    rules: Part  # (players, the file's data, the box's numbers) -> SteamGame
    strategy: Part  # (game) -> Strategy
    view: Part  # (game) -> View
    measures: Part  # (game) -> Measures
    observe: Part  # (state, seat) -> Blocks
    rulebook: str  # the "module:name" of a Rulebook, with the figures of rules.md
    house: str = "House board"
    further_boards: tuple[Board, ...] = ()  # each in the folder as KEY.toml
    planes: Part = ""  # (game) -> Planes

    def part(self, name: str) -> Any:
        part = getattr(self, name)
        return pkgutil.resolve_name(part) if isinstance(part, str) else part

    def boards(self) -> dict[str, Path]:
        further = {board.key: self.folder / f"{board.key}.toml" for board in self.further_boards}
        return {self.key: self.folder / "board.toml"} | further

    def _files(self, name: str) -> list[Path]:
        return [self.folder / name] if (self.folder / name).is_file() else []

    def edition(self) -> Edition:
        pages = self._files("rules.md")
        return Edition(
            self.key,
            self.title,
            self.players,
            self.blurb,
            credit="Martin Wallace and John Bohrer" + " (the base game)" * (pages != [BASE_RULES]),
            house=self.house,
            options={"map": self.key},
            rules_pages=tuple(dict.fromkeys([*pages, BASE_RULES])),
            rulebooks=tuple(dict.fromkeys([self.rulebook, BASE_RULEBOOK])),
            guide=next(iter(self._files("guide.toml")), None),
            notes=tuple(dict.fromkeys([BASE_NOTES, *self._files("notes.toml")])),
            boards=self.further_boards,
        )
