"""Making changes to a copy of a box or a content file, and saying what is wrong with a changed value."""

import copy
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from driftboard.engine.errors import quote
from driftboard.engine.files import MAX_NESTING
from driftboard.engine.paths import BOX, BadChange, Data, Place, is_of_box

MOST_CHANGES = 2000
MOST_CHARACTERS = 100_000  # of all the changes, as JSON


def _plain(value: Any, path: str, depth: int = 0) -> Any:
    """As JSON can hold it, which records, pickles and stored tables need."""
    if depth > MAX_NESTING:
        raise BadChange(f"{path[:60]}: is nested deeper than the nesting limit of {MAX_NESTING} levels")
    if isinstance(value, Mapping):
        return {str(key): _plain(entry, f"{path}.{key}"[:200], depth + 1) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(entry, path, depth + 1) for entry in value]
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        return _plain(value.tolist(), path, depth + 1)
    try:
        return json.loads(json.dumps(value, allow_nan=False, ensure_ascii=False).encode())
    except (TypeError, ValueError):
        shown = "so large a number" if isinstance(value, int) else quote(value)
        raise BadChange(f"{path}: must be a number, true, false, text, a list or a table, not {shown}") from None


def checked_changes(given: Any) -> dict[str, Any]:
    """What was given as `set`, as plain data of a bounded size."""
    if not isinstance(given, Mapping):
        raise BadChange(f"set: must be a table of paths and their values, like {{'box.x': 1}}, not {quote(given)}")
    changes = {str(path): _plain(value, str(path)) for path, value in given.items()}
    if len(json.dumps(changes)) > MOST_CHARACTERS:
        raise BadChange(f"set: the changes are longer than the size limit of {MOST_CHARACTERS:,} characters")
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

    @property
    def data(self) -> Data:
        box, content = self.original.box, self.original.content
        return Data(box and replace(box, value=self._box), content and replace(content, value=self._content))

    def change(self, path: str, value: Any, merges: bool = False) -> None:
        """A table's keys are changed one by one, unless it is a whole one for a dotted path of the content."""
        place = self.data.find(path)
        if not isinstance(value, dict) or not (place.is_table or isinstance(place.value, list)):
            self._put(place, path, value)
        elif self._is_replaced(place, value) and not (merges or is_of_box(path) or place.parent is None):
            self._put(place, path, value)
        else:
            for key, entry in value.items():
                self.change(f"{path}.{key}", entry, merges=True)

    @staticmethod
    def _is_replaced(place: Place, table: dict[str, Any]) -> bool:
        if not place.is_table or len(place.keys) < 2 or not table.keys() >= set(place.shape.required(table)):
            return False
        return place.shape.takes_new_keys(table) or table.keys() <= set(place.shape.keys(place.value or {}))

    def _put(self, place: Place, path: str, value: Any) -> None:
        if place.parent is None:
            raise BadChange(f"{BOX}: must be a table of paths and their values, not {quote(value)}")
        if len(self.edits) >= MOST_CHANGES:
            raise BadChange(f"{path}: at most {MOST_CHANGES:,} values can be changed")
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
                yield from misfits(place)

    def blamed(self, fault: str) -> str:
        """A fault of the changed data, with the changes that brought it unless it names one."""
        for edit in self.edits:
            if edit.is_new and (guess := self.original.guess(edit.path)):
                return f"{fault}; {edit.path} is a new key{guess}"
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
