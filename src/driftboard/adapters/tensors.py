"""Positions as NumPy arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from driftboard.adapters.batches import Sheet
from driftboard.adapters.episodes import Episode
from driftboard.adapters.rewards import win_share
from driftboard.engine import registry
from driftboard.engine.errors import OptionError
from driftboard.engine.game import Game, State
from driftboard.engine.observation import observer_behind
from driftboard.engine.observers import NUMBER_BYTES, Observer, Planes, Row, Span, about

BOUND = 1e9  # of unscaled numbers: counts such as cash have no limit in the rules
WRITTEN = np.dtype(f"<i{NUMBER_BYTES}")  # what a Row holds

Floats = NDArray[np.float32]


class Scale:
    """Divides each number by its greatest value. One that has none becomes x / (|x| + a usual value)."""

    def __init__(self, spans: list[Span]) -> None:
        self.sizes = np.array([span.size for span in spans], np.float32)
        self.is_open = np.array([span.is_open for span in spans], np.float32)
        self.any_open = bool(self.is_open.any())
        self.low = np.array([-1.0 if span.is_signed else 0.0 for span in spans], np.float32)

    def apply(self, numbers: Floats) -> None:
        numbers /= self.sizes + self.is_open * np.abs(numbers) if self.any_open else self.sizes
        # A designer's own rules may go beyond what the observer knows of.
        np.minimum(numbers, 1.0, out=numbers)
        np.maximum(numbers, self.low, out=numbers)


class Encoder:
    """Observations as one flat vector, from `low` to `high`. `layout` says where each named block lies in it."""

    def __init__(self, game: Game, scaled: bool = False) -> None:
        self.game = game
        self.scaled = scaled
        self._observe = registry.box(game.name).part("observe")
        self.observer = self._find_observer()  # None if a plain function observes
        self.layout, spans = self._blocks()
        self.size = len(spans)
        self._scale = Scale(spans) if scaled else None
        self._shares = [(place, span.share_of) for place, span in enumerate(spans) if span.share_of]
        self.shape: tuple[int, ...] = (self.size,)
        self.low = self._scale.low if self._scale else np.full(self.size, -BOUND, np.float32)
        self.high = np.full(self.size, 1.0 if scaled else BOUND, np.float32)

    def _find_observer(self) -> Observer | None:
        return observer_behind(self._observe, self.game)

    def _blocks(self) -> tuple[dict[str, slice], list[Span]]:
        if self.observer:
            return dict(self.observer.layout), self.observer.spans
        layout: dict[str, slice] = {}
        spans: list[Span] = []
        for name, block in self._observe(self.game.new_state(), 0).items():
            layout[name] = slice(len(spans), len(spans) + len(block))
            spans += [about(round(abs(value)), is_signed=True) for value in block]  # a plain function names no bounds
        return layout, spans

    def encode(self, state: State, seat: int) -> Floats:
        if self.observer:
            written = bytearray(self.size * NUMBER_BYTES)
            self.observer.write(state, seat, Row(written))
            vector = np.frombuffer(written, WRITTEN).astype(np.float32)
        else:
            vector = np.empty(self.size, np.float32)
            for name, block in self._observe(state, seat).items():
                vector[self.layout[name]] = block
        if self._scale:
            self._scale.apply(vector)
        else:
            for place, size in self._shares:
                vector[place] = vector.item(place) / size
        return vector

    def finish(self, rows: Floats) -> None:
        """Turn rows of the observer's whole numbers into observations."""
        if self._scale:
            self._scale.apply(rows)
        else:
            for place, size in self._shares:
                rows[:, place] /= size

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game, self.scaled)


class PlanesEncoder(Encoder):
    """The board as an array of planes, rows and columns. `names` has each plane's.

    Cells are numbered along each row in turn. `cells` names them as moves do, and `adjacency` has their neighbors.
    """

    def __init__(self, game: Game, scaled: bool = False) -> None:
        super().__init__(game, scaled)
        planes = self._planes
        self.shape = (planes.plane_count, planes.rows, planes.columns)
        self.low, self.high = self.low.reshape(self.shape), self.high.reshape(self.shape)
        self.names = list(planes.layout)
        self.cells = list(planes.cells)
        self.adjacency = np.array(planes.adjacency, np.int64)

    def _find_observer(self) -> Observer:
        box = registry.box(self.game.name)
        planes: Planes | None = box.part("planes")(self.game) if box.planes else None
        if planes is None:
            raise OptionError(f"{registry.edition_of(self.game).title} has no planes; leave that option out")
        self._planes = planes
        return planes

    def encode(self, state: State, seat: int) -> Floats:
        return super().encode(state, seat).reshape(self.shape)


class Stack:
    """The observations of a batch, in one `array` that is used again and again."""

    def __init__(self, encoder: Encoder, rows: int) -> None:
        self.encoder = encoder
        self.array = np.zeros((rows, *encoder.shape), np.float32)
        self.sheet = Sheet(encoder.observer, rows) if encoder.observer else None
        self._rows = self.array.reshape(rows, encoder.size)
        written = np.frombuffer(self.sheet.row.data if self.sheet else bytearray(), np.uint8).reshape(rows, -1)
        self._written = written.view(WRITTEN)
        lasting = encoder.observer.lasting if encoder.observer else slice(0, 0)
        around = written[:, : lasting.start * NUMBER_BYTES], written[:, lasting.stop * NUMBER_BYTES :]
        self._changing = [part for part in around if part.size]

    def clear(self) -> None:
        """Before the batch writes."""
        for part in self._changing:
            part.fill(0)

    def gather(self, episodes: list[Episode]) -> None:
        """After it has."""
        if self.sheet:
            self._rows[:] = self._written
            self.encoder.finish(self._rows)
        else:
            self.array[:] = [self.encoder.encode(episode.state, episode.seat) for episode in episodes]


def returns(state: State) -> list[float]:
    """Each seat's share of the win: all zeros until the game is over, or if nobody wins."""
    return [win_share(state, seat) for seat in range(state.game.players)]
