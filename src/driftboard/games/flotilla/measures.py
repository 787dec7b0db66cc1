"""What the lab counts in Flotilla."""

from collections import Counter

from driftboard.engine.events import Event
from driftboard.engine.measures import Measure, Measures, Trait
from driftboard.games.flotilla.balance import Trade, Uses
from driftboard.games.flotilla.rules import events, scoring
from driftboard.games.flotilla.rules.effects import KINDS, VOCABULARY
from driftboard.games.flotilla.rules.state import FlotillaGame, FlotillaState
from driftboard.games.flotilla.rules.words import GUILDS, NONE, RESEARCH_EVENTS, SOURCES

SPAN = 5  # rounds that are counted together
LEFT_OVER = "left over"


def _when(round_: int | None) -> str:
    if round_ is None:
        return "never"
    first = (round_ - 1) // SPAN * SPAN + 1
    return f"rounds {first} to {first + SPAN - 1}"


def _playing(effect: str) -> Trait:
    kind = KINDS.index(effect)

    def plays(state: FlotillaState, action: int) -> bool:
        tables = state.tables
        if not tables.play.contains(action):
            return False
        return any(own.kind == kind for own in tables.cards[tables.play.card(action)].faces[state.player.side].effects)

    return plays


class FlotillaMeasures(Measures):
    unit = "rounds"
    stalls = ("round limit", "effect limit")
    declared = (
        Measure("turning", "The round of turning, and the result", "win"),
        Measure("turnings", "When players turn", "spread", "By round, of those who turned."),
        Measure("points", "Points by source", "mean", "For each player."),
        Measure("winning points", "Winners' points by source", "spread", "Penalties are left out."),
        Measure("crew", "Wins by crew card", "win", "How often whoever recruited it won.", "play"),
        Measure("played", "Recruits that were put to use", "rate", "The share of recruits that were played at all."),
        Measure("effects", "Effects that occurred", "rate", "The share of games."),
        Measure("research", "What research dice were spent on", "mean", "Dice in a game."),
        *Trade.declared,
        *Uses.declared,
    )

    def __init__(self, game: FlotillaGame) -> None:
        super().__init__(game)
        self.round = 1
        self.turned_in: dict[int, int] = {}
        self.recruits: list[events.Recruited] = []
        self.decks: dict[str, str] = {}  # by card
        self.played: set[str] = set()
        self.effects: set[str] = set()
        self.dice: Counter[str] = Counter()
        self.trade = Trade(self)
        self.uses = Uses(self)

    def before(self, state: FlotillaState, action: int) -> None:
        if state.tables.play.contains(action):
            self.trade.turn_begins(state)
            self.uses.card_is_played(state, action)

    def hear_event(self, event: Event) -> None:
        self.trade.hear_event(event)
        self.uses.hear_event(event)
        match event:
            case events.TurnBegan():
                self.round = event.round
            case events.TurnedSkyside():
                self.turned_in[event.seat] = self.round
                self.add("turnings", self.round)
            case events.Recruited():
                self.recruits.append(event)
            case events.CardRevealed():
                self.decks[event.card] = event.deck
            case events.CardPlayed():
                self.played.add(event.card)
            case events.EffectBegan():
                self.effects.add(event.effect)
            case events.DiceSpent():
                self.dice[event.event] += len(event.dice)
            case events.ResearchEnded():
                self.dice[LEFT_OVER] += event.dice

    def finish(self, state: FlotillaState) -> None:
        winners = state.winners()
        for seat, player in enumerate(state.players):
            self.add_result("turning", _when(self.turned_in.get(seat)), seat, winners)
            parts = player.points + scoring.final_parts(state, seat)
            for source, points in zip(SOURCES + scoring.FINAL_PARTS, parts, strict=True):
                self.add("points", source, points)
                if seat in winners and points > 0:
                    self.add("winning points", source, points)
        self.trade.finish(state)
        self.uses.finish(state)
        for recruit in self.recruits:
            self.add_result("crew", recruit.card, recruit.seat, winners)
            self.add("played", recruit.card, recruit.card in self.played)
        self._note_recruits(state)
        for name in VOCABULARY:
            self.add("effects", name, int(name in self.effects))
        if state.tables.research_is_a_choice:
            for use in [*RESEARCH_EVENTS, LEFT_OVER]:
                self.add("research", use, self.dice[use])

    def _note_recruits(self, state: FlotillaState) -> None:
        for guild, deck in enumerate(GUILDS):
            takers = [recruit.seat for recruit in self.recruits if self.decks.get(recruit.card) == deck]
            for seat in takers:
                self.did(seat, f"recruits from the {deck.title()}' deck")
            for seat in set(takers):
                if state.tops[guild] == NONE and 2 * takers.count(seat) > len(takers):
                    self.did(seat, f"drains the {deck.title()}' deck")

    def traits(self) -> dict[str, Trait]:
        return {f"play a card with {effect}": _playing(effect) for effect in VOCABULARY}

    def length(self, state: FlotillaState) -> int:
        return state.round

    def kind(self, move: str) -> str:
        return move if move == "buy skiff" or move.startswith("influence") else super().kind(move)
