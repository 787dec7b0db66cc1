"""Making changes to a copy of a box or a content file, and saying what is wrong with a changed value."""

import contextlib
import copy
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from driftboard.engine.errors import quote
from driftboard.engine.files import MAX_NESTING
from driftboard.engine.models import place_in_file
from driftboard.engine.paths import BOX, BadChange, Data, NoSuchPath, Place, is_of_box

MOST_CHANGES = 500
MOST_CHARACTERS = 100_000  # of all the changes, as JSON
_MOST_GUESSES = 3


class _Plainer:
    """Makes values such as JSON can hold, which records, pickles and stored tables need."""

    def __init__(self, what: str) -> None:
        self.too_long = BadChange(
            f"{what}: the changes are longer than the size limit of {MOST_CHARACTERS:,} characters"
        )
        self.room = MOST_CHARACTERS

    def plain(self, value: Any, path: str, depth: int = 0) -> Any:
        self.room -= 2  # the least that a value takes, which ends the work on far too many
        if self.room < 0:
            raise self.too_long
        if depth > MAX_NESTING:
            raise BadChange(f"{path[:60]}: is nested deeper than the nesting limit of {MAX_NESTING} levels")
        if isinstance(value, Mapping):
            inner = f"{path[:200]}." if depth else ""
            return {str(key): self.plain(entry, f"{inner}{key}", depth + 1) for key, entry in value.items()}
        if isinstance(value, list | tuple | range):
            return [self.plain(entry, path, depth + 1) for entry in value]
        if hasattr(value, "tolist"):  # NumPy's numbers and arrays
            return self.plain(value.tolist(), path, depth + 1)
        try:
            return json.loads(json.dumps(value, allow_nan=False, ensure_ascii=False).encode())
        except (TypeError, ValueError):
            shown = "so large a number" if isinstance(value, int) else quote(value)
            wanted = "a number, true, false, text, a list or a table"
            raise BadChange(f"{path[:200]}: must be {wanted}, not {shown}") from None


def checked_changes(given: Any, what: str = "set") -> dict[str, Any]:
    """Changes as plain data of a bounded size."""
    if not isinstance(given, Mapping):
        raise BadChange(f"{what}: must be a table of paths and their values, not {quote(given)}")
    plainer = _Plainer(what)
    changes: dict[str, Any] = plainer.plain(given, "")
    if len(json.dumps(changes)) > MOST_CHARACTERS:
        raise plainer.too_long
    return changes


def misfits(place: Place) -> Iterator[str]:
    """Each value at or within a place that has a wrong type or size, with what it must be."""
    if not place.is_given:
        return
    if not place.shape.admits(place.value):
        yield f"{place.path}: must be {place.shape.wanted()}, not {quote(place.value)}"
    else:
        for part in place.parts():
            yield from misfits(part)


@dataclass(frozen=True)
class Edit:
    path: str  # as it was written
    keys: tuple[str | int, ...]
    is_new: bool  # whether it brought a key of its own invention, which may be a misspelling


class Edited:
    """A game's data while it is being changed. What it was made from stays as it is."""

    def __init__(self, original: Data) -> None:
        self.original = original
        self._box, self._content = copy.deepcopy([root and root.value for root in (original.box, original.content)])
        self.edits: list[Edit] = []
        self._room = MOST_CHANGES

    @property
    def data(self) -> Data:
        box, content = self.original.box, self.original.content
        return Data(box and replace(box, value=self._box), content and replace(content, value=self._content))

    def find(self, path: str, guesses: bool = True) -> Place:
        try:
            return self.data.find(path, guesses=False)
        except NoSuchPath:
            with contextlib.suppress(BadChange):  # an entry that has been renamed still goes by its old name
                keys = self.original.find(path, guesses=False).keys
                if (place := follow(self.data, keys)).keys == keys:
                    return place
        return self.data.find(path, guesses)

    def leaves(self, path: str, value: Any, merges: bool = False) -> Iterator[tuple[str, Any]]:
        """A table's keys are changed one by one, unless it is a whole one for a dotted path of the content."""
        self._room -= 1  # tables count too, since empty ones take as long to find
        if self._room < 0:
            raise BadChange(
                f"{path[:200]}: the limit is {MOST_CHANGES} changes; replace a whole list, or edit the file"
            )
        if isinstance(value, dict) and self._goes_by_key(path, value, merges or is_of_box(path)):
            for key, entry in value.items():
                yield from self.leaves(f"{path}.{key}", entry, merges=True)
        else:
            yield path, value

    def _goes_by_key(self, path: str, table: dict[str, Any], merges: bool) -> bool:
        try:
            place = self.find(path, guesses=False)
        except BadChange:
            return False
        return (place.is_table or isinstance(place.value, list)) and (merges or not self._is_replaced(place, table))

    def change(self, path: str, value: Any) -> None:
        for leaf, entry in self.leaves(path, value):
            self._put(self.find(leaf), leaf, entry)

    def change_if_fitting(self, path: str, value: Any) -> None:
        """Raises BadChange for a value of a wrong type or size."""
        for leaf, entry in self.leaves(path, value):
            place = self.find(leaf)
            if entry is not None and (fault := next(misfits(replace(place, value=entry, is_given=True)), "")):
                raise BadChange(fault)
            self._put(place, leaf, entry)

    @staticmethod
    def _is_replaced(place: Place, table: dict[str, Any]) -> bool:
        if not place.is_table or len(place.keys) < 2 or not table.keys() >= set(place.shape.required(table)):
            return False
        return place.shape.takes_new_keys(table) or table.keys() <= set(place.shape.keys(place.value or {}))

    def _put(self, place: Place, path: str, value: Any) -> None:
        if place.parent is None:
            raise BadChange(f"{BOX}: must be a table of paths and their values, not {quote(value)}")
        self.edits.append(Edit(path, place.keys, _is_invented(place)))
        holder = self._holder(place.parent)
        if value is not None:
            holder[place.key] = copy.deepcopy(value)
        elif isinstance(place.key, int) or place.key in place.parent.shape.required(holder):
            raise BadChange(f"{place.path}: must be {place.shape.wanted()}, not None")
        else:
            holder.pop(place.key, None)

    def _holder(self, place: Place) -> Any:
        """The table or list at a place, made if the data leaves it out."""
        if place.parent is None:
            return place.value
        outer = self._holder(place.parent)
        present = outer[place.key] if isinstance(place.key, int) else outer.get(place.key)
        if not isinstance(present, dict | list):
            outer[place.key] = copy.deepcopy(place.value) if isinstance(place.value, dict | list) else {}
        return outer[place.key]

    def misfits(self) -> Iterator[str]:
        data = self.data
        for edit in self.edits:
            place = follow(data, edit.keys)
            if place.keys == edit.keys:
                yield from (edit.path + fault.removeprefix(place.path) for fault in misfits(place))

    def blamed(self, fault: str) -> str:
        """A fault of the changed data, with the changes that brought it unless it names one."""
        for edit in [edit for edit in self.edits if edit.is_new][:_MOST_GUESSES]:
            if guess := self.original.guess(edit.path):
                return f"{fault}; {edit.path} is a new key{guess}"
        for edit in self.edits:  # a content format names a place as a file has it
            if fault.startswith(in_file := f"{place_in_file(edit.keys, self._content)}: "):
                return f"{edit.path}: {fault.removeprefix(in_file)}"
        paths = list(dict.fromkeys(edit.path for edit in self.edits))
        if not paths or any(f"{path}:" in fault for path in paths):
            return fault
        if len(paths) == 1:
            return f"{paths[0]}: {fault}"
        return f"{fault} (with {', '.join(paths[:5])}{' and more' * bool(paths[5:])} changed)"


def _is_invented(place: Place) -> bool:
    parent = place.parent
    if parent is None or place.is_given:
        return False
    return (isinstance(parent.value, dict) and place.key not in parent.shape.keys(parent.value)) or _is_invented(parent)


def follow(data: Data, keys: tuple[str | int, ...]) -> Place:
    """The place that these keys lead to, or as near to it as they go."""
    in_box = keys[:1] == (BOX,)
    place = data.box if in_box else data.content
    assert place is not None
    for key in keys[in_box:]:
        if isinstance(place.value, list) and isinstance(key, int) and key < len(place.value):
            place = place.at(key)
        elif isinstance(key, str) and place.is_table and key in place.shape.keys(place.value or {}):
            place = place.at(key)
    return place
