"""Checking rows as they are read, since a disk, a restore or somebody's own SQL can leave anything in a column."""

import contextlib
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

import sqlalchemy as sa
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator
from pydantic_core import from_json

from driftboard.bots.levels import ALL_LEVELS
from driftboard.engine import registry
from driftboard.engine.game import CHANCE, OVER
from driftboard.engine.records import record_data
from driftboard.table.errors import Damaged
from driftboard.table.match import HUMAN, Away, Match
from driftboard.table.position import KINDS, is_full
from driftboard.table.schema import matches

ID = r"^[A-Za-z0-9_-]{1,32}$"
_NAMES = [column.name for column in matches.c]
_JSON = [column.name for column in matches.c if isinstance(column.type, sa.JSON)]
# JSON is fetched as text, or one row that does not parse would fail the whole query.
MATCH_COLUMNS = [sa.cast(c, sa.Text).label(c.name) if c.name in _JSON else c for c in matches.c]
Row = Sequence[Any]
Count = Annotated[int, Field(ge=0, lt=2**31)]


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class _Seat(_Shape):
    player: str
    name: str
    token_hash: Annotated[str, Field(pattern=r"^[0-9a-f]*$")]
    awaited: bool = False
    expected: str = ""
    away: Away | None = None

    @field_validator("player")
    @classmethod
    def _known(cls, player: str) -> str:
        if player != HUMAN and player not in ALL_LEVELS:
            raise ValueError("is no kind of player")
        return player


class _Settings(_Shape):
    hints: bool = False
    pace: Annotated[float, Field(ge=0, le=60)] = 0
    guide: bool = False
    script: str = ""
    clock: Count = 0
    chance: Literal["table"] | None = None
    rematch: bool = False
    content_name: str = ""


class _Undo(_Shape):
    seat: Count
    length: Count
    waiting: list[Count]


class _Match(_Shape):
    id: Annotated[str, Field(pattern=ID)]
    title: str
    version: Count
    epoch: Count
    length: Count
    to_move: int
    bot_to_move: bool
    seats: Annotated[list[_Seat], Field(min_length=1)]
    host_hash: Annotated[str, Field(pattern=r"^[0-9a-f]+$")]
    settings: _Settings
    undo: _Undo | None
    rematch: Annotated[str, Field(pattern=ID)] | None
    updated: float
    name: str
    turn: Count
    turn_began: float

    @model_validator(mode="after")
    def _agrees(self) -> Self:
        players, undo = len(self.seats), self.undo
        if self.to_move not in (OVER, *range(players), *[CHANCE] * bool(self.settings.chance)):
            raise Damaged("matches.to_move names none of the seats")
        if self.bot_to_move != (self.to_move >= 0 and self.seats[self.to_move].player != HUMAN):
            raise Damaged("matches.bot_to_move does not agree with the seats")
        if undo and (undo.length > self.length or max([undo.seat, *undo.waiting]) >= players):
            raise Damaged("matches.undo names a move or a seat that is not there")
        return self


def _parsed(text: Any, column: str) -> Any:
    try:
        return None if text is None else from_json(text, allow_inf_nan=False)
    except (ValueError, TypeError):
        raise Damaged(f"{column} is not valid JSON") from None


def match_from(row: Row) -> Match:
    """From `MATCH_COLUMNS`. A fault names its column but no value, since visitors read it."""
    values = dict(zip(_NAMES, row, strict=True))
    if values["bot_to_move"] is not None:
        values["bot_to_move"] = bool(values["bot_to_move"])  # SQLite's driver gives a number
    for name in _JSON:
        values[name] = _parsed(values[name], f"matches.{name}")
    try:
        _Match.model_validate(values)
    except ValidationError as error:
        raise Damaged(f"matches.{error.errors()[0]['loc'][0]} has the wrong shape") from None
    match = Match(**values)
    if is_full(match.length):
        match.to_move, match.bot_to_move = OVER, False  # earlier versions left such a table waiting
    return match


def _present(setup: Row | None) -> Row:
    if setup is None:
        raise Damaged("its row in setups is missing", has_record=False)
    return setup


def setup_from(row: Row | None, match: Match) -> dict[str, Any]:
    """The match's record, without moves."""
    game, version, text = _present(row)
    if not isinstance(game, str):
        raise Damaged("setups.game has the wrong shape")
    if not isinstance(version, int) or version < 1:
        raise Damaged("setups.rules_version has the wrong shape")
    if not isinstance(options := _parsed(text, "setups.options"), dict):
        raise Damaged("setups.options has the wrong shape")
    return record_data(game, len(match.seats), options, version, [])


def check_moves(rows: Sequence[Row], first: int, match: Match) -> None:
    """These must be all the match's moves from number `first` on."""
    movers = {CHANCE, *range(len(match.seats))}
    for expected, (move, seat, kind, number) in enumerate(rows, first):
        if number != expected:
            raise Damaged(f"move {expected + 1} is missing")
        if not isinstance(move, str) or seat not in movers or kind not in KINDS:
            raise Damaged(f"move {expected + 1} has the wrong shape")
    if first + len(rows) != match.length:
        raise Damaged(f"it should have {match.length} moves, but has {first + len(rows)}")


def _plain(value: Any) -> Any:
    """A column's value as JSON can carry it."""
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return value if isinstance(value, int | str) else str(value)


def _players(game: Any, match: Row, moves: Sequence[Row]) -> int:
    """If the seats are damaged, it is the fewest that the game and its moves allow."""
    with contextlib.suppress(Damaged):
        seats = _parsed(match[_NAMES.index("seats")], "matches.seats")
        if isinstance(seats, list) and seats and all(isinstance(seat, dict) and seat for seat in seats):
            return len(seats)
    seen = 1 + max([0, *(seat for _, seat, *_ in moves if isinstance(seat, int))])
    counts = (count for name, edition in registry.editions() if name == game for count in edition.players)
    return min((count for count in counts if count >= seen), default=seen)


def salvaged_record(match: Row, setup: Row | None, moves: Sequence[Row]) -> dict[str, Any]:
    """What is damaged goes in as it stands, for its owner to mend."""
    game, version, options = map(_plain, _present(setup))
    with contextlib.suppress(Damaged):
        options = _parsed(options, "setups.options")
    return record_data(game, _players(game, match, moves), options, version, [_plain(move) for move, *_ in moves])
