"""The options that a game declares, and the checks on their values."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from driftboard.engine.errors import OptionError, quote, unknown

WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "none": None}
_BETWEEN = re.compile(r"[,;/]|(?<=\d)\s+(?=\d)")
_NUMBER = re.compile(r"-?[0-9]{1,9}")


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    kind: Literal["number", "switch", "choice", "content", "list"]
    default: Any
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    omitted: bool = False  # at its default it is left out of `game.options`, so that older games' stay as they were

    def wanted(self) -> str:
        """The values that it takes, in words."""
        if self.kind == "list":
            return "a list of names or numbers, or text with commas or slashes between them"
        if self.kind == "number":
            return f"a whole number from {self.low} to {self.high}" + ", or none" * (self.default is None)
        return "true or false" if self.kind == "switch" else f"one of {', '.join(self.choices)}"

    def _entries(self, value: Any) -> Any:
        """An empty list is the default, which should be "". The rules say what the entries may be."""
        entries = _BETWEEN.split(value) if isinstance(value, str) else [] if value is None else value
        if not isinstance(entries, list | tuple) or any(type(entry) not in (str, int) for entry in entries):
            raise OptionError(f"option {self.name} must be {self.wanted()}, not {quote(value)}")
        texts = filter(None, (str(entry).strip() for entry in entries))
        return [int(text) if _NUMBER.fullmatch(text) else text for text in texts] or self.default

    def check(self, value: Any) -> Any:
        if self.kind == "list":
            return self._entries(value)
        if self.kind == "choice" and value not in self.choices:
            raise OptionError(unknown(self.name, value, self.choices))
        if self.kind == "switch" and not isinstance(value, bool):
            raise OptionError(f"option {self.name} must be {self.wanted()}, not {quote(value)}")
        if self.kind == "number" and not (value is None and self.default is None):
            if type(value) is not int or not self.low <= value <= self.high:
                raise OptionError(f"option {self.name} must be {self.wanted()}, not {quote(value)}")
        return value

    def from_text(self, text: str) -> Any:
        """The value that `text` stands for on a command line."""
        text = text.strip()
        if self.kind in ("choice", "content", "list"):
            return text
        try:
            return int(text)
        except ValueError:
            return WORDS.get(text.lower(), text)
