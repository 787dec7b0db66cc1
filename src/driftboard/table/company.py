"""Who sat at a table and on what terms, as a record carries it under "table"."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from driftboard.bots.levels import ALL_LEVELS
from driftboard.engine.errors import RecordError, unknown
from driftboard.engine.models import validate
from driftboard.table.match import HUMAN, Match, Settings
from driftboard.table.texts import DAY, MINUTE

SHORTEST_CLOCK = MINUTE
LONGEST_CLOCK = 30 * DAY
Clock = Annotated[int, Field(ge=SHORTEST_CLOCK, le=LONGEST_CLOCK, description="Seconds for a turn.")]


class Terms(BaseModel):
    """What a table's people have agreed on, besides the game and its options."""

    name: str = Field("", description="The table's.")
    hints: bool = False
    pace: Annotated[float, Field(ge=0, le=5, description="Seconds before a bot's move is shown.")] = 0
    clock: Clock | None = None
    chance: Literal["server", "table"] = Field("server", description="At a real table, people enter dice and draws.")

    def settings(self) -> Settings:
        settings = Settings(hints=self.hints, pace=self.pace)
        if self.clock:
            settings["clock"] = self.clock
        if self.chance == "table":
            settings["chance"] = "table"
        return settings


class Company(Terms):
    model_config = ConfigDict(strict=True)

    seats: list[str] = []  # HUMAN or a bot's level
    names: list[str] = []

    @classmethod
    def at(cls, match: Match) -> Self:
        """A person's seat is theirs, even if a bot has taken it over."""
        return cls.model_construct(
            name=match.name,
            hints=match.settings.get("hints", False),
            pace=match.settings.get("pace", 0),
            clock=match.settings.get("clock") or None,
            chance=match.settings.get("chance", "server"),
            seats=[HUMAN if seat["token_hash"] else seat["player"] for seat in match.seats],
            names=[seat["name"] for seat in match.seats],
        )

    @classmethod
    def in_record(cls, record: dict[str, Any], players: int) -> Self:
        """With a seat and a name for each player."""
        company = validate(cls, record.get("table", {}), RecordError)
        if len(company.seats) not in (0, players) or len(company.names) > players:
            raise RecordError(f"seats and names are for another number of players than {players}")
        for player in company.seats:
            if player not in (HUMAN, *ALL_LEVELS):
                raise RecordError(f"seats: {unknown('kind of player', player, [HUMAN, *ALL_LEVELS])}")
        company.seats = company.seats or [HUMAN] * players
        company.names += [""] * (players - len(company.names))
        return company

    def for_record(self) -> dict[str, Any]:
        """Nothing, if it is just what a record without one opens as."""
        is_plain = set(self.seats) == {HUMAN} and not any(self.names)
        terms = self.model_dump(exclude_defaults=True, exclude={"seats", "names"})
        return {} if is_plain and not terms else {"table": {"seats": self.seats, "names": self.names} | terms}
