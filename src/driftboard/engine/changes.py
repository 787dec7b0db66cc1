"""What a game is played with: its version's box.toml, then its content's `[box]`, then what `set` changes."""

import functools
from dataclasses import dataclass
from typing import Any

from driftboard.engine.box import Box
from driftboard.engine.content import ContentFormat
from driftboard.engine.edits import Edited
from driftboard.engine.errors import ContentError, Error, OptionError
from driftboard.engine.numbers import few_of, limits_of, overlay, usual_numbers, validated, with_file_changes
from driftboard.engine.paths import BOX, BadChange, Data, NoSuchPath, Place, is_of_box
from driftboard.engine.shapes import Shape

SET = "set"


def changes_in(box: Box, options: dict[str, Any]) -> dict[str, Any]:
    """A game that has an option of that name keeps it."""
    return {} if box.has_option(SET) else options.get(SET) or {}


@functools.cache
def _shape(kind: ContentFormat) -> Shape:
    try:
        return Shape(kind.schema())
    except NotImplementedError:
        return Shape({})


def content_place(kind: ContentFormat | None, content: Any) -> Place | None:
    return Place(content, _shape(kind)) if kind else None


def file_changes(kind: ContentFormat | None, content: Any) -> Any:
    return content.get(BOX) if kind and kind.takes_box else None


def file_numbers(box: Box, version: int, changes: Any) -> Place | None:
    try:
        return with_file_changes(box, version, changes)
    except BadChange as error:
        raise ContentError(str(error)) from None


@dataclass(frozen=True)
class InForce:
    """Shared between games, so never changed."""

    data: Data
    version: int
    edited: Edited | None = None  # by `set`
    is_changed: bool = False  # by `set` or by a `[box]`

    @property
    def numbers(self) -> dict[str, Any]:
        return self.data.box.value if self.data.box else {}

    @property
    def content(self) -> dict[str, Any]:
        return self.data.content.value if self.data.content else {}

    def refusal(self, fault: str) -> Error:
        return BadChange(self.edited.blamed(fault)) if self.edited else ContentError(fault)

    def check(self, box: Box, players: int, options: dict[str, Any]) -> None:
        limits = limits_of(box) if self.is_changed else None
        if limits and (faults := list(limits.faults(self.numbers, players, options))):
            raise self.refusal(few_of(faults))


def edited_by(box: Box, data: Data, changes: dict[str, Any]) -> Edited:
    edited = Edited(data)
    for path, value in changes.items():
        try:
            edited.change(path, value)
        except NoSuchPath:
            if box.has_option(name := path.removeprefix(f"{BOX}.")):
                raise BadChange(f"{path}: unknown path; {name} is an option, so give it as one") from None
            raise
    return edited


def _version(box: Box, kind: ContentFormat | None, content: Any, changes: dict[str, Any]) -> int:
    """The one that the content names, which is a value like any other."""
    named = {path.strip().lower(): value for path, value in changes.items()}
    if kind and "rules_version" in named:
        return 1 if named["rules_version"] is None else box.check_version(named["rules_version"])
    return box.check_version(kind.rules_version(content) if kind else 1)


def _reread(kind: ContentFormat, edited: Edited, content: dict[str, Any], played: bool) -> dict[str, Any]:
    try:
        return kind.reopen(content) if played else kind.read(content)
    except Error as error:
        raise BadChange(few_of(list(edited.misfits())) or edited.blamed(str(error))) from None
    except Exception as error:  # a format may lean on numbers that no model has bounded
        raise BadChange(edited.blamed(broken_by(error))) from error


def broken_by(error: Exception) -> str:
    cause = str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    return f"no game can be made with these numbers ({cause[:200]})"


def in_force(box: Box, kind: ContentFormat | None, options: dict[str, Any], version: Any, played: bool) -> InForce:
    """From complete options with checked content. Without a version, it is the content's."""
    content, changes = options[kind.option] if kind else None, changes_in(box, options)
    version = _version(box, kind, content, changes) if version is None else box.check_version(version)
    own = file_changes(kind, content)
    given = Data(file_numbers(box, version, own), content_place(kind, content))
    if not changes:
        return InForce(given, version, is_changed=bool(own))
    if given.box is None and given.content is None:
        raise OptionError(f"{box.editions[0].title} has no box.toml and no content, so there is nothing to set")
    edited = edited_by(box, given, changes)
    numbers, changed = edited.data.box, edited.data.content
    sets_box = any(map(is_of_box, changes))
    if numbers and sets_box:
        try:
            numbers = Place(validated(box, numbers), numbers.shape, key=BOX)
        except BadChange as error:
            raise BadChange(edited.blamed(str(error))) from None
    if kind and changed:
        content = dict(changed.value)
        if kind.takes_box and sets_box:
            content |= _carrying(box, content, edited, version)
        content = _reread(kind, edited, content, played)
    return InForce(Data(numbers, content_place(kind, content)), version, edited, is_changed=True)


def _carrying(box: Box, content: dict[str, Any], edited: Edited, version: int) -> dict[str, Any]:
    """The keys with which the content says what numbers are in force, since its own checks depend on them."""
    usual, changed = usual_numbers(box, version), edited.data.box
    assert usual and changed
    is_named = content.get("rules_version", 1) == version
    return {BOX: overlay(usual.value, changed.value) or None} | ({} if is_named else {"rules_version": version})
