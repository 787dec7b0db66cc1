"""FL26: a Skysider rolls the research dice, and under rules version 1 gives each wild one a guild."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.effects import ASSIGN_WILD, CURRENCY, DIAL, EVENT, Effect
from driftboard.games.flotilla.rules.events import Researched, WildAssigned
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.steps.roll import Roll
from driftboard.games.flotilla.rules.steps.spend import BREAKTHROUGHS, COINS, bonuses, go_on, waste_set
from driftboard.games.flotilla.rules.tray import rolled
from driftboard.games.flotilla.rules.words import GUILD_COUNT, GUILDS, SKYSIDE, WILD


class ResearchRoll:
    """What the research dice show."""

    def __init__(self, position: Position) -> None:
        self.guilds: list[int] = [0] * GUILD_COUNT
        self.wilds = 0  # still to be given a guild
        self.coins = 0
        self.breakthroughs = 0
        for die, number in enumerate(position.faces):
            face = position.tables.research_faces[die][number]
            if face.guild == WILD:
                self.wilds += 1
            else:
                self.guilds[face.guild] += 1
            self.coins += face.coins
            self.breakthroughs += face.breakthroughs
        for guild in position.wilds:
            self.guilds[guild] += 1
            self.wilds -= 1


def _settle(position: Position) -> None:
    tables, task, roll = position.tables, position.task, ResearchRoll(position)
    if roll.wilds:
        position.tasks.append(Effect(ASSIGN_WILD, task.origin, coin=task.coin))
        return
    rewards = [
        Effect(CURRENCY, COINS, roll.coins * task.coin),
        Effect(DIAL, BREAKTHROUGHS, roll.breakthroughs // tables.breakthroughs_for_a_dial),
    ]
    matched = [guild for guild, dice in enumerate(roll.guilds) if dice >= tables.dice_for_bonuses]
    for guild in matched:
        rewards += bonuses(position, guild)
        if position.listening and not bonuses(position, guild):
            waste_set(position, guild)
    if position.listening and not matched and not any(reward.amount for reward in rewards):
        position.waste("research", "no coin pays, and there are too few dice of one guild and too few breakthroughs")
    position.push(rewards)


class Research(Roll):
    def take_dice(self, position: Position) -> bool:
        if position.player.side != SKYSIDE:
            position.waste("research", "only Skysiders research")
            return False
        position.researching = True
        position.dice = list(range(min(position.task.amount, len(position.tables.research_faces))))
        if not position.dice:
            position.waste("research", "there is no die to roll")
        return True

    def pay_out(self, position: Position) -> None:
        if position.listening:
            roll = ResearchRoll(position)
            guilds = dict(zip(GUILDS, roll.guilds, strict=True))
            position.report(
                Researched(position.seat, position.cause(), guilds, roll.wilds, roll.coins, roll.breakthroughs)
            )
        if position.tables.research_is_a_choice:
            go_on(position, EVENT, rolled(position.faces))
        else:
            _settle(position)


class AssignWild(PlayerStep):
    def legal(self, position: Position) -> list[int]:
        return position.tables.wild.every()

    def perform(self, position: Position, action: int) -> None:
        guild = position.tables.wild.guild(action)
        position.wilds.append(guild)
        if position.listening:
            position.report(WildAssigned(position.seat, position.cause(), GUILDS[guild]))
        _settle(position)


STEP: Final[Research] = Research("research", "the research dice are being rolled")
WILD_STEP: Final[AssignWild] = AssignWild("wild", "a wild die is to be given a guild")
