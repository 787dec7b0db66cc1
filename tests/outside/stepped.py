"""The smallest game made of steps, as an outside package would bring it."""

from dataclasses import dataclass

from driftboard import OVER, Game
from driftboard.drawing.log import Log
from driftboard.drawing.scene import button, plays
from driftboard.drawing.steps import Controls, Decision, StepView
from driftboard.drawing.widgets import who
from driftboard.engine.box import Box, Edition
from driftboard.engine.events import Event, Wasted
from driftboard.engine.moves import Die, Move, Numbering
from driftboard.engine.steps import ChanceStep, Step, SteppedState

GOAL = 6


class PanningDie(Die):
    def gold(self, action):
        return self.face(action)


NUMBERING = Numbering()
DIE, PAN, REST = PanningDie(NUMBERING), Move(NUMBERING, "pan"), Move(NUMBERING, "rest")


@dataclass(frozen=True)
class GoldFound(Event):
    gold: int

    def amounts(self):
        return {"gold": self.gold}


class Choose(Step):
    def mover(self, position):
        return position.seat

    def legal(self, position):
        return [PAN.action, REST.action]

    def perform(self, position, action):
        position.panning = action == PAN.action
        if action == REST.action:
            position.seat = 1 - position.seat


class Roll(ChanceStep):
    def legal(self, position):
        return DIE.every()

    def perform(self, position, action):
        seat, gold = position.seat, DIE.gold(action)
        position.gold[seat] += gold
        if position.listening:
            position.report(GoldFound(seat, "pan", gold) if gold else Wasted(seat, "pan", "panning", "it is all mud"))
        position.seat, position.panning = 1 - seat, False
        if position.gold[seat] >= GOAL:
            position.to_move = OVER


CHOOSE, ROLL = Choose("choose", "a player is to pan"), Roll("roll", "the die is to be rolled")


class PanningGame(Game):
    def __init__(self, players, options):
        super().__init__(players, NUMBERING.notations)

    def new_state(self):
        state = PanningState(self)
        state.proceed()
        return state


class PanningState(SteppedState):
    def __init__(self, game, old=None):
        super().__init__(game, old)
        self.gold, self.seat, self.panning = (old.gold.copy(), old.seat, old.panning) if old else ([0, 0], 0, False)

    def clone(self):
        return PanningState(self.game, self)

    def step(self):
        return ROLL if self.panning else CHOOSE

    def scores(self):
        return self.gold.copy()

    def to_dict(self):
        return {"players": [{"gold": gold} for gold in self.gold]}


class PanningLog(Log):
    def on_gold_found(self, event):
        return f"{who(event.seat)} finds {event.gold} gold."


def view(game):
    def decide(state, look):
        pan, rest = button(plays(state, PAN.action), "Pan for gold"), button(plays(state, REST.action), "Rest")
        return Decision("Try your luck.", [pan, rest])

    return StepView(game, PanningLog(), {"choose": Controls("to pan", decide)})


BOX = Box(editions=(Edition("panning", "Panning", (2,)),), rules=PanningGame, view=view)
