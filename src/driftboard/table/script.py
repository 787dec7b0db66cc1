"""A guide's script: one whole game with its dice, and the lessons that come up in it.

A guide.toml has `players`, `options`, the `opening` moves that lead to the first choice, and a row of `[[lesson]]`:

    title, pages   what it says; {1} is the name of seat 1, where the learner has seat 0
    after          events since the last stop that it tells of, each as some of its fields; the board marks them
    play           the moves that it advises, or else
    jump           the words on a button that plays on to the next lesson
    then           what the dice and everyone else do until the next lesson

A lesson with neither `play` nor `jump` is read along with the next. `holds` and `brings` are claims for the tests,
about the learner's holdings and the events to come, and `until` and `seed` are for scripts/make_guides.py.
"""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from driftboard.engine.errors import ContentError
from driftboard.engine.events import Event
from driftboard.engine.game import Game, State
from driftboard.engine.steps import play_and_report

LEARNER = 0


@dataclass(frozen=True)
class Lesson:
    title: str
    pages: list[str]
    events: list[Event]  # that it tells of


@dataclass(frozen=True, eq=False)
class Stop:
    """A position at which the script waits for the learner. Its states are shared, so play only on clones."""

    number: int
    state: State
    lessons: list[Lesson]
    advice: list[int]
    goal: State  # where the advice leads
    then: list[int]
    jump: str


@dataclass(frozen=True, eq=False)
class Script:
    opening: list[int]
    stops: list[Stop]  # the last has no move


def split_moves(text: str) -> list[str]:
    return [move.strip() for move in text.replace("\n", ",").split(",") if move.strip()]


def all_moves(guide: dict[str, Any]) -> list[str]:
    parts = [lesson.get(key, "") for lesson in guide["lesson"] for key in ("play", "then")]
    return split_moves(",".join([guide["opening"], *parts]))


def fingerprint(game: Game, guide: dict[str, Any]) -> str:
    """It changes with the game that is played, and not with the wording."""
    played = [game.players, game.rules_version, game.options, all_moves(guide)]
    return hashlib.sha256(json.dumps(played).encode()).hexdigest()[:16]


def matching(claim: dict[str, Any], events: list[Event]) -> list[Event]:
    return [event for event in events if event.kind == claim["kind"] and claim.items() <= event.to_dict().items()]


def _lesson(written: dict[str, Any], events: list[Event]) -> Lesson:
    told = []
    for claim in written.get("after", []):
        if not (found := matching(claim, events)):
            raise ContentError(f"the lesson '{written['title']}' tells of {claim}, which does not happen")
        told.append(found[-1])
    return Lesson(written["title"], written["pages"], told)


def rehearse(game: Game, guide: dict[str, Any]) -> Script:
    state = game.new_state()
    events: list[Event] = []

    def play(moves: str) -> list[int]:
        actions = []
        for move in split_moves(moves):
            actions.append(state.parse(move))
            events.extend(play_and_report(state, actions[-1]))
        return actions

    opening = play(guide["opening"])
    stops: list[Stop] = []
    lessons = []
    for written in guide["lesson"]:
        lessons.append(_lesson(written, events))
        if "play" in written or "jump" in written or written is guide["lesson"][-1]:
            events.clear()
            before = state.clone()
            advice = play(written.get("play", ""))
            goal = state.clone()
            then = play(written.get("then", ""))
            stops.append(Stop(len(stops), before, lessons, advice, goal, then, written.get("jump", "")))
            lessons = []
    return Script(opening, stops)
