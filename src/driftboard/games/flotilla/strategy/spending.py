"""FL34: the best use of a roll of research dice."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, best_first
from driftboard.games.flotilla.planning import cheapest_first
from driftboard.games.flotilla.rules.steps import spend
from driftboard.games.flotilla.rules.tray import Tray
from driftboard.games.flotilla.rules.words import BREAKTHROUGH, NONE, RESEARCH_EVENTS
from driftboard.games.flotilla.strategy.appraiser import Appraiser

MOST_PICKS: Final = 300  # that one plan looks at. Beyond them, each event takes its cheapest dice
FOR_EACH_DIE: Final = 0.001  # so that no die is spent on nothing


class Spender:
    """Tries every set of events with every choice of dice. Events are tried in one order, and dice by kind."""

    def __init__(self, judge: Appraiser) -> None:
        state = judge.state
        self.tables = state.tables
        self.coin = state.task.coin * judge.currency
        self.worths = [judge.bonuses(guild) for guild in range(BREAKTHROUGH)]
        self.dials = judge.dial_raises()
        self.dials_before = state.task.tray.taken.count(BREAKTHROUGH)
        self.picks_left = MOST_PICKS

    def stopping(self, tray: Tray) -> float:
        return self.coin * spend.coins_on(self.tables, tray, tray.left) + FOR_EACH_DIE * len(tray.left)

    def _worth(self, tray: Tray, event: int) -> float:
        if event != BREAKTHROUGH:
            return self.worths[event]
        raised = tray.taken.count(BREAKTHROUGH) - self.dials_before
        return self.dials[raised] if raised < len(self.dials) else 0.0

    def _best_after(self, tray: Tray, lowest: int) -> float:
        best = self.stopping(tray)
        for event in range(lowest, len(RESEARCH_EVENTS)):
            if self._worth(tray, event) > 0.0 and not spend.obstacle(self.tables, tray, event):
                chosen = tray.choosing(event)
                best = max(best, self._filling(chosen, cheapest_first(self.tables, chosen), event))
        return best

    def _filling(self, tray: Tray, dice: list[int], lowest: int) -> float:
        """The most that the roll gives if its event is filled from `dice`, and none below `lowest` follows."""
        tables = self.tables
        lacking = spend.dice_lacking(tables, tray)
        if lacking == 0:
            return self._worth(tray, tray.event) + self._best_after(tray.spent(), lowest)
        best = 0.0
        kinds: list[tuple[int, int, bool]] = []
        for place in range(len(dice) - lacking + 1):
            kind = spend.kind_of(spend.face_of(tables, tray, dice[place]))
            if kind not in kinds and (place == 0 or self.picks_left > 0):
                kinds.append(kind)
                self.picks_left -= 1
                best = max(best, self._filling(tray.picking([dice[place]]), dice[place + 1 :], lowest))
        return best

    def completing(self, tray: Tray) -> float:
        """The most that the roll gives, once an event has been chosen."""
        self.picks_left = MOST_PICKS
        return self._filling(tray, cheapest_first(self.tables, tray), 0)

    def next_die(self, tray: Tray) -> int:
        best, highest = NONE, -1.0
        for die in cheapest_first(self.tables, tray):
            worth = self.completing(tray.picking([die]))
            if worth > highest:
                best, highest = die, worth
        return best


def plans(judge: Appraiser, most: int) -> list[Plan]:
    """Each event with its best dice, and stopping. An event that has been chosen only needs its dice."""
    state, spender = judge.state, Spender(judge)
    tables, tray = state.tables, state.task.tray
    if tray.event != NONE:
        return [Plan(_picks(spender, tray))]
    stopping = spender.stopping(tray)
    found = [Plan([tables.done.action], 0.0)]
    for event in spend.open_events(tables, tray):
        chosen = tray.choosing(event)
        found.append(
            Plan([tables.event.action(event)] + _picks(spender, chosen), spender.completing(chosen) - stopping)
        )
    return best_first(found, most)


def _picks(spender: Spender, tray: Tray) -> list[int]:
    actions: list[int] = []
    while spend.pick_matters(spender.tables, tray):
        die = spender.next_die(tray)
        actions.append(spender.tables.spend.action(die))
        tray = tray.picking([die])
    return actions
