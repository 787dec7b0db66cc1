"""Why a choice is good. A game says what is true of each, and the facts that set one apart make its reason."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from driftboard.drawing.widgets import count, signed
from driftboard.engine.events import Event, of_kind
from driftboard.engine.game import State
from driftboard.engine.steps import play_and_report

E = TypeVar("E", bound=Event)
SCORE = "score"  # what the fact is about that every game has
FACTS_TOLD = 2
MOST_OUTCOMES = 100
FAVOR = 3.0  # how much more a fact counts if all that the network sees in a choice lies in its topic
WORTH_TELLING = 0.4  # points, for a fact in which the other choice does as well
SLIGHT = 0.01  # points, for a fact that is told only for want of another


@dataclass(frozen=True)
class Fact:
    """Something that the rules confirm of a choice. Its `points` only decide which facts are told."""

    about: str  # the same for another choice's fact of this kind
    text: str  # follows "It"
    points: float  # roughly what it is worth to the player
    topic: str = ""  # of the network's features
    instead: str = ""  # follows "the next best", to set this against another choice's fact
    leads: bool = False  # it is the heart of the choice, and so always told
    compares: bool = False  # it is a reason only where the other choice does worse


class Trial:
    """A choice, played on a copy."""

    def __init__(self, state: State, actions: list[int]) -> None:
        self.seat = state.to_move
        self.before: Any = state
        self.after: Any = state.clone()
        self.actions = actions
        self.events = [event for action in actions for event in play_and_report(self.after, action)]

    def own(self, kind: type[E]) -> list[E]:
        return of_kind(kind, self.events, self.seat)


def _scores(trial: Trial) -> Fact:
    scores = trial.after.scores()
    own, gain = scores[trial.seat], scores[trial.seat] - trial.before.scores()[trial.seat]
    total = signed(own).removeprefix("+")
    verb = "raises" if gain > 0 else "lowers"
    text = f"{verb} your score by {abs(gain)}, to {total}" if gain else f"leaves your score at {total}"
    rivals = scores[: trial.seat] + scores[trial.seat + 1 :]
    lead = own - max(rivals, default=own)
    if rivals and lead:
        text += f", which is {count(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind the leader'}"
    instead = f"{'makes it' if gain else 'leaves it at'} {total}"
    return Fact(SCORE, text, SLIGHT * gain, instead=instead, compares=True)


def _staying_on(trial: Trial) -> list[Fact]:
    """For a choice that scores nothing: how likely the player is to move again after the die or draw that follows."""
    after = trial.after
    outcomes = after.chance_outcomes()
    if after.scores() != trial.before.scores() or not 0 < len(outcomes) <= MOST_OUTCOMES:
        return []
    movers = [Trial(after, [outcome]).after.to_move for outcome, _ in outcomes]
    share = sum(odds for (_, odds), mover in zip(outcomes, movers, strict=True) if mover == trial.seat)
    return [Fact("again", f"brings you straight back to move {share:.0%} of the time", SLIGHT)] * (share > 0)


def _told(ours: list[Fact], theirs: list[Fact], topics: dict[str, float]) -> list[Fact]:
    """What leads, and then what this choice does better than the other, the most telling first."""
    others = {fact.about: fact for fact in theirs}
    seen = sum(gain for gain in topics.values() if gain > 0) or 1.0

    def edge(fact: Fact) -> float:
        other = others.get(fact.about)
        gain = 0.0 if other and other.text == fact.text else fact.points - (other.points if other else 0.0)
        return gain * (1 + FAVOR * max(0.0, topics.get(fact.topic, 0.0)) / seen)

    leading = [fact for fact in ours if fact.leads]
    rest = sorted((fact for fact in ours if not fact.leads and fact.about != SCORE), key=lambda fact: -fact.points)
    better = sorted((fact for fact in rest if edge(fact) > 0), key=edge, reverse=True)
    good = [fact for fact in rest if fact not in better and not fact.compares and fact.points >= WORTH_TELLING]
    told = sorted((leading + better + good)[:FACTS_TOLD], key=lambda fact: (not fact.leads, fact.compares))
    return told or [fact for fact in rest if not fact.compares][:1] or rest[:1] or ours


def _worded(told: list[Fact], theirs: list[Fact], other: str) -> str:
    """Only one fact is set against the other choice: one in which this does better."""
    contrasts = {fact.about: fact for fact in theirs if fact.instead}
    sentences = []
    for fact in told:
        sentence = f"It {fact.text}"
        contrast = contrasts.get(fact.about)
        if contrast and contrast.instead != fact.instead and contrast.points < fact.points:
            sentence += f"; {other} {contrast.instead}"
            contrasts = {}
        sentences.append(f"{sentence}.")
    return " ".join(sentences)


class Reasons:
    """As it stands, this knows only the scores, and who moves next."""

    def facts(self, trial: Trial) -> Iterable[Fact]:
        """What the game has to say of a choice, each fact `about` something else."""
        return _staying_on(trial)

    def title(self, state: Any, actions: list[int]) -> str:
        """A few words that tell a choice from the others, or "" to take them from the log."""
        return ""

    def all_facts(self, state: State, actions: list[int]) -> list[Fact]:
        trial = Trial(state, actions)
        if trial.seat in (winners := trial.after.winners()):
            return [Fact("win", "wins the game" if len(winners) == 1 else "shares the win", 0.0, leads=True)]
        return [*self.facts(trial), _scores(trial)]

    def of_choices(
        self, state: State, plans: list[list[int]], topics: dict[str, float], second: str = "the next best"
    ) -> list[str]:
        """The reason for each: the first against the `second`, and the others against the first.

        `topics` has how much the network sees in the first that the second lacks.
        """
        first, *rest = (self.all_facts(state, actions) for actions in plans)
        rival = rest[0] if rest else []
        reasons = [_worded(_told(first, rival, topics), rival, second)]
        return reasons + [_worded(_told(facts, first, {}), first, "the best") for facts in rest]
