"""What a map's folder tells the registry."""

import pkgutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driftboard.engine.box import Edition

BASE_RULES = Path(__file__).parent / "standard/rules.md"
BASE_NOTES = Path(__file__).parent / "standard/notes.toml"
BASE_RULEBOOK = f"{__package__}.standard.rulebook.book:BOOK"


@dataclass(frozen=True)
class SteamMap:
    """The folder holds board.toml, guide.toml, notes.toml and rules.md. Each part is a "module:name"."""

    key: str  # what its files have as `rules`
    title: str
    players: tuple[int, ...]
    blurb: str
    folder: Path
    model: str  # a MapFile
    rules: str  # (players, the file's data, the box's numbers) -> SteamGame
    strategy: str  # (game) -> Strategy
    view: str  # (game) -> View
    measures: str  # (game) -> Measures
    observe: str  # (state, seat) -> Blocks
    rulebook: str  # a Rulebook, with the figures of rules.md

    def part(self, name: str) -> Any:
        return pkgutil.resolve_name(getattr(self, name))

    def edition(self) -> Edition:
        page = self.folder / "rules.md"
        return Edition(
            self.key,
            self.title,
            self.players,
            self.blurb,
            credit="Martin Wallace and John Bohrer" + " (the base game)" * (page != BASE_RULES),
            house="House board",
            options={"map": self.key},
            rules_pages=tuple(dict.fromkeys([page, BASE_RULES])),
            rulebooks=tuple(dict.fromkeys([self.rulebook, BASE_RULEBOOK])),
            guide=self.folder / "guide.toml",
            notes=tuple(dict.fromkeys([BASE_NOTES, self.folder / "notes.toml"])),
        )
