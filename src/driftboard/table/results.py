"""How a person has fared against the bots, and the level that this suggests."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa

from driftboard.drawing.widgets import count
from driftboard.engine import registry
from driftboard.engine.box import Edition
from driftboard.engine.game import CHANCE, OVER
from driftboard.table import holds, schema
from driftboard.table.errors import Conflict, NotFound
from driftboard.table.match import Match
from driftboard.table.position import DEPUTED, FIXED, Position
from driftboard.table.store import Store

LADDER = ("easy", "medium", "hard", "master")
MOST_REPLAYED = 20  # tables, since only a replay tells who won
RECENT = 6  # games against one level
FEWEST_WINS = 2  # for a step up, since one may be luck
STRONG, WEAK = 1.3, 0.34  # times the fair share of wins
FEWEST_DUE = 1.25  # wins by the fair share, before going without them says anything


@dataclass(frozen=True)
class Result:
    level: str  # of the strongest bot at the table
    won: bool
    players: int


@dataclass(frozen=True)
class Suggestion:
    level: str
    why: str
    games: int  # that it rests on


def _is_alone_with_bots(match: Match, held: set[str]) -> bool:
    owned = match.owned_seats()
    return len(owned) == 1 < len(match.seats) and match.seats[owned[0]]["token_hash"] in held


def _is_guided(match: Match) -> bool:
    """A table that has left its guide keeps an empty script."""
    return match.settings.get("guide", False) or ("script" in match.settings and not match.settings.get("rematch"))


def _result(match: Match, position: Position) -> Result | None:
    """None for a game that was not the person's own from start to end. To resign is to lose."""
    (own,) = match.owned_seats()
    has_resigned = match.seats[own].get("away") == "resigned"
    was_opened = any(step.kind == FIXED and step.seat != CHANCE for step in position.steps)
    was_helped = not has_resigned and any(step.kind == DEPUTED for step in position.steps)
    levels = [seat["player"] for seat in match.seats if not seat["token_hash"] and seat["player"] in LADDER]
    if was_opened or was_helped or position.stopped or not levels:
        return None
    return Result(max(levels, key=LADDER.index), not has_resigned and own in position.state.winners(), len(match.seats))


def results(store: Store, person_id: str, game: str, edition: Edition) -> Iterator[Result]:
    """The latest first."""
    with store.database.reading() as connection:
        held = holds.held(connection, person_id)
    theirs = sa.select(schema.holds.c.match_id).where(schema.holds.c.person_id == person_id)
    of_game = sa.select(schema.setups.c.match_id).where(schema.setups.c.game == game)
    columns = schema.matches.c
    ended = store.find(
        columns.id.in_(theirs),
        columns.id.in_(of_game),
        columns.to_move == OVER,
        columns.title.startswith(edition.title, autoescape=True),
    )
    fair = [m for m in ended if _is_alone_with_bots(m, held[m.id]) and not (m.is_real() or _is_guided(m))]
    for found in fair[:MOST_REPLAYED]:
        with contextlib.suppress(Conflict, NotFound):  # damaged, or deleted meanwhile
            match, position = store.load(found.id)
            is_same = match.version == found.version and registry.edition_of(position.state.game).key == edition.key
            if is_same and (result := _result(found, position)):
                yield result


def suggest(latest_first: Iterator[Result]) -> Suggestion:
    """From the recent games against the level that was last played."""
    last = next(latest_first, None)
    if last is None:
        return Suggestion(LADDER[0], f"You have no results against bots in this game yet, so try {LADDER[0]}.", 0)
    recent = [last]
    while len(recent) < RECENT and (result := next(latest_first, None)):
        recent += [result] * (result.level == last.level)
    wins, due = sum(result.won for result in recent), sum(1 / result.players for result in recent)
    step = 1 if wins >= max(FEWEST_WINS, STRONG * due) else -1 if due >= FEWEST_DUE and wins <= WEAK * due else 0
    level = LADDER[max(0, min(len(LADDER) - 1, LADDER.index(last.level) + step))]
    if len(recent) == 1:
        record = f"You {'won' if wins else 'lost'} your one game against {last.level}"
    else:
        record = f"You won {wins or 'none'} of your last {count(len(recent), 'game')} against {last.level}"
        record += f" (an equal player would win {round(due, 1):g})"
    advice = f"stay with {level}" if level == last.level else f"try {level}"
    if step and level == last.level:
        advice += f", the {'strongest' if step > 0 else 'gentlest'} there is"
    return Suggestion(level, f"{record}, so {advice}.", len(recent))
