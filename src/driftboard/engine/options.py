"""The options that a game declares, and the checks on their values."""

from dataclasses import dataclass
from typing import Any, Literal

from driftboard.engine.errors import OptionError, quote, unknown

WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "none": None}


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    kind: Literal["number", "switch", "choice", "content"]
    default: Any
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()
    omitted: bool = False  # at its default it is left out of `game.options`, so that older games' stay as they were

    def wanted(self) -> str:
        """The values that it takes, in words."""
        if self.kind == "number":
            return f"a whole number from {self.low} to {self.high}" + ", or none" * (self.default is None)
        return "true or false" if self.kind == "switch" else f"one of {', '.join(self.choices)}"

    def check(self, value: Any) -> Any:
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
        if self.kind in ("choice", "content"):
            return text
        try:
            return int(text)
        except ValueError:
            return WORDS.get(text.lower(), text)
