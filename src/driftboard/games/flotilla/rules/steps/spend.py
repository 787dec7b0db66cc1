"""FL34: spending research dice on events, one at a time, and taking the coins on those left over."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.components import Artifact, ResearchFace
from driftboard.games.flotilla.rules.effects import CURRENCY, DIAL, EVENT, SPEND, Effect, Origin
from driftboard.games.flotilla.rules.events import DiceSpent, DiePicked, EventChosen, ResearchEnded
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.tray import Tray
from driftboard.games.flotilla.rules.words import BREAKTHROUGH, GUILDS, RESEARCH_EVENTS, WILD

COINS: Final[Origin] = Origin("research coins")
BREAKTHROUGHS: Final[Origin] = Origin("breakthroughs")


def bonuses_of(artifacts: list[Artifact], guild: int) -> list[Effect]:
    return [effect for artifact in artifacts if artifact.guild == guild for effect in artifact.bonus]


def bonuses(position: Position, guild: int) -> list[Effect]:
    """What enough dice of a guild pay."""
    return bonuses_of([position.tables.artifacts[number] for number in position.found], guild)


def waste_set(position: Position, guild: int) -> None:
    position.waste(f"set of {GUILDS[guild].title()} dice", "no artifact with a bonus lies beside that dial")


def rewards(position: Position, event: int) -> list[Effect]:
    return [Effect(DIAL, BREAKTHROUGHS)] if event == BREAKTHROUGH else bonuses(position, event)


def face_of(tables: Tables, tray: Tray, die: int) -> ResearchFace:
    return tables.research_faces[die][tray.faces[die]]


def coins_on(tables: Tables, tray: Tray, dice: list[int]) -> int:
    return sum([face_of(tables, tray, die).coins for die in dice])


def dice_needed(tables: Tables, event: int) -> int:
    return tables.breakthroughs_for_a_dial if event == BREAKTHROUGH else tables.dice_for_bonuses


def fits(face: ResearchFace, event: int) -> bool:
    return face.breakthroughs > 0 if event == BREAKTHROUGH else face.guild in (event, WILD)


def fitting(tables: Tables, tray: Tray, event: int) -> list[int]:
    """The dice left that could be spent on an event."""
    return [die for die in tray.left if fits(face_of(tables, tray, die), event)]


def kind_of(face: ResearchFace) -> tuple[int, int, bool]:
    """Between dice of one kind there is nothing to choose."""
    return face.guild, face.coins, face.breakthroughs > 0


def dice_lacking(tables: Tables, tray: Tray) -> int:
    """For the event that has been chosen."""
    return dice_needed(tables, tray.event) - len(tray.picked)


def pick_matters(tables: Tables, tray: Tray) -> bool:
    dice = fitting(tables, tray, tray.event)
    kinds = {kind_of(face_of(tables, tray, die)) for die in dice}
    return 0 < dice_lacking(tables, tray) < len(dice) and len(kinds) > 1


def obstacle(tables: Tables, tray: Tray, event: int) -> str:
    """Why an event cannot be picked, or ""."""
    if event != BREAKTHROUGH and event in tray.taken:
        return "a guild pays its bonuses only once in a roll"
    if len(fitting(tables, tray, event)) < dice_needed(tables, event):
        return "too few of the dice left show " + (
            "a breakthrough" if event == BREAKTHROUGH else "that guild or a wild"
        )
    return ""


def open_events(tables: Tables, tray: Tray) -> list[int]:
    return [event for event in range(len(RESEARCH_EVENTS)) if not obstacle(tables, tray, event)]


def go_on(position: Position, kind: int, tray: Tray) -> None:
    position.tasks.append(Effect(kind, position.task.origin, coin=position.task.coin, tray=tray))


def _take_the_coins(position: Position) -> None:
    task, tray = position.task, position.task.tray
    coins = coins_on(position.tables, tray, tray.left)
    position.tasks.append(Effect(CURRENCY, COINS, coins * task.coin))
    if position.listening:
        position.report(ResearchEnded(position.seat, position.cause(), len(tray.left), coins))
        if not tray.taken and not coins * task.coin and not open_events(position.tables, tray):
            position.waste(
                "research", "no coin pays, and there are too few dice of one guild and too few breakthroughs"
            )


def _pick_on(position: Position, tray: Tray) -> None:
    """Ask for the event's next die if that matters, and otherwise let the event happen."""
    tables, event = position.tables, tray.event
    if pick_matters(tables, tray):
        go_on(position, SPEND, tray)
        return
    tray = tray.picking(fitting(tables, tray, event)[: dice_lacking(tables, tray)])
    go_on(position, EVENT, tray.spent())
    position.push(rewards(position, event))
    if position.listening:
        numbers, faces = [die + 1 for die in tray.picked], [face_of(tables, tray, die).text for die in tray.picked]
        position.report(DiceSpent(position.seat, position.cause(), RESEARCH_EVENTS[event], numbers, faces))
        if not rewards(position, event):
            waste_set(position, event)


class ChooseEvent(PlayerStep):
    def begin(self, position: Position) -> bool:
        tray = position.task.tray
        position.faces = tray.faces.copy()  # a bonus may have had a roll of its own
        position.dice = list(range(len(tray.faces)))
        if open_events(position.tables, tray):
            return True
        _take_the_coins(position)
        return False

    def legal(self, position: Position) -> list[int]:
        tables = position.tables
        return [tables.done.action] + tables.event.actions(open_events(tables, position.task.tray))

    def perform(self, position: Position, action: int) -> None:
        if action == position.tables.done.action:
            _take_the_coins(position)
            return
        event: int = position.tables.event.event(action)
        if position.listening:
            position.report(EventChosen(position.seat, position.cause(), RESEARCH_EVENTS[event]))
        _pick_on(position, position.task.tray.choosing(event))

    def refusal(self, position: Position, action: int) -> str:
        tables = position.tables
        return obstacle(tables, position.task.tray, tables.event.event(action)) if tables.event.contains(action) else ""


class Spend(PlayerStep):
    def legal(self, position: Position) -> list[int]:
        tray = position.task.tray
        return position.tables.spend.actions(fitting(position.tables, tray, tray.event))

    def perform(self, position: Position, action: int) -> None:
        tables, tray = position.tables, position.task.tray
        die: int = tables.spend.die(action)
        if position.listening:
            position.report(DiePicked(position.seat, position.cause(), die + 1, face_of(tables, tray, die).text))
        _pick_on(position, tray.picking([die]))

    def refusal(self, position: Position, action: int) -> str:
        tables = position.tables
        if not tables.spend.contains(action):
            return ""
        is_left = tables.spend.die(action) in position.task.tray.left
        return "that die does not show what this event needs" if is_left else "that die is spent, or was not rolled"


EVENT_STEP: Final[ChooseEvent] = ChooseEvent("event", "a research event may be picked")
STEP: Final[Spend] = Spend("spend", "a die is to be picked for the research event")
