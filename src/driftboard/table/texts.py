"""What people type, made fit to store, and spans of time in words."""

import unicodedata

from driftboard.drawing.widgets import count
from driftboard.table.errors import Refused

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def _checked(text: str, what: str, most: int) -> str:
    if len(text) > most:
        raise Refused(f"the {what} length limit is {most:,} characters")
    return text


def _printable(text: str, spared: str = "") -> str:
    # Control and private characters have no place in a line of text, and some would break storage.
    return "".join(c for c in text if c in spared or unicodedata.category(c) not in ("Cc", "Cs", "Co"))


def one_line(text: str, what: str, most: int) -> str:
    return _printable(" ".join(_checked(text, what, most).split())).strip()


def lines(text: str, what: str, most: int) -> str:
    return _printable(_checked(text, what, most), "\n\t")


def duration(seconds: int) -> str:
    """In the largest unit that it is a whole number of."""
    units = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}
    return next(count(seconds // size, unit) for unit, size in units.items() if seconds % size == 0)
