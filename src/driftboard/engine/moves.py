"""Blocks of action numbers with named fields. No other code does arithmetic on an action.

A game subclasses `Choice` or `Pair` to give each field an accessor, as in `ship.stop(action)`.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

DIE_FACES: Final = 6


class Numbering:
    """Blocks take their numbers from this, in the order in which they are made."""

    def __init__(self) -> None:
        self.notations: list[str] = []  # by action; "" for a number that is never used


@mypyc_attr(allow_interpreted_subclasses=True)
class Moves:
    """One kind of move. Each field counts from 0, and the last one changes fastest."""

    def __init__(self, numbering: Numbering, sizes: dict[str, int], notations: list[str]) -> None:
        self.sizes = sizes  # how many values each field has
        self.first: i64 = len(numbering.notations)
        numbering.notations.extend(notations)
        self.end: i64 = len(numbering.notations)
        self._every: list[int] = list(range(self.first, self.end))  # copying is far faster than counting

    def contains(self, action: i64) -> bool:
        return self.first <= action < self.end

    def every(self) -> list[int]:
        """All of the block's actions, legal or not."""
        return self._every.copy()

    def encode(self, **fields: int) -> int:
        if fields.keys() != self.sizes.keys():
            raise ValueError(f"these moves have the fields {list(self.sizes)}, not {list(fields)}")
        offset = 0
        for name, size in self.sizes.items():
            if not 0 <= fields[name] < size:
                raise ValueError(f"{name} must be from 0 to {size - 1}, not {fields[name]}")
            offset = offset * size + fields[name]
        return self.first + offset

    def decode(self, action: int) -> dict[str, int]:
        if not self.contains(action):
            raise ValueError(f"action {action} is not one of these moves")
        fields: dict[str, int] = {}
        offset: int = action - self.first
        for name in reversed(list(self.sizes)):
            offset, fields[name] = divmod(offset, self.sizes[name])
        return {name: fields[name] for name in self.sizes}


def without(actions: list[int], blocks: list[Moves]) -> list[int]:
    return [action for action in actions if not any(block.contains(action) for block in blocks)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Move(Moves):
    """A move with no field, such as "done"."""

    def __init__(self, numbering: Numbering, notation: str) -> None:
        super().__init__(numbering, {}, [notation])
        self.action: int = self.first


@mypyc_attr(allow_interpreted_subclasses=True)
class Choice(Moves):
    """Moves with one field, such as "take red". A value whose name is "" is never used."""

    def __init__(self, numbering: Numbering, verb: str, field: str, names: list[str]) -> None:
        super().__init__(numbering, {field: len(names)}, [f"{verb} {name}" if name else "" for name in names])

    def action(self, value: i64) -> i64:
        return self.first + value

    def actions(self, values: list[int]) -> list[int]:
        first: int = self.first
        return [first + value for value in values]

    def actions_between(self, lowest: i64, highest: i64) -> list[int]:
        """For the values from one to the other, both included."""
        return self._every[lowest : highest + 1] if lowest <= highest else []

    def actions_in(self, values: i64) -> list[int]:
        """For a set of values, as `engine.sets` holds one."""
        actions: list[int] = []
        action = self.first
        while values:
            if values & 1:
                actions.append(action)
            values >>= 1
            action += 1
        return actions

    def value(self, action: i64) -> i64:
        return action - self.first


@mypyc_attr(allow_interpreted_subclasses=True)
class Pair(Moves):
    """Moves with two fields, such as "ship red H6"."""

    def __init__(self, numbering: Numbering, sizes: dict[str, int], notations: list[str]) -> None:
        super().__init__(numbering, sizes, notations)
        self.width: i64 = list(sizes.values())[-1]

    def action(self, outer: i64, inner: i64) -> i64:
        """The fields go in the order of `sizes`."""
        return self.first + outer * self.width + inner

    def outer(self, action: i64) -> i64:
        return (action - self.first) // self.width

    def inner(self, action: i64) -> i64:
        return (action - self.first) % self.width


@mypyc_attr(allow_interpreted_subclasses=True)
class Die(Choice):
    def __init__(self, numbering: Numbering) -> None:
        super().__init__(numbering, "die", "face", [str(face + 1) for face in range(DIE_FACES)])

    def face(self, action: i64) -> i64:
        """From 0."""
        return action - self.first

    def pips(self, action: i64) -> i64:
        return action - self.first + 1
