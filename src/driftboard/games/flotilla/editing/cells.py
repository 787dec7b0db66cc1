"""How a spreadsheet's cell is read and written. What cannot be read stays text, for the file's check to name."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

_YES = ("yes", "y", "true", "x", "1", "✓", "✔")
_NO = ("", "no", "n", "false", "0", "-", "–")
_MOST_OF_A_RESOURCE = 50


@dataclass(frozen=True)
class Form:
    read: Callable[[str], Any]
    write: Callable[[Any], str]


def _words(cell: str) -> list[str]:
    return re.sub(r"[,;:=/+]", " ", cell.lower()).split()


def _number(cell: str) -> int | str:
    """As spreadsheets show them: "$3", "3.0" or "3,00"."""
    found = re.fullmatch(r"\$? ?(-?[0-9]{1,9})(?:[.,]0+)?", cell)
    return int(found[1]) if found else cell


def _switch(cell: str) -> bool | str:
    return True if cell.lower() in _YES else False if cell.lower() in _NO else cell


def _cost(cell: str) -> str:
    """ "2 kelp, 1 fuel" is "kelp kelp fuel"."""
    resources: list[str] = []
    times = 1
    for word in _words(cell):
        if (found := re.fullmatch(r"([0-9]{1,2})[x×]?", word)) and int(found[1]) <= _MOST_OF_A_RESOURCE:
            times = int(found[1])
        else:
            resources, times = resources + [word] * times, 1
    return " ".join(resources) if times == 1 else cell


def _pairs(cell: str) -> list[tuple[str, str]]:
    words = _words(cell)
    if len(words) % 2 or len(set(words[::2])) < len(words) // 2:
        raise ValueError("should be pairs of words, each beginning with another")
    return list(zip(words[::2], words[1::2], strict=True))


def _in_pairs(table: Any) -> str:
    return ", ".join(f"{key} {value}" for key, value in table.items()) if isinstance(table, dict) else str(table)


def _listed(values: Any) -> str:
    return ", ".join(map(str, values)) if isinstance(values, list) else str(values)


TEXT = Form(str, str)
EFFECTS = Form(lambda cell: re.sub(r"\s*[\n;]\s*", ", ", cell).replace("−", "-"), str)
WORDS = Form(lambda cell: " ".join(_words(cell)), str)
NUMBER = Form(_number, str)
NUMBERS = Form(lambda cell: [_number(word) for word in _words(cell)], _listed)
SWITCH = Form(_switch, lambda value: "yes" if value is True else "" if value is False else str(value))
COST = Form(_cost, str)
WEDGES = Form(lambda cell: dict(_pairs(cell)), _in_pairs)
NEEDS = Form(lambda cell: {need: _number(least) for need, least in _pairs(cell)}, _in_pairs)
