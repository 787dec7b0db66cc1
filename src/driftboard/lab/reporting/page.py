"""What all of the lab's pages share. Each is one file, with no script."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.engine import registry
from driftboard.engine.game import Game
from driftboard.engine.values import content_name
from driftboard.lab import saving

HERE = Path(__file__).parent
GAME_LINK = "#game-"  # and its row
_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<link rel="icon" href="data:,">'
)


@dataclass(frozen=True)
class Told:
    """An answer, as findings.json has it."""

    verdict: str
    headlines: list[str]  # the weightiest first
    figures: dict[str, Any]

    def as_data(self) -> dict[str, Any]:
        return {"headlines": self.headlines, "verdict": self.verdict} | self.figures


def own_style() -> str:
    """For a report's content, wherever it is shown."""
    return (HERE / "report.css").read_text("utf-8")


def style() -> str:
    return (HERE / "page.css").read_text("utf-8") + own_style()


def title_of(games: list[Game]) -> str:
    titles = {registry.edition_of(game).title for game in games}
    title = titles.pop() if len(titles) == 1 else registry.box(games[0].name).editions[0].title
    names = {content_name(game) for game in games}
    return f"{name} ({title})" if len(names) == 1 and (name := names.pop()) else title


def bullets(items: Iterable[Any]) -> Markup:
    return tag("ul", (tag("li", item) for item in items))


def scrolling(table: Markup, name: str) -> Markup:
    """A table that is too wide scrolls, and so never breaks a word."""
    return tag("div", table, class_="scroll", tabindex=0, role="region", aria_label=name)


def table(name: str, head: Sequence[Any], rows: Iterable[Sequence[Any]]) -> Markup:
    body = (tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in cells)) for first, *cells in rows)
    return scrolling(tag("table", tag("tr", (tag("th", cell, scope="col") for cell in head)), body), name)


def _finite(data: Any) -> Any:
    """JSON has no infinity, which is the width of an interval from one game."""
    if isinstance(data, dict):
        return {key: _finite(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_finite(value) for value in data]
    return None if isinstance(data, float) and not math.isfinite(data) else data


def as_json(data: Any, indent: int | None = None) -> str:
    return json.dumps(_finite(data), indent=indent)


def write_answer(folder: Path, title: str, told: Told, content: Iterable[Any]) -> None:
    """report.html, and findings.json beside it."""
    head = tag("head", _HEAD, tag("title", f"{title}: lab report"), tag("style", Markup(style())))
    main = tag("main", tag("h1", title), tag("p", told.verdict, class_="verdict"), content, class_="report")
    saving.write(folder / "findings.json", as_json(told.as_data(), 1) + "\n")
    saving.write(
        folder / "report.html", join(Markup("<!doctype html>\n"), tag("html", head, tag("body", main), lang="en"))
    )
