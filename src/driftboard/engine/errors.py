"""Every error that Driftboard raises on purpose."""

import difflib
import importlib.util
from collections.abc import Iterable

_MOST_FAULTS = 5  # in one message


class Error(Exception):
    """The base of all of Driftboard's errors. The message is written for the user."""


class IllegalAction(Error):
    """A move that the rules do not allow now, or text that names no move."""


class OptionError(Error):
    """An unknown game, bot or option, or a value that it cannot take."""


class ContentError(Error):
    """A map or component file that cannot be used."""


class RecordError(Error):
    """A record that cannot be read or replayed."""


class MissingExtra(Error, ImportError):
    """An optional library is not installed."""


def require(module: str, extra: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise MissingExtra(
            f"this needs the '{extra}' extra, which installs {module}: "
            f'run pip install ".[{extra}]" in your copy of Driftboard'
        )


def quote(value: object) -> str:
    """A user's value, short and printable enough for a message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def first_few(faults: list[str]) -> str:
    more = len(faults) - _MOST_FAULTS
    return "; ".join(faults[:_MOST_FAULTS]) + (f"; and {more} more" if more > 0 else "")


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    names = list(known)
    close = difflib.get_close_matches(str(name)[:60], names, n=1)
    guess = f" (did you mean '{close[0]}'?)" if close else ""
    return f"unknown {what} {quote(name)}{guess}; " + (f"choose from {', '.join(names)}" if names else "there are none")
