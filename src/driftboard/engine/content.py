"""Maps and component files: what a game says about its format, and how an option finds one."""

import functools
import os
from pathlib import Path
from typing import Any, ClassVar

import tomli_w

from driftboard.engine.errors import ContentError, Error, first_few, quote, unknown
from driftboard.engine.files import parse_toml, read_bytes


class ContentFormat:
    """A kind of file that a game is played with."""

    option = ""  # the option that takes it
    schema_name = ""
    editor: Path | None = None  # a folder with the page that edits it
    editor_title = "Map editor"
    editor_helpers: ClassVar[dict[str, str]] = {}  # by route, the "module:name" of a function from JSON to JSON
    sheets = ""  # the "module:name" of what makes the sections of its sheets, from a game for each player count
    sheet_styles: Path | None = None  # what those need beside the game's own style sheet
    takes_box = False  # whether a file's `[box]` changes the game's numbers; `registry.numbers_under` then gives them

    def shipped(self) -> dict[str, Path]:
        raise NotImplementedError

    def recognizes(self, data: dict[str, Any]) -> bool:
        """Whether a file, faulty or not, is meant to be of this kind."""
        raise NotImplementedError

    def read(self, data: Any) -> dict[str, Any]:
        """The checked data in its usual spelling. Raises ContentError."""
        raise NotImplementedError

    def reopen(self, data: Any) -> dict[str, Any]:
        """Like `read`, for a game that has been played: limits that came after its release must not shut it."""
        return self.read(data)

    def warnings(self, data: dict[str, Any]) -> list[str]:
        raise NotImplementedError

    def lacks(self, data: dict[str, Any]) -> list[str]:
        """Those of the warnings without whose mending there is nothing to play for, though a game does run."""
        return []

    def draft(self, data: dict[str, Any]) -> dict[str, Any]:
        """Faulty data for the editor, as near to its usual spelling as it goes, with nothing left out."""
        return data

    def as_given(self, checked: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
        """Checked data for the editor: without the defaults that follow other keys, unless they were given."""
        return checked

    def for_editor(self) -> dict[str, Any]:
        """What its editor needs to know before it begins, such as names and ranges."""
        return {}

    def player_counts(self, data: dict[str, Any]) -> list[int]:
        raise NotImplementedError

    def rules_version(self, data: dict[str, Any]) -> int:
        """The version that new games on this content use, unless they ask for another."""
        return int(data.get("rules_version", 1))

    def schema(self) -> dict[str, Any]:
        raise NotImplementedError

    def write(self, data: dict[str, Any]) -> str:
        return tomli_w.dumps(data, multiline_strings=True, indent=2)


def refuse(faults: list[str]) -> None:
    """Raise the first few faults, if there are any."""
    if faults:
        raise ContentError(first_few(faults))


def read_file(kind: ContentFormat, path: Path) -> dict[str, Any]:
    try:
        return kind.read(parse_toml(read_bytes(path)))
    except Error as error:
        raise ContentError(f"{path}: {error}") from error


_read_shipped = functools.cache(read_file)


def resolve(kind: ContentFormat, value: Any, folder: Path | None, played: bool = False) -> dict[str, Any]:
    """The content that an option's value stands for: a shipped name, a path from `folder`, or the data itself.

    With no folder, no path is opened. `played` is for the data in a record.
    """
    shipped = kind.shipped()
    if isinstance(value, dict):
        try:
            return kind.reopen(value) if played else kind.read(value)
        except ContentError as error:
            raise ContentError(f"{kind.option}: {error}") from error
    if not isinstance(value, str | os.PathLike):
        raise ContentError(f"option {kind.option} must be a name, a path or the content itself, not {quote(value)}")
    if isinstance(value, str) and value.lower() in shipped:
        return _read_shipped(kind, shipped[value.lower()])
    if folder is None:
        raise ContentError(unknown(kind.option, value, shipped) + ", or send the content itself: no file path is read")
    path = folder / value
    if not path.suffix and not os.path.exists(path):
        raise ContentError(unknown(kind.option, str(value), shipped) + ", or give a file's path")
    return read_file(kind, path)
