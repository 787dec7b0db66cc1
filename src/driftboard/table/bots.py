"""Playing the bots' turns at all tables."""

import asyncio
import logging
import secrets
import time
from typing import NamedTuple

from driftboard.bots.bot import SearchBot
from driftboard.bots.levels import SECONDS, bot, seeded_maker
from driftboard.engine.game import State
from driftboard.engine.processes import cores
from driftboard.table import guides
from driftboard.table.course import rivals_moves
from driftboard.table.errors import Conflict, NotFound, StorageError
from driftboard.table.match import Match
from driftboard.table.position import Position
from driftboard.table.pulse import SILENCE, Pulse
from driftboard.table.schema import matches
from driftboard.table.tables import Tables
from driftboard.table.workers import Workers

log = logging.getLogger(__name__)
SWEEP_SECONDS = 5
ABANDONED_AFTER = 15  # seconds; until then, the process that made the last move is taken to be thinking
LONGEST_REST = 600  # seconds between tries at a table where the bot's move keeps failing
LONGEST_STORAGE_REST = 30  # the same when the database is at fault, which is likely to pass
FALLBACKS = {"master": ["hard", "easy"]}  # hard needs none of its networks


class _Rest(NamedTuple):
    seconds: float
    until: float


def think(state: State, level: str, turn_seconds: float, seed: int | None = None) -> tuple[list[str], float]:
    """A bot's next moves, and how long it has now thought in this turn. With a seed, the clock plays no part."""
    seconds = SECONDS["medium"] if level == "easy" else None  # all tables' easy bots share one worker
    player = (
        bot(level, state.game, None, seconds) if seed is None else seeded_maker(level, state.game, None, None)(seed)
    )
    if isinstance(player, SearchBot):
        player.turn_seconds = turn_seconds
    moves = [state.notation(action) for action in player.plan(state)]
    return moves, player.turn_seconds if isinstance(player, SearchBot) else 0.0


def _scripted(match: Match, position: Position) -> list[str]:
    script = guides.script_of(match, position.state.game)
    return rivals_moves(script, position) if script else []


class BotRunner:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.quick = Workers(1, 60)
        self.deep = Workers(max(2, cores() - 1), 60)
        self.busy: dict[str, asyncio.Task[None]] = {}
        self.pulse = Pulse("running the bots")
        self._woken: set[str] = set()
        self._rests: dict[str, _Rest] = {}

    async def run(self) -> None:
        """Start on every change, and sweep up what a restart or a dead process left waiting."""
        loop = asyncio.get_running_loop()

        def watch(match: Match) -> None:
            if match.bot_to_move:
                loop.call_soon_threadsafe(self._wake, match.id)

        self.tables.store.watchers.append(watch)
        age = 0
        try:
            while True:
                try:
                    async with asyncio.timeout(SILENCE):
                        await self._sweep(age)
                except Exception as error:  # the bots that are thinking need not suffer for it
                    self.pulse.fail(error, expected=isinstance(error, StorageError))
                else:
                    self.pulse.beat()
                    age = ABANDONED_AFTER
                await asyncio.sleep(SWEEP_SECONDS)
        finally:
            self.tables.store.watchers.remove(watch)
            for task in self.busy.values():
                task.cancel()
            self.quick.stop()
            self.deep.stop()

    async def _sweep(self, age: float) -> None:
        due = [matches.c.bot_to_move.is_(True), matches.c.updated <= time.time() - age]
        waiting = await asyncio.to_thread(self.tables.store.find, *due)
        now = time.monotonic()
        self._rests = {key: rest for key, rest in self._rests.items() if now < rest.until + LONGEST_REST}
        for match in waiting:
            if match.id not in self._rests or self._rests[match.id].until <= now:
                self._wake(match.id)

    def _rest(self, match_id: str, longest: float) -> float:
        """Keep sweeps from a table for twice as long as the last time. A change at the table still wakes its bot."""
        last = self._rests.get(match_id)
        seconds = min(longest, 2 * (last.seconds if last else SWEEP_SECONDS))
        self._rests[match_id] = _Rest(seconds, time.monotonic() + seconds)
        self._woken.discard(match_id)
        return seconds

    def _wake(self, match_id: str) -> None:
        self._woken.add(match_id)
        if match_id not in self.busy or self.busy[match_id].done():
            self.busy[match_id] = asyncio.create_task(self._play(match_id))

    async def _play(self, match_id: str) -> None:
        turn_seconds = 0.0
        try:
            while match_id in self._woken:
                self._woken.discard(match_id)
                match, position = await asyncio.to_thread(self.tables.store.load, match_id)
                if match.bot_to_move:
                    began = time.monotonic()
                    moves = await asyncio.to_thread(_scripted, match, position) if match.settings.get("script") else []
                    if not moves:
                        moves, turn_seconds = await self._think(match, position.state, turn_seconds)
                    goes_on = bool(position.steps) and position.steps[-1].seat == match.to_move
                    await asyncio.sleep(match.settings.get("pace", 0) / (1 + goes_on) - (time.monotonic() - began))
                    try:
                        await asyncio.to_thread(self.tables.move_for_bot, match_id, match.version, moves)
                    except Conflict:
                        self._woken.add(match_id)  # an undo or another process came first
                    else:
                        self._rests.pop(match_id, None)
        except NotFound:
            pass  # deleted
        except Conflict:
            self._rest(match_id, LONGEST_REST)  # it is damaged or does not replay, which its visitors are told
        except StorageError as error:
            seconds = self._rest(match_id, LONGEST_STORAGE_REST)
            log.warning("A bot's move was not stored, and will be tried again in %d s: %s", seconds, error)
        except Exception:
            seconds = self._rest(match_id, LONGEST_REST)
            log.exception("A bot's move failed at table %s, and will be tried again in %d s", match_id, seconds)
        finally:
            del self.busy[match_id]

    async def _think(self, match: Match, state: State, turn_seconds: float) -> tuple[list[str], float]:
        level, seed = match.seats[match.to_move]["player"], self.tables.dice.bot_seed(state)
        for attempt in (level, level, *FALLBACKS.get(level, ["easy"])):
            try:
                workers = self.deep if attempt in SECONDS else self.quick
                return await workers.run(think, state, attempt, turn_seconds, seed)
            except Exception:
                log.exception("The %s bot failed", attempt)
        return [state.notation(secrets.choice(state.legal_actions()))], 0.0
