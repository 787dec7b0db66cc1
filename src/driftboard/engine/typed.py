"""Values as people type them, on a command line or in a form. Each is read by the type that its path wants."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from driftboard.engine.errors import OptionError, quote
from driftboard.engine.files import MAX_NESTING
from driftboard.engine.options import WORDS
from driftboard.engine.shapes import Shape

LONGEST_RANGE = 1000
_LONGEST_IN_A_LIST = 60
_RANGE = re.compile(r"([-+]?\d{1,30})\s*\.\.\s*([-+]?\d{1,30})")
# A quote opens only where a value begins, so that "Captain's mate" is plain text.
_PIECE = re.compile(r"""(?:^|(?<=[,=:\[{]))\s*+(?:"(?:[^"\\]|\\.)*+"|'[^']*+')|.""", re.S)
_ENTRY = re.compile(r"""("[^"]*+"|'[^']*+'|[^=:]*+)\s*+[=:](.*)""", re.S)


def items_of(text: str) -> list[str]:
    """What stands between the commas that are outside all quotes and brackets."""
    items: list[list[str]] = [[]]
    depth = 0
    for piece in _PIECE.findall(text):
        depth += (piece in ("[", "{")) - (piece in ("]", "}"))
        if depth > MAX_NESTING:
            raise OptionError(f"{quote(text)} is nested deeper than the nesting limit of {MAX_NESTING} levels")
        if piece == "," and depth == 0:
            items.append([])
        else:
            items[-1].append(piece)
    return ["".join(pieces).strip() for pieces in items]


def spread(items: list[str], most: int = LONGEST_RANGE) -> Iterator[str]:
    """With each number of a range such as 6..10 in its place."""
    room = most
    for item in items:
        if not (ends := _RANGE.fullmatch(item)):
            yield item
            continue
        first, last = int(ends[1]), int(ends[2])
        if (room := room - abs(last - first) - 1) < 0:
            raise OptionError(f"the range {item} is too long: ranges here hold at most {most:,} numbers")
        step = 1 if first <= last else -1
        yield from map(str, range(first, last + step, step))


def _unquoted(text: str) -> str | None:
    if len(text) < 2 or text[0] + text[-1] not in ('""', "''", "“”") or len(items_of(f'"{text[1:-1]}"')) > 1:
        return None
    try:
        return str(json.loads(text))
    except ValueError:
        return text[1:-1]


def _number(text: str) -> int | float | None:
    for kind in (int, float):
        try:
            number = kind(text.replace("−", "-"))
        except ValueError:
            continue
        return number if isinstance(number, int) or math.isfinite(number) else None
    return None


def _table(shape: Shape, text: str) -> Any:
    entries = [_ENTRY.fullmatch(item) for item in items_of(text) if item]
    if not all(entries):
        return text
    texts = {_unquoted(entry[1]) or entry[1].strip(): entry[2] for entry in entries if entry}
    return {key: from_text(shape.at_key(texts, key), one, is_inner=True) for key, one in texts.items()}


def _list(shape: Shape, text: str, is_inner: bool) -> list[Any]:
    """Only the outermost list has ranges, or a short text could stand for millions of numbers."""
    items = items_of(text)
    items = items if items[-1] else items[:-1]  # a comma may follow the last
    items = items if is_inner else list(spread(items, _LONGEST_IN_A_LIST))
    return [from_text(shape.at_index(index), item, is_inner=True) for index, item in enumerate(items)]


def from_text(shape: Shape, text: str, is_inner: bool = False) -> Any:
    """Text that fits no type stays text, for the checks to refuse."""
    text, types = text.strip(), shape.types
    is_one = len(items_of(text)) == 1
    if (unquoted := _unquoted(text)) is not None and is_one:
        return unquoted if "string" in types or not types else from_text(shape, unquoted, is_inner)
    if text.lower() in [choice.lower() for choice in shape.choices if isinstance(choice, str)]:
        return next(choice for choice in shape.choices if str(choice).lower() == text.lower())
    if shape.takes_any_text and types <= {"string", "null"}:
        return text
    if is_one and text[:1] + text[-1:] == "[]":
        return _list(shape, text[1:-1], is_inner)
    if is_one and text[:1] + text[-1:] == "{}":
        return _table(shape, text[1:-1])
    if text.lower() in ("none", "null"):
        return [] if "array" in types and "null" not in types else None
    if text.lower() in WORDS and ("boolean" in types or not types):
        return WORDS[text.lower()]
    number = _number(text)
    if number is not None and (types & {"integer", "number"} or not types):
        return number
    if "array" in types and not (is_inner or (is_one and shape.takes_any_text)):
        return _list(shape, text, is_inner)
    return text if number is None or "string" in types else number


def as_text(value: Any) -> str:
    """What `from_text` reads as this value."""
    if isinstance(value, str):
        return value if _unquoted(value) is None else json.dumps(value, ensure_ascii=False)
    return "none" if value is None else json.dumps(value, ensure_ascii=False)
