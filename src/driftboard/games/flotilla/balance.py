"""What the lab counts of a set's balance: whether the market is needed, and whether all its parts get used."""

from collections import Counter

from driftboard.engine.events import Event
from driftboard.engine.measures import Measure, Measures
from driftboard.games.flotilla.rules import events, objectives
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import SIDES, SKYSIDE

BOUGHT = "spent resources that Skysiders had bought"
AT_AN_END = "prices at either end of their track"
ANY_AT_AN_END = "turns with any price at an end"


class Trade:
    declared = (
        Measure(
            "market",
            "The market",
            "rate",
            "What a Skysider sells is taken off what they bought. Prices are noted as each turn begins.",
        ),
        Measure("skysiders", "What Skysiders build", "mean", "For each player who turned."),
    )

    def __init__(self, measures: Measures) -> None:
        self.measures = measures
        self.bought: dict[int, Counter[str]] = {}  # by Skysider, less what was sold
        self.spent: dict[int, Counter[str]] = {}

    def turn_begins(self, state: FlotillaState) -> None:
        at_an_end = sum(space in (0, len(state.tables.prices) - 1) for space in state.market)
        self.measures.add("market", AT_AN_END, at_an_end, len(state.market))
        self.measures.add("market", ANY_AT_AN_END, at_an_end > 0)

    def hear_event(self, event: Event) -> None:
        match event:
            case events.TurnedSkyside():
                self.bought[event.seat], self.spent[event.seat] = Counter(), Counter()
            case events.Bought() if event.seat in self.bought:
                self.bought[event.seat][event.resource] += 1
            case events.Sold() if event.seat in self.bought:
                self.bought[event.seat][event.resource] -= 1
            case events.TilePaidFor():
                self.spent[event.seat].update(event.paid)

    def finish(self, state: FlotillaState) -> None:
        for seat, spent in self.spent.items():
            player, used = state.players[seat], (self.bought[seat] & spent).total()
            if spent:
                self.measures.add("market", BOUGHT, used, spent.total())
            self.measures.add("skysiders", "tiles built", len(player.ocean()))
            self.measures.add("skysiders", "tiles left unbuilt", len(player.reserve))
            self.measures.add("skysiders", "resources bought and spent", used)


class Uses:
    declared = (
        Measure(
            "faces",
            "Crew faces that were played",
            "rate",
            "The share of the hands in which one could be played. A hand lasts from one rally to the next.",
        ),
        Measure("objectives", "Objectives that were taken", "rate", "The share of those on offer."),
    )

    def __init__(self, measures: Measures) -> None:
        self.measures = measures
        self.hands: dict[int, dict[str, bool]] = {}  # by seat, whether each face that could be played has been

    def card_is_played(self, state: FlotillaState, action: int) -> None:
        tables, hand = state.tables, self.hands.setdefault(state.seat, {})
        for choice in state.legal_actions():
            face = f"{tables.cards[tables.play.card(choice)].name}, {SIDES[state.player.side].title()}"
            hand[face] = hand.get(face, False) or choice == action

    def hear_event(self, event: Event) -> None:
        if isinstance(event, events.Rallied):
            self._hand_ends(event.seat)

    def _hand_ends(self, seat: int) -> None:
        for face, was_played in self.hands.pop(seat, {}).items():
            self.measures.add("faces", face, was_played)

    def finish(self, state: FlotillaState) -> None:
        for seat in list(self.hands):
            self._hand_ends(seat)
        for stack in state.stacks:
            objective = objectives.objective(state, stack)
            side = SIDES[stack in objectives.stacks_of(state, SKYSIDE)].title()
            self.measures.add("objectives", f"{objective.name}, {side}", state.claimed[stack], len(objective.values))
