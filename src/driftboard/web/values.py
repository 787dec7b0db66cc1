"""The routes that list a game's values, and check changes to them."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from driftboard.engine import registry, setting
from driftboard.engine.changes import SET
from driftboard.engine.edits import MOST_CHANGES, Edited, checked_changes
from driftboard.engine.errors import Error
from driftboard.engine.paths import Data
from driftboard.engine.typed import as_text
from driftboard.engine.values import Value, changed_by_set, listed, warnings_from_set

router = APIRouter(prefix="/api/values")


class Subject(BaseModel):
    game: str
    players: int | None = None
    options: dict[str, Any] = {}
    rules_version: Annotated[int, Field(strict=True)] | None = None

    def given(self) -> dict[str, Any]:
        return {"rules_version": self.rules_version} | self.options

    def data(self) -> Data:
        return setting.data_for(self.game, self.given(), None)

    def changes(self) -> dict[str, Any]:
        return checked_changes(self.options.get(SET) or {})


class Search(Subject):
    search: Annotated[str, Field(max_length=200, description="Words that a path or a name must hold.")] = ""


class Listing(BaseModel):
    values: list[Value] = Field(description="As they are before `set`.")
    typed: dict[str, str] = Field(description="By path, the changes that were given, as one would type them.")


class Typing(Subject):
    typed: Annotated[dict[str, str], Field(max_length=MOST_CHANGES, description="By path, in place of any changes.")]


class Checked(BaseModel):
    set: dict[str, Any] = Field(
        description="For `options.set`: the changes, without any that has a wrong type or size."
    )
    faults: dict[str, str] = Field(description="By path, why no game can start.")
    players: list[int] = Field(description="The counts that the changed content is for, if it is sound.")
    warnings: list[str] = Field(description="What may be a mistake among the changes, though it is allowed.")
    words: dict[str, str] = Field(description="By path, a changed value as one would say it.")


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


@router.post("/check")
def check_values(typing: Typing) -> Checked:
    """What typed values come to. Faulty ones are findings, so they come with status 200."""
    data, counts, warnings, words = typing.data(), list[int](), list[str](), dict[str, str]()
    # A whole list goes before its entries.
    typed = dict(sorted(checked_changes(typing.typed).items(), key=lambda entry: not entry[1].startswith(("[", "{"))))
    sound, faults = setting.sorted_out(data, typed, is_typed=True)

    def attempt() -> None:
        given = typing.given() | {SET: sound}
        counts.extend(registry.player_counts(typing.game, registry.in_force_for(typing.game, given, None).content))
        game = registry.configure(typing.game, typing.players if typing.players in counts else None, given, None)
        warnings.extend(warnings_from_set(game))
        words.update({one.path: one.words_for(one.value) for one in changed_by_set(game) if one.path in sound})

    faults |= setting.joint_fault(sound, attempt)
    return Checked(set=sound, faults=faults, players=counts, warnings=warnings, words=words)
