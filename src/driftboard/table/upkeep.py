"""Listing and deleting stored tables, for whoever runs the server."""

import time
from collections.abc import Iterator

import sqlalchemy as sa

from driftboard.engine.game import CHANCE, OVER
from driftboard.table.match import Match
from driftboard.table.schema import matches
from driftboard.table.store import Store

Selection = list[sa.ColumnElement[bool]]
DAY = 86_400  # seconds
BATCH = 20  # tables deleted at once, so that a running server's moves need not wait


def selection(idle_seconds: float | None, unfinished: bool, match_id: str) -> Selection:
    wanted: Selection = []
    if idle_seconds is not None:
        wanted.append(matches.c.updated < time.time() - idle_seconds)
    if unfinished:
        wanted.append(matches.c.to_move != OVER)
    if match_id:
        wanted.append(matches.c.id == match_id)
    return wanted


def _line(match_id: str, match: Match | None, fault: str, dated: bool) -> str:
    words = [str(match_id)]
    if match is not None:
        waits = {OVER: "over", CHANCE: "waiting for a die or a draw"}
        turn = waits.get(match.to_move) or f"{match.names()[match.to_move]} to move"
        title = match.label() if match.name else match.title
        words.append(f"{title}: {', '.join(match.names())} ({turn})")
        if dated:
            words.append(f"idle for {(time.time() - match.updated) / DAY:.1f} days")
    return "  ".join([*words, f"damaged: {fault}"] if fault else words)


def listing(store: Store, wanted: Selection, dated: bool = False) -> Iterator[str]:
    return (_line(*entry, dated) for entry in store.survey(*wanted))


def prune(store: Store, wanted: Selection, dated: bool = False) -> Iterator[str]:
    """Delete them, with a line for each. One that has come to life meanwhile is spared."""
    lines = {entry[0]: _line(*entry, dated) for entry in store.survey(*wanted)}
    ids = list(lines)
    for first in range(0, len(ids), BATCH):
        yield from (lines[gone] for gone in store.remove(matches.c.id.in_(ids[first : first + BATCH]), *wanted))
