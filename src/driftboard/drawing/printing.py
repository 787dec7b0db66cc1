"""The sheets of a map or a component file."""

import pkgutil
from dataclasses import dataclass
from pathlib import Path

from driftboard.drawing import paper
from driftboard.drawing.markup import Markup
from driftboard.engine import registry
from driftboard.engine.errors import ContentError
from driftboard.engine.uploads import Content


@dataclass(frozen=True)
class Printed:
    title: str
    body: Markup
    styles: list[Path]

    def document(self) -> str:
        return paper.document(self.title, self.body, self.styles)


def printed(content: Content) -> Printed:
    name, kind, data = content.game_name, content.kind, content.data
    games = [registry.configure(name, players, {kind.option: data}, None) for players in kind.player_counts(data)]
    edition = registry.edition_of(games[-1])
    if not kind.sheets:
        raise ContentError(f"{edition.title} has no sheets to print")
    about = f"For {edition.title}." + " House content: Driftboard's own design." * bool(data.get("house"))
    body = paper.sheets(data["name"], about, pkgutil.resolve_name(kind.sheets)(games))
    return Printed(data["name"], body, [sheet for sheet in (registry.box(name).styles, kind.sheet_styles) if sheet])
