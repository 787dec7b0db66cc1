"""The numbers of a game's box.toml: the model that bounds them, and the box that changes come to."""

import functools
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from driftboard.engine.box import Box
from driftboard.engine.edits import Edited, checked_changes, follow, misfits
from driftboard.engine.errors import first_few, quote
from driftboard.engine.models import Model, cause_of
from driftboard.engine.paths import BOX, BadChange, Data, Place
from driftboard.engine.shapes import Shape, schema_like
from driftboard.engine.versions import read_version


class Numbers(Model):
    """The base of a model of a box.toml, which `Box.limits` names.

    Each field has a `title` for players, and a range or choices. The entries of a dict or a list go by their key or
    number, unless `json_schema_extra` has an `entry_title`, such as "{} players", or `entry_titles`, one for each.
    There, `words` says what a value means, by its typed text, and `phrase` words a list, as in "{1} from {0}" or
    "in round {any}". `names_keys` marks a table that names keys of other tables, so that a search finds those too.
    """

    @classmethod
    def faults(cls, box: dict[str, Any], players: int, options: dict[str, Any]) -> Iterator[str]:
        """What would break the game across keys, each as "box.path: cause". `options` has the content in force."""
        yield from ()


def limits_of(box: Box) -> type[Numbers] | None:
    return box.part("limits") if box.limits else None


@functools.cache
def _shape(limits: type[Numbers]) -> Shape:
    return Shape(limits.model_json_schema())


def usual_numbers(box: Box, version: int) -> Place | None:
    if box.numbers is None:
        return None
    numbers, limits = read_version(box.numbers, version).box, limits_of(box)
    return Place(numbers, _shape(limits) if limits else Shape(schema_like(numbers)), key=BOX)


def few_of(faults: list[str]) -> str:
    return first_few(list(dict.fromkeys(faults)))


def _in_order(value: Any, pattern: Any) -> Any:
    """The order of keys can number the actions, so it stays that of box.toml."""
    if isinstance(value, dict) and isinstance(pattern, dict):
        return {key: _in_order(value[key], pattern.get(key)) for key in pattern | value if key in value}
    return value


def _explained(data: Data, faults: list[Any]) -> Iterator[str]:
    for fault in faults:
        place = follow(data, (BOX, *fault["loc"]))
        cause = cause_of(fault)
        if fault["type"] == "missing":
            yield f"{place.path}: is missing, and must be {place.shape.wanted()}"
        elif fault["type"] == "extra_forbidden":
            yield f"{place.path}: unknown key"
        elif fault["loc"][-1:] == ("[key]",):
            yield f"{place.path}: the key {cause}"
        elif fault["type"] == "value_error":
            yield cause if cause.startswith(f"{BOX}.") else f"{place.path}: {cause}"
        elif misfit := next(misfits(place), ""):
            yield misfit
        elif place.shape.types <= {"string", "null"} or len(place.shape.forms) == 1:
            yield f"{place.path}: {cause} (found {quote(place.value)})"


def validated(box: Box, numbers: Place) -> dict[str, Any]:
    """Changed numbers in their usual spelling. Raises BadChange."""
    limits = limits_of(box)
    if limits is None:
        if faults := list(misfits(numbers)):
            raise BadChange(few_of(faults))
        return dict(numbers.value)
    try:
        checked = limits.model_validate(numbers.value)
    except ValidationError as failure:
        found = failure.errors()[:50]
        raise BadChange(few_of(list(_explained(Data(numbers, None), found))) or found[0]["msg"]) from None
    return dict(_in_order(checked.model_dump(mode="json", by_alias=True, exclude_none=True), numbers.value))


def with_file_changes(box: Box, version: int, changes: Any) -> Place | None:
    """A version's numbers under the `[box]` of a content file. Raises BadChange."""
    usual = usual_numbers(box, version)
    if not changes:
        return usual
    edited = Edited(Data(usual, None))
    for path, value in checked_changes({BOX: changes}, BOX).items():
        edited.change(path, value)
    changed = edited.data.box
    assert changed is not None
    try:
        return Place(validated(box, changed), changed.shape, key=BOX)
    except BadChange as error:
        raise BadChange(edited.blamed(str(error))) from None


def overlay(usual: dict[str, Any], changed: dict[str, Any]) -> dict[str, Any]:
    """The `[box]` that makes one box of another."""
    differing: dict[str, Any] = {key: None for key in usual if key not in changed}
    for key, value in changed.items():
        if value != usual.get(key):
            is_table = isinstance(value, dict) and isinstance(usual.get(key), dict)
            differing[key] = overlay(usual[key], value) if is_table else value
    return differing
