"""The routes that list a game's values, and check changes to them."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from driftboard.engine import registry, setting, uploads
from driftboard.engine.changes import SET, edited_by
from driftboard.engine.edits import MOST_CHANGES, Edited, checked_changes
from driftboard.engine.errors import Error
from driftboard.engine.numbers import overlay, usual_numbers, with_file_changes
from driftboard.engine.paths import BOX, Data
from driftboard.engine.typed import as_text
from driftboard.engine.values import Value, listed

router = APIRouter(prefix="/api/values")


class Subject(BaseModel):
    game: str
    players: int | None = None
    options: dict[str, Any] = {}
    rules_version: Annotated[int, Field(strict=True)] | None = None
    draft: dict[str, Any] | None = Field(None, description="Content, even if faulty, whose `[box]` is being edited.")

    def given(self) -> dict[str, Any]:
        return {"rules_version": self.rules_version} | self.options

    def version(self) -> int:
        """A draft's."""
        named = (self.draft or {}).get("rules_version")
        return named if type(named) is int and 1 <= named <= registry.box(self.game).newest_version() else 1

    def data(self) -> Data:
        if self.draft is None:
            return setting.data_for(self.game, self.given(), None)
        return Data(usual_numbers(registry.box(self.game), self.version()), None)

    def changes(self) -> dict[str, Any]:
        if self.draft is None:
            return checked_changes(self.options.get(SET) or {})
        return checked_changes({BOX: self.draft[BOX]} if self.draft.get(BOX) else {}, BOX)


class Search(Subject):
    search: Annotated[str, Field(max_length=200, description="Words that a path or a name must hold.")] = ""


class Listing(BaseModel):
    values: list[Value] = Field(description="As they are before `set`, or for a draft before its `[box]`.")
    typed: dict[str, str] = Field(description="By path, the changes that were given, as one would type them.")


class Typing(Subject):
    typed: Annotated[dict[str, str], Field(max_length=MOST_CHANGES, description="By path, in place of any changes.")]


class Checked(BaseModel):
    set: dict[str, Any] = Field(
        description="For `options.set`: the changes, without any that has a wrong type or size."
    )
    box: dict[str, Any] = Field(description="Those of the box, as a file's `[box]` holds them.")
    faults: dict[str, str] = Field(description="By path, why no game can start.")
    players: list[int] = Field(description="The counts that the changed content is for, if it is sound.")


def _one_by_one(data: Data, changes: dict[str, Any]) -> dict[str, Any]:
    """Each changed value under its usual path. What cannot be placed stays as it was written, to be taken back."""
    edited, found = Edited(data), {}
    for path, value in changes.items():
        for leaf, entry in edited.leaves(path, value):
            try:
                found[edited.find(leaf, guesses=False).path] = entry
            except Error:
                found[leaf] = entry
    return found


@router.post("")
def list_values(search: Search) -> Listing:
    """Every value that can be changed, with its name and range."""
    data = search.data()
    typed = {path: as_text(value) for path, value in _one_by_one(data, search.changes()).items()}
    return Listing(values=listed(data, search.search), typed=typed)


def _check_draft(typing: Typing, box: dict[str, Any]) -> None:
    with_file_changes(registry.box(typing.game), typing.version(), box)
    rest = {key: value for key, value in (typing.draft or {}).items() if key != BOX}
    try:
        uploads.read_content(rest | {BOX: box})
    except Error:
        try:
            uploads.read_content(rest)
        except Error:
            return  # the draft has faults of its own, which its editor shows
        raise


@router.post("/check")
def check_values(typing: Typing) -> Checked:
    """What typed values come to. Faulty ones are findings, so they come with status 200."""
    data, counts = typing.data(), list[int]()
    # A whole list goes before its entries.
    typed = dict(sorted(checked_changes(typing.typed).items(), key=lambda entry: not entry[1].startswith(("[", "{"))))
    sound, faults = setting.sorted_out(data, typed, is_typed=True)
    changed = edited_by(registry.box(typing.game), data, sound).data.box
    box = overlay(data.box.value, changed.value) if data.box and changed else {}

    def attempt() -> None:
        given = typing.given() | {SET: sound}
        counts.extend(registry.player_counts(typing.game, registry.in_force_for(typing.game, given, None).content))
        registry.configure(typing.game, typing.players if typing.players in counts else None, given, None)

    faults |= setting.joint_fault(sound, attempt if typing.draft is None else lambda: _check_draft(typing, box))
    return Checked(set=sound, box=box, faults=faults, players=counts)
