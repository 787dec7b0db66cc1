"""Whether a choice can gain anything, found by trying the rest of it in every way that could matter."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from driftboard.engine.events import Event, Wasted
from driftboard.engine.game import CHANCE
from driftboard.engine.steps import play_and_report
from driftboard.games.flotilla.planning import voyages
from driftboard.games.flotilla.rules import events, sea
from driftboard.games.flotilla.rules.effects import EVENT, Effect
from driftboard.games.flotilla.rules.position import CUT_SHORT, NEW_TURN
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import SINKSIDE
from driftboard.games.flotilla.view.wording import holding_text

# Beyond any of these, a choice gets the benefit of the doubt.
_MOST_TRIALS = 300
_TRIALS_FOR_ALL = 4500  # the choices of a step, since a scene asks about each
_LONGEST_CHAIN = 200  # effects
_EVENTS_AS_A_TRIAL = 30
_GAINS = (
    events.ArtifactFound,
    events.Bought,
    events.CurrencyGained,
    events.DialRaised,
    events.Loaded,
    events.PointsScored,
    events.Recruited,
    events.ResourcesGained,
    events.SealPlaced,
    events.SkiffBought,
    events.Sold,
    events.TileKept,
    events.TilePaidFor,
    events.Unloaded,
)


@dataclass
class Futility:
    """Why a choice gains nothing. A lucky rescue, a Skysider's Income and the chance to turn are told, not counted."""

    causes: list[str] = field(default_factory=list)
    income: int = 0
    may_rescue: bool = False
    may_turn: bool = False


def _is_gain(event: Event) -> bool:
    if isinstance(event, events.Rallied):
        return event.cards > 1  # the one that rallies was in the hand anyway
    if isinstance(event, events.OutpostBuilt):
        return event.points > 0
    return isinstance(event, _GAINS)


def _cause(event: Event) -> str:
    if isinstance(event, Wasted) and event.what != "Sail":
        return event.reason
    if isinstance(event, events.BarrelsLost):
        return f"{event.reason}, so every barrel would be lost"
    if isinstance(event, events.ObjectiveCounted) and not event.count:
        return f"you have {holding_text(0, event.per)}"
    if isinstance(event, events.Rallied):
        return "there is no other card to take back"
    if isinstance(event, events.TilesReturned) and event.fit_nowhere:
        return "no tile fits anywhere"
    return ""


def _ways_on(state: FlotillaState) -> Iterator[list[int]]:
    """Runs of actions. If any way on gains something, one of these does."""
    tables, legal, step = state.tables, state.legal_actions(), state.phase_name()
    if step in ("dive", "research"):
        yield from ([face] * (len(state.dice) - len(state.faces)) for face in legal)
    elif step == "draw" and state.player.side == SINKSIDE:
        fitting = (action for action in legal if sea.spots(state, tables.draw.tile(action), 1))
        yield [next(fitting, legal[0])]
    elif state.to_move == CHANCE or step == "spend":
        yield legal[:1]
    elif step == "sail":
        yield [tables.done.action]
        for skiff in range(len(state.player.skiffs)):
            yield from ([*way.actions, tables.done.action] for way in voyages(state, skiff) if way.actions)
    else:
        yield from ([action] for action in sorted(legal, key=lambda action: action == tables.done.action))


class _Search:
    """All that one is asked comes out of one allowance of trials."""

    def __init__(self, state: FlotillaState) -> None:
        self.alone = state.clone()
        self.alone.task, self.alone.tasks, self.alone.effects_left = state.task.times(1), [NEW_TURN], _LONGEST_CHAIN
        self.is_one_event = state.task.kind == EVENT
        if self.is_one_event:  # neither the coins nor later events count
            self.alone.task = Effect(EVENT, state.task.origin, tray=state.task.tray)
        self.trials_left = min(_MOST_TRIALS, _TRIALS_FOR_ALL // len(state.legal_actions()))
        self.found = Futility()
        self.ended = False  # whether any trial got to its end without luck

    def futility(self, action: int) -> Futility | None:
        self.found, self.ended = Futility(), False
        return None if self.gains(self.alone, [action]) or not self.ended else self.found

    def gains(self, state: FlotillaState, actions: list[int], toxicity: int = 0) -> bool:
        """`toxicity` is what was taken on the way here. To shed just that again is no gain."""
        self.trials_left -= 1
        trial = state.clone()
        happened = (event for action in actions for event in play_and_report(trial, action))
        for number, event in enumerate(happened, 1):
            self.trials_left -= number % _EVENTS_AS_A_TRIAL == 0
            if self.trials_left < 0 or (isinstance(event, Wasted) and event.what == CUT_SHORT):
                return True
            if isinstance(event, events.TurnBegan):
                self.ended = True
                return False
            if isinstance(event, events.Rescued) and event.cause == "dive":
                self.found.may_rescue = True
                return False
            if isinstance(event, events.TurnedSkyside):
                self.found.may_turn = True
                return False
            toxicity += event.changes.get("toxicity", 0)
            if isinstance(event, events.CurrencyGained) and event.cause.startswith("income of "):
                self.found.income = max(self.found.income, event.currency)
            elif toxicity < 0 or _is_gain(event):
                return True
            elif (cause := _cause(event)) and cause not in self.found.causes:
                self.found.causes.append(cause)
        if self.is_one_event and trial.task.kind == EVENT and len(trial.tasks) == len(self.alone.tasks):
            self.ended = True
            return False
        return any(self.gains(trial, way, toxicity) for way in _ways_on(trial))


def futility(state: FlotillaState, action: int) -> Futility | None:
    """None if this choice, apart from whatever else the turn has still to do, can gain something."""
    return _Search(state).futility(action)


def has_better(state: FlotillaState, action: int) -> bool:
    """Whether some other choice can gain something."""
    search = _Search(state)
    return not all(search.futility(other) for other in state.legal_actions() if other != action)
