"""An edition's guide. It is a script, or else a position with lessons by topic, which has a `welcome`."""

import functools
import tomllib
from pathlib import Path
from typing import Any

from driftboard.engine import registry
from driftboard.engine.box import Edition
from driftboard.engine.game import Game
from driftboard.engine.records import Record
from driftboard.table.errors import NotFound
from driftboard.table.match import Match, Settings
from driftboard.table.script import Script, all_moves, fingerprint, rehearse, split_moves

COVER_SHARE = 0.7  # of a script's moves, after which the board is lively


@functools.cache
def read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def _guide(edition: Edition) -> dict[str, Any]:
    if edition.guide is None:
        raise NotFound(f"{edition.title} has no guided game")
    return read(edition.guide)


def _is_script(guide: dict[str, Any]) -> bool:
    return "opening" in guide


def game_for(name: str, edition: Edition) -> Game:
    guide = _guide(edition)
    return registry.configure(name, guide["players"], edition.options | guide.get("options", {}), None)


def opening(name: str, edition: Edition) -> tuple[Record, Settings]:
    """How a guided table begins, and the settings that make it one."""
    guide, game = _guide(edition), game_for(name, edition)
    if _is_script(guide):
        return Record(game, split_moves(guide["opening"])), Settings(script=fingerprint(game, guide))
    return Record(game, split_moves(guide["moves"])), Settings(guide=True)


def cover(name: str, edition: Edition) -> Record:
    guide = _guide(edition)
    if not _is_script(guide):
        return opening(name, edition)[0]
    moves = all_moves(guide)
    return Record(game_for(name, edition), moves[: int(len(moves) * COVER_SHARE)])


@functools.lru_cache(maxsize=64)
def _script(name: str, path: Path, key: str, wanted: str) -> Script | None:
    guide, game = read(path), game_for(name, registry.box(name).edition(key))
    return rehearse(game, guide) if _is_script(guide) and fingerprint(game, guide) == wanted else None


def script_of(match: Match, game: Game) -> Script | None:
    """The script that a table follows. One that was begun under another script is an ordinary game now."""
    wanted, edition = match.settings.get("script"), registry.edition_of(game)
    return _script(game.name, edition.guide, edition.key, wanted) if wanted and edition.guide else None


def lesson_by_topic(game: Game, topic: str, choices: list[str]) -> tuple[str, list[str]] | None:
    """A topic's lessons come in order, and the last one stays. `choices` are the topics that the learner has met."""
    path = registry.edition_of(game).guide
    if path is None or _is_script(guide := read(path)):
        return None
    lessons = [lesson for lesson in guide["lesson"] if lesson["topic"] == topic]
    if not lessons:
        return None
    found = lessons[min(choices.count(topic), len(lessons) - 1)]
    return found["title"], [found["text"]] if choices else [guide["welcome"], found["text"]]
