"""A network's file."""

import functools
import json
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from driftboard.bots.master.value import OUTPUTS
from driftboard.engine import files
from driftboard.engine.errors import Error, OptionError, quote
from driftboard.engine.models import Model, validate

FORMAT = 1
HEAVIEST = 200_000  # of a weight
WIDEST_RANGE = 60_000  # of a feature
Stored = dict[str, Any]


def _weights(line: str) -> str:
    try:
        is_sound = all(abs(int(word)) <= HEAVIEST for word in line.split())
    except ValueError:
        is_sound = False
    if not is_sound:
        raise ValueError(f"should be whole numbers up to {HEAVIEST:,}, with spaces between them")
    return line


Row = Annotated[str, AfterValidator(_weights)]
Factor = Annotated[float, Field(ge=-1000, le=1000)]


class Input(Model):
    low: int
    high: int
    parts: Annotated[list[Row], Field(min_length=1, max_length=64)]

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if not 0 < self.high - self.low <= WIDEST_RANGE:
            raise ValueError(f"high must be above low, by at most {WIDEST_RANGE:,}")
        return self


class Calibration(Model):
    chance: Factor
    lead: Factor
    safety: Factor = 0.0


class NetworkFile(Model):
    format: Literal[1]
    game: str
    made_by: list[str]  # the commands, in order
    games: Annotated[int, Field(ge=0)]
    points: Annotated[float, Field(gt=0, le=1e9)]
    calibration: Calibration
    features: dict[str, Input]
    biases: Row
    second: Annotated[list[Row], Field(min_length=2)]
    last: Annotated[list[Row], Field(min_length=2)]

    @model_validator(mode="after")
    def _layers_fit(self) -> Self:
        inputs = [self.biases, *(row for one in self.features.values() for row in one.parts)]
        layers = {
            "features and biases": (inputs, len(self.second) - 1 + OUTPUTS),
            "second": (self.second, len(self.last) - 1),
            "last": (self.last, OUTPUTS),
        }
        for name, (rows, size) in layers.items():
            if any(len(row.split()) != size for row in rows):
                raise ValueError(f"each row of {name} must have {size} weights")
        return self


def text(stored: Stored) -> str:
    return json.dumps(stored, indent=1) + "\n"


@functools.lru_cache(maxsize=16)
def parse(data: bytes) -> Stored:
    """The result is shared, and must not be changed."""
    found = files.parse_json(data)
    if not isinstance(found, dict) or not {"features", "second", "last"} & found.keys():
        raise Error("is not a network; `driftboard lab train` makes one")
    if type(found.get("format")) is int and found["format"] > FORMAT:
        raise Error(f"has format {found['format']}, and this Driftboard reads format {FORMAT}; update it")
    try:
        return validate(NetworkFile, found, Error).model_dump()
    except Error as error:
        raise Error(f"is damaged: {error}") from None


def read(path: Path, game: str | None) -> Stored:
    """It must be for this game, if one is named."""
    try:
        stored = parse(files.read_bytes(path))
    except Error as error:
        raise OptionError(f"the network file {path} {error}") from error
    if game is not None and stored["game"] != game:
        raise OptionError(f"the network file {path} was trained for {quote(stored['game'])}, not for {quote(game)}")
    return stored
