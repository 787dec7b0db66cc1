"""A record is a game's name, its options and a list of moves, chance included."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from driftboard.engine import registry
from driftboard.engine.errors import Error, IllegalAction, RecordError, quote
from driftboard.engine.events import Event
from driftboard.engine.files import parse_json, read_bytes
from driftboard.engine.game import Game, State
from driftboard.engine.models import validate
from driftboard.engine.steps import play_and_report

FORMAT = 1
MAX_MOVES = 50_000


class RecordFile(BaseModel):
    """A saved Driftboard game. Further keys are ignored."""

    model_config = ConfigDict(strict=True)

    format: Literal[1]
    game: str
    players: int
    options: dict[str, Any] = {}
    moves: Annotated[list[str], Field(max_length=MAX_MOVES)]
    rules_version: int | None = Field(None, ge=1, description="If left out, the one that the content names, or 1.")


def record_data(name: str, players: int, options: dict[str, Any], version: int, moves: list[str]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": name,
        "rules_version": version,
        "players": players,
        "options": options,
        "moves": moves,
    }


def check_rules_version(name: str, version: int) -> None:
    if version > registry.box(name).newest_version():
        raise RecordError(f"it was played under rules version {version}; update Driftboard to open it")


class Record:
    def __init__(self, game: Game, moves: Iterable[str] = ()) -> None:
        self.game = game
        self.moves = list(moves)

    @classmethod
    def from_dict(cls, data: Any, folder: Path | None = None, played: bool = True) -> "Record":
        """Content paths are taken from `folder`, and refused without one. Unless `played`, it is a new game."""
        if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
            raise RecordError(f"format: this version reads format {FORMAT}, not {quote(data['format'])}")
        if isinstance(data, dict) and isinstance(data.get("moves"), list) and len(data["moves"]) > MAX_MOVES:
            raise RecordError(f"moves: the record length limit is {MAX_MOVES:,} moves")
        if isinstance(data, dict) and isinstance(data.get("set"), dict) and data["set"]:
            raise RecordError('set: changed numbers belong among the "options", and would be passed over here')
        file = validate(RecordFile, data, RecordError)
        given = file.options
        if file.rules_version is not None:
            check_rules_version(file.game, file.rules_version)
            if given.get("rules_version", file.rules_version) != file.rules_version:
                other = quote(given["rules_version"])
                raise RecordError(f"rules_version: it is {file.rules_version}, but {other} among the options")
            given = given | {"rules_version": file.rules_version}
        return cls(registry.configure(file.game, file.players, given, folder, played), file.moves)

    def to_dict(self) -> dict[str, Any]:
        game = self.game
        return record_data(game.name, game.players, game.options, game.rules_version, self.moves)

    def steps(self, state: State) -> Iterator[int]:
        """Yield each move's action while `state` stands before it, then play it."""
        for action in self._actions(state):
            yield action
            state.play(action)

    def events(self) -> Iterator[tuple[int, Event]]:
        """Each thing that happened, with the number of the move that did it, from 1."""
        state = self.game.new_state()
        for action in self._actions(state):
            for event in play_and_report(state, action):
                yield state.steps, event

    def _actions(self, state: State) -> Iterator[int]:
        for number, text in enumerate(self.moves, 1):
            try:
                action = state.parse(text)
            except IllegalAction as error:
                raise RecordError(f"move {number}: {error}") from error
            yield action

    def replay(self) -> State:
        state = self.game.new_state()
        for _ in self.steps(state):
            pass
        return state


def read_record(path: str | os.PathLike[str]) -> Record:
    """Read a record and check that it replays."""
    try:
        record = Record.from_dict(parse_json(read_bytes(Path(path))), Path(path).parent)
        record.replay()
    except Error as error:
        raise RecordError(f"{path}: {error}") from error
    return record
