"""Master's best few choices in a position, with their winning chances and reasons."""

import itertools
from dataclasses import dataclass

from driftboard.bots import clock
from driftboard.bots.grading import is_decided
from driftboard.bots.judges import Judge, Option, after
from driftboard.engine.game import State
from driftboard.engine.rng import Rng

CHOICES = 3
ABOUT_EQUAL = 0.01  # of a win
SEARCHING = 0.8  # of a hint's time
FILLING = 0.3  # of the rest, for further choices. What is then left is for the reasons


@dataclass
class Choice:
    actions: list[int]
    chance: float  # of winning, for its player
    lead: float  # over the rivals' mean at the end, in points
    reason: str  # in which `widgets.who` stands for each name


@dataclass
class Hint:
    choices: list[Choice]  # the best first, and none with a better chance than the one before
    remark: str = ""  # on how they compare


def _wins(state: State, option: Option) -> bool:
    return after(state, option.actions).winners() == [state.to_move]


def _distinct(judge: Judge, state: State, options: list[Option]) -> list[Option]:
    """The first few that a player would call different: not the same moves, result or name in another order."""
    kept: list[Option] = []
    seen: list[object] = []
    for option in options:
        title = judge.view.reasons().title(state, option.actions)
        marks: list[object] = [sorted(option.actions), *[title] * bool(title)]
        if judge.has_network:  # which also sees what does not matter, such as which skiff takes a barrel
            marks += [after(state, option.actions).to_dict(), *[option.worth] * (not _wins(state, option))]
        if not any(mark in seen for mark in marks):
            kept.append(option)
            seen += marks
        if len(kept) == CHOICES:
            break
    return kept


def in_order(chances: list[float]) -> list[float]:
    """Master ranks by points too. Chances that tell another order are too close to call, and share their mean."""
    pools: list[list[float]] = []
    for chance in chances:
        pools.append([chance])
        while len(pools) > 1 and sum(pools[-1]) / len(pools[-1]) > sum(pools[-2]) / len(pools[-2]):
            pools[-2:] = [pools[-2] + pools[-1]]
    return [sum(pool) / len(pool) for pool in pools for _ in pool]


def _remark(state: State, chances: list[float], goes_by_points: bool) -> str:
    if len(chances) == 1:
        return "This is your only move." if len(state.legal_actions()) == 1 else "No real alternative was found."
    if goes_by_points and is_decided(chances):
        return "The game is all but decided, so these go by your lead at its end."
    close = len(list(itertools.takewhile(lambda chance: chances[0] - chance < ABOUT_EQUAL, chances)))
    if close == 1:
        return ""
    return "These are about equal." if close == len(chances) else "The first two are about equal."


def best_choices(judge: Judge, state: State, seed: int, playouts: int) -> Hint:
    with clock.within_share(SEARCHING):
        options = _distinct(judge, state, judge.ranked(state, Rng(seed), playouts))
    wins = _wins(state, options[0])
    if wins:  # a worse choice beside it would suggest that no other wins
        with clock.within_share(FILLING):
            others = judge.untried(state, options)
        options = _distinct(judge, state, [option for option in options + others if _wins(state, option)])
    elif len(options) < CHOICES:
        with clock.within_share(FILLING):
            worse = [option for option in judge.untried(state, options) if option.worth < options[-1].worth]
        options = _distinct(judge, state, options + worse)
    plans = [option.actions for option in options]
    topics = judge.topics(state, plans[0], plans[1]) if len(plans) > 1 and not clock.is_up() else {}
    reasons = judge.view.reasons().of_choices(state, plans, topics)
    chances = in_order([option.chance for option in options])
    choices = [
        Choice(option.actions, chance, option.lead, reason)
        for option, chance, reason in zip(options, chances, reasons, strict=True)
    ]
    return Hint(choices, "" if wins else _remark(state, chances, judge.has_network))
