"""An edition's guide. It is a script, or else a position with lessons by topic, which has a `welcome`."""

import functools
import tomllib
from pathlib import Path
from typing import Any

from driftboard.engine import registry
from driftboard.engine.box import Edition
from driftboard.engine.game import Game
from driftboard.engine.records import Record
from driftboard.table.course import locate
from driftboard.table.errors import NotFound
from driftboard.table.match import Match, Settings
from driftboard.table.position import CHOSEN, Position
from driftboard.table.script import LEARNER, Script, all_moves, fingerprint, rehearse, split_moves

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


def opening(name: str, edition: Edition) -> Record:
    guide = _guide(edition)
    return Record(game_for(name, edition), split_moves(guide["opening" if _is_script(guide) else "moves"]))


def settings(game: Game, edition: Edition) -> Settings:
    """Those that make a table a guided one."""
    guide = _guide(edition)
    return Settings(script=fingerprint(game, guide)) if _is_script(guide) else Settings(guide=True)


def cover(name: str, edition: Edition) -> Record:
    guide = _guide(edition)
    if not _is_script(guide):
        return opening(name, edition)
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


def lesson(game: Game, position: Position) -> dict[str, str] | None:
    """The lesson for a table that began at `opening`, as one title and one text."""
    edition, view = registry.edition_of(game), registry.view_of(game)
    if position.state.to_move != LEARNER:
        return None
    if edition.guide and (mark := settings(game, edition).get("script")):
        script = _script(game.name, edition.guide, edition.key, mark)
        if script is None or (place := locate(script, position)).strayed:
            return None
        return {"title": place.stop.lessons[-1].title, "text": "\n\n".join(place.stop.lessons[-1].pages)}
    state, choices = game.new_state(), []
    for step in position.steps:
        choices += [view.topic(state)] * (step.kind == CHOSEN and step.seat == LEARNER)
        state.play(step.action)
    found = lesson_by_topic(game, view.topic(state), choices)
    return {"title": found[0], "text": "\n\n".join(found[1])} if found else None
