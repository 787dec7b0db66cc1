"""Checks on another package's hooks, so that a slip is named where it was made, and alike on both builds."""

import difflib
import functools
import warnings
from collections import Counter
from collections.abc import Callable
from typing import Any

from driftboard.engine.errors import Error, quote


class HookError(Error):
    """A map's own rules broke what docs/own-rules.md asks of them."""


def _is_amount(value: Any) -> bool:
    return isinstance(value, int) and value >= 0


def _is_table(value: Any, kind: type) -> bool:
    return isinstance(value, dict) and all(isinstance(k, str) and isinstance(v, kind) for k, v in value.items())


def _are_numbers(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(entry, int) for entry in value)


_AMOUNT = ("a whole number from 0", _is_amount)
_REASON = ('a reason, or ""', lambda value: isinstance(value, str))
_ANSWERS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "track_cost": _AMOUNT,
    "track_obstacle": _REASON,
    "closed_edges": ("a set of edges, as a whole number", _is_amount),
    "urbanize_obstacle": _REASON,
    "accepts": ("True or False", lambda value: isinstance(value, bool)),
    "delivery_bonus": _AMOUNT,
    "link_income": _AMOUNT,
    "border_levels": _AMOUNT,
    "further_points": ("a dict of names and whole numbers", lambda value: _is_table(value, int)),
    "markers": ("a dict of places and words", lambda value: _is_table(value, str)),
    "next_colors": ("a list with each stop's color", _are_numbers),
    **dict.fromkeys(["action_chosen", "after_delivery", "after_growth"], ("nothing", lambda value: value is None)),
}
_HOOKS = [*_ANSWERS, "special_step", "number_moves", "set_up"]


def _name(hook: Callable[..., Any]) -> str:
    return f"{hook.__module__}.{hook.__qualname__}"


def _checked(hook: Callable[..., Any], wanted: str, is_sound: Callable[[Any], bool]) -> Callable[..., Any]:
    @functools.wraps(hook)
    def checked(*args: Any, **keywords: Any) -> Any:
        answer = hook(*args, **keywords)
        if not is_sound(answer):
            raise HookError(f"{_name(hook)} must return {wanted}, not {quote(answer)}")
        return answer

    return checked


def _going_on(hook: Callable[[Any], None]) -> Callable[[Any], None]:
    @functools.wraps(hook)
    def going_on(position: Any) -> None:
        before = position.phase
        hook(position)
        if position.phase == before:
            raise HookError(f"{_name(hook)} must end with next_round(), or with enter(SPECIAL, seats)")

    return going_on


def guard_hooks(rules: type, base: type) -> None:
    """Check each answer of a new class's hooks, and warn of a method that is nearly named like one."""
    for name, method in list(vars(rules).items()):
        if name in _ANSWERS:
            checked = _checked(method, *_ANSWERS[name])
            setattr(rules, name, _going_on(checked) if name == "after_growth" else checked)
        elif callable(method) and not name.startswith("_") and not hasattr(base, name):
            for meant in difflib.get_close_matches(name, _HOOKS, n=1, cutoff=0.88):
                warnings.warn(f"{rules.__qualname__}.{name} is no hook: did you mean {meant}?", stacklevel=3)


def check_own(rules: str, own: dict[str, Any], strays: set[str]) -> None:
    if strays:
        name = min(strays)
        raise HookError(f"{rules}.set_up made self.{name}, which clones would lack: write self.own.{name}")
    for name, value in own.items():
        if not (isinstance(value, int) or _are_numbers(value)):
            raise HookError(f"{rules}: own.{name} must be a whole number or a list of them, not {quote(value)}")


def check_notations(rules: str, notations: list[str]) -> None:
    for move, times in Counter(move.lower() for move in notations if move).items():
        if times > 1:
            raise HookError(
                f"{rules}: two moves are written '{move}', so no record could tell them apart; rename yours"
            )
