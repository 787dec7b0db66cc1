"""FL8: a turn is one crew card."""

from __future__ import annotations

from typing import Any, Final

from driftboard.engine.orders import Order
from driftboard.games.flotilla.rules.effects import MOST_EFFECTS, PLAY
from driftboard.games.flotilla.rules.events import CardPlayed, TurnBegan
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.steps.copy import models


class PlayNext(Order[Position]):
    def occasion(self, position: Position, seat: int) -> str:
        is_unplayed = any(task.kind == PLAY for task in [position.task] + position.tasks)
        is_ahead = seat > position.seat or (seat == position.seat and is_unplayed)
        number = position.round if is_ahead else position.round + 1
        return "" if 0 < position.last_round < number else f"round {number}"

    def choices(self, position: Position, seat: int) -> dict[int, str]:
        tables = position.tables
        return {tables.play.action(card): tables.cards[card].name for card in position.players[seat].hand}

    def words(self, labels: list[str]) -> str:
        return f"Play {labels[0]}."

    def situation(self, position: Position, seat: int) -> dict[str, str]:
        return {
            "you have turned Skyside": str(position.players[seat].side),
            "the end of the game has been set off": str(position.last_round),
        }


class Play(PlayerStep):
    def begin(self, position: Position) -> bool:
        position.effects_left = MOST_EFFECTS
        if position.listening:
            position.report(TurnBegan(position.seat, "turn order", position.round))
        return True

    def legal(self, position: Position) -> list[int]:
        tables, side = position.tables, position.player.side
        actions: list[int] = []
        for card in position.player.hand:
            if not tables.cards[card].faces[side].copies or models(position):
                actions.append(tables.play.action(card))
        return actions

    def perform(self, position: Position, action: int) -> None:
        number: int = position.tables.play.card(action)
        card, player = position.tables.cards[number], position.player
        player.hand.remove(number)
        player.discards.append(number)
        position.push(card.faces[player.side].tasks)
        if position.listening:
            position.report(CardPlayed(position.seat, position.cause(), card.name))

    def order(self) -> Order[Any] | None:
        return PlayNext("Crew card")

    def refusal(self, position: Position, action: int) -> str:
        ours = position.tables.play.contains(action)
        return "that card is not in your hand, or has no card to copy" if ours else ""


STEP: Final[Play] = Play("play", "a crew card is to be played")
