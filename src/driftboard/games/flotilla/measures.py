"""What the lab counts in Flotilla."""

from driftboard.engine.measures import Measure, Measures
from driftboard.games.flotilla.rules import scoring
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import PLAY, SOURCES, VOCABULARY


def _when(round_: int) -> str:
    first = (round_ - 1) // 5 * 5 + 1
    return f"rounds {first} to {first + 4}" if round_ else "never"


class FlotillaMeasures(Measures):
    unit = "rounds"
    declared = (
        Measure("turning", "The round of turning, and the result", "win"),
        Measure("points", "Points by source", "mean", "For each player."),
        Measure("crew", "Each crew card's effect on winning", "win", "How often whoever recruited it won."),
        Measure("played", "Recruits that were put to use", "rate", "The share of recruits that were played at all."),
        Measure("effects", "Effects that occurred", "rate", "The share of games."),
    )
    played: frozenset[int] = frozenset()

    def before(self, state: FlotillaState, action: int) -> None:
        if state.task.kind == PLAY:
            self.played |= {action - state.rules.play}

    def finish(self, state: FlotillaState) -> None:
        winners = state.winners()
        for seat, player in enumerate(state.players):
            self.add_result("turning", _when(player.turned_in), seat, winners)
            parts = player.points + scoring.final_parts(state, seat)
            for source, points in zip(SOURCES + scoring.FINAL_PARTS, parts, strict=True):
                self.add("points", source, points)
            for number in player.crew():
                if (card := state.rules.cards[number]).tier:
                    self.add_result("crew", card.name, seat, winners)
                    self.add("played", card.name, number in self.played)
        for kind, name in enumerate(VOCABULARY):
            self.add("effects", name, state.effects_seen >> kind & 1)

    def length(self, state: FlotillaState) -> int:
        return state.round

    def kind(self, move: str) -> str:
        return move if move == "buy skiff" or move.startswith("influence") else super().kind(move)
