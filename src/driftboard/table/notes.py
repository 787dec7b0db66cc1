"""First-time notes, on each kind of choice and on what happens by itself.

A notes file has a table `[topic.NAME]` for each `View.topic` and may have `[event.KIND]`, with a `title` and `pages`.
Notes serve every map, component file and option, so they name a number only by its path, as `{{box.start.cash}}`.
"""

import functools
from dataclasses import dataclass, field

from driftboard.engine import registry
from driftboard.engine.game import Game, State
from driftboard.engine.steps import play_and_report
from driftboard.engine.values import filled_in
from driftboard.table.cache import Recent
from driftboard.table.guides import read
from driftboard.table.position import CHOSEN, Position


@dataclass(frozen=True)
class Note:
    title: str
    pages: list[str]


@functools.lru_cache(maxsize=64)
def notes_on(game: Game, section: str) -> dict[str, Note]:
    """The notes of the section "topic" or "event". Those of a later file replace those of an earlier one."""
    files = [read(path).get(section, {}) for path in registry.edition_of(game).notes]
    return {
        name: Note(filled_in(game, note["title"]), [filled_in(game, page) for page in note["pages"]])
        for notes in files
        for name, note in notes.items()
    }


@dataclass(frozen=True)
class Experience:
    """What one seat has met."""

    choices: list[str]  # the topic of each of its gestures
    news: list[str]  # the kinds of event since its last one


@dataclass
class _Journal:
    epoch: int
    state: State
    choices: dict[int, list[str]] = field(default_factory=dict)  # by seat
    last_chose: dict[int, int] = field(default_factory=dict)  # the step, by seat
    last_seen: dict[str, int] = field(default_factory=dict)  # the step, by kind of event

    def go_on(self, position: Position) -> None:
        view = registry.view_of(self.state.game)
        for number, step in enumerate(position.steps[self.state.steps :], self.state.steps):
            if step.kind == CHOSEN:
                self.choices.setdefault(step.seat, []).append(view.topic(self.state))
                self.last_chose[step.seat] = number
            self.last_seen |= {event.kind: number for event in play_and_report(self.state, step.action)}


class Journals:
    """Each step of a table is read once, and only when somebody looks."""

    def __init__(self) -> None:
        self._journals: Recent[_Journal] = Recent(1000)

    def experience(self, match_id: str, position: Position, seat: int) -> Experience:
        journal = self._journals.take(match_id)  # so that no other thread writes in it meanwhile
        if journal is None or journal.epoch != position.epoch or journal.state.steps > len(position.steps):
            journal = _Journal(position.epoch, position.state.game.new_state())
        journal.go_on(position)
        since = journal.last_chose.get(seat, len(position.steps))
        news = [kind for kind, step in journal.last_seen.items() if step >= since]
        experience = Experience(journal.choices.get(seat, []).copy(), news)
        self._journals.put(match_id, journal)
        return experience


def notes_for(state: State, news: list[str]) -> list[Note]:
    """On the choice at hand, and then on what has just happened."""
    happened = [note for kind, note in notes_on(state.game, "event").items() if kind in news]
    at_hand = notes_on(state.game, "topic").get(registry.view_of(state.game).topic(state))
    return ([at_hand] if at_hand else []) + happened
