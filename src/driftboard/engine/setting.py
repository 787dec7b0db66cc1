"""Changes before there is a game: reading them from text, and finding what is wrong with each."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from driftboard.engine import registry
from driftboard.engine.changes import SET, edited_by
from driftboard.engine.edits import Edited, checked_changes
from driftboard.engine.errors import Error, OptionError, unknown
from driftboard.engine.options import Option
from driftboard.engine.paths import BadChange, Data, NoSuchPath
from driftboard.engine.typed import from_text, items_of, spread

_MOST_FAULTS = 10  # each may take a search for the nearest paths


def data_for(name: str, options: Mapping[str, Any], folder: Path | None) -> Data:
    """What paths lead into under these options, before any of them is set."""
    return registry.in_force_for(name, {key: value for key, value in options.items() if key != SET}, folder).data


def with_changes(options: Mapping[str, Any], more: Mapping[str, Any]) -> dict[str, Any]:
    """`options | more`, except that what both of them set is kept."""
    joined = {**options, **more}
    if isinstance(options.get(SET), dict) and isinstance(more.get(SET), dict):
        joined[SET] = {path: value for path, value in options[SET].items() if path not in more[SET]} | more[SET]
    return joined


def read_typed(
    name: str, options: Mapping[str, Any], typed: Iterable[tuple[str, str]], folder: Path | None
) -> dict[str, Any]:
    """The options, with each path set to what its text stands for."""
    if not (typed := list(typed)):
        return dict(options)
    edited = edited_by(registry.box(name), data_for(name, options, folder), checked_changes(options.get(SET) or {}))
    changes: dict[str, Any] = {}
    for path, text in typed:
        changes.pop(path, None)  # the last word counts, in its own place
        if registry.box(name).has_option(path):
            raise BadChange(f"{path}: unknown path; {path} is an option, so give it with --option")
        changes[path] = from_text(edited.find(path).shape, text)
        edited.change(path, changes[path])
    return with_changes(options, {SET: changes})


def option_named(name: str, key: str) -> Option | None:
    """One of a game's options, or its players or rules version, which are set and varied in the same way."""
    if key in ("players", "rules_version"):
        return Option(key, "", "number", 1)
    return registry.box(name).option(key) if registry.box(name).has_option(key) else None


def texts_to_vary(name: str, key: str, text: str) -> list[str]:
    """Each value of a list such as `2,6..10`. Those of a path may be lists, or quoted text with commas."""
    option = option_named(name, key)
    items = [item.strip() for item in text.split(",")] if option else items_of(text)
    return items if option and option.kind == "content" else list(spread(items))


def variant(name: str, options: Mapping[str, Any], texts: list[tuple[str, str]], folder: Path | None) -> dict[str, Any]:
    """What differs in a study's variant that has these options and paths."""
    change = {key: option.from_text(text) for key, text in texts if (option := option_named(name, key))}
    paths = [(key, text) for key, text in texts if key not in change]
    settled = {key: value for key, value in {**options, **change}.items() if key != "players"}
    for key, _ in paths:
        if "." not in key:
            _check_is_path(name, data_for(name, settled, folder), key)
    changes = read_typed(name, settled, paths, folder) if paths else {}
    return change | ({SET: {key: changes[SET][key] for key, _ in paths}} if paths else {})


def _check_is_path(name: str, data: Data, key: str) -> None:
    try:
        data.find(key)
    except NoSuchPath:
        known = [option.name for option in registry.box(name).options]
        raise OptionError(f"{unknown('option', key, known)}, or give a path{data.guess(key)}") from None


def sorted_out(data: Data, changes: Mapping[str, Any], is_typed: bool) -> tuple[dict[str, Any], dict[str, str]]:
    """The changes that are sound each by itself, and by path what is wrong with the others."""
    edited, sound, faults = Edited(data), dict[str, Any](), dict[str, str]()
    for path, given in changes.items():
        try:
            value = from_text(edited.find(path).shape, given) if is_typed else given
            edited.change_if_fitting(path, value)
            sound[path] = value
        except OptionError as error:
            faults[path] = str(error)
        if len(faults) >= _MOST_FAULTS:
            break
    return sound, faults


def joint_fault(changes: Mapping[str, Any], attempt: Callable[[], object]) -> dict[str, str]:
    """Why changes do not go together, at the last path that the cause names, or else at the last of all."""
    try:
        attempt()
    except Error as error:
        if not changes or (isinstance(error, OptionError) and not isinstance(error, BadChange)):
            raise
        named = [path for path in changes if f"{path}:" in str(error)]
        return {(named or list(changes))[-1]: str(error)}
    return {}
