"""Telling a record from a content file, whatever it is called."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driftboard.engine import registry
from driftboard.engine.changes import file_changes
from driftboard.engine.content import ContentFormat
from driftboard.engine.errors import ContentError, Error, OptionError
from driftboard.engine.files import decode, parse_json, parse_toml, read_bytes
from driftboard.engine.game import Game
from driftboard.engine.records import Record, RecordFile


@dataclass
class Content:
    game_name: str
    kind: ContentFormat
    data: dict[str, Any]

    def game(self) -> Game:
        """For the fewest players that it allows."""
        return registry.configure(self.game_name, None, {self.kind.option: self.data}, None)


def read_content(data: dict[str, Any]) -> Content:
    name, kind = registry.identify(data)
    checked = kind.read(data)
    try:
        registry.box(name).check_version(kind.rules_version(checked))
    except OptionError as error:
        raise ContentError(f"rules_version: {error}") from error
    if file_changes(kind, checked):
        for players in kind.player_counts(checked):
            try:
                registry.configure(name, players, {kind.option: checked}, None)
            except ContentError as error:
                raise ContentError(f"with {players} players: {error}") from error
    return Content(name, kind, checked)


def content_of(game: Game) -> Content:
    """What a game is played with, as it is after any changes."""
    kind = registry.content_format(game.name)
    if kind is None:
        raise ContentError(f"{registry.edition_of(game).title} has no map or component file")
    return Content(game.name, kind, registry.in_force_at(game).content)


def is_record(text: str) -> bool:
    return text.lstrip().startswith("{") or '"moves":' in text


def read_any(raw: bytes, folder: Path | None) -> Record | Content:
    """Read and check a file. A record's content paths are taken from `folder`, and refused without one."""
    if not is_record(decode(raw)):
        return read_content(parse_toml(raw))
    record = Record.from_dict(parse_json(raw), folder)
    record.replay()
    return record


def read_any_file(path: Path) -> Record | Content:
    try:
        return read_any(read_bytes(path), path.parent)
    except Error as error:
        raise type(error)(f"{path}: {error}") from error


def schemas() -> dict[str, dict[str, Any]]:
    """The JSON Schema of each kind of file."""
    found = {kind.schema_name: kind.schema() for kind in registry.content_formats().values()}
    found["record"] = RecordFile.model_json_schema()
    return {
        name: {"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema for name, schema in found.items()
    }
