"""The Ice Miners table."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from driftboard.drawing.cues import Fly
from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.scene import Holdings, Line, Look, Panel, Scene
from driftboard.drawing.steps import StepView
from driftboard.drawing.widgets import count, explained, meter, note, row, table, who
from driftboard.games.ice_miners.rules.state import MinersGame, MinersState
from driftboard.games.ice_miners.rules.tables import BUILD, BUILDINGS, FALLS, NONE, Tables
from driftboard.games.ice_miners.usual import has_usual_buildings
from driftboard.games.ice_miners.view import board, dice, field, pieces, warnings, words
from driftboard.games.ice_miners.view.decisions import CONTROLS
from driftboard.games.ice_miners.view.directions import MinersDirector
from driftboard.games.ice_miners.view.entries import ENTRIES
from driftboard.games.ice_miners.view.layout import layout
from driftboard.games.ice_miners.view.log import MinersLog
from driftboard.games.ice_miners.view.minerals import Minerals
from driftboard.games.ice_miners.view.reasons import MinersReasons
from driftboard.games.ice_miners.view.words import PLURALS, capitalized

STALL_WARNING = 10  # turns


@remembered
def _amount(name: str, picture: Markup, number: int) -> Markup:
    return explained(capitalized(name), picture, f" {number}", class_="amount")


def _amounts(minerals: Minerals, counts: list[int]) -> list[Markup]:
    return [_amount(minerals.names[m], minerals.icon(m), n) for m, n in enumerate(counts)]


@remembered
def _built(tables: Tables, seat: int, kind: int, number: int) -> Markup:
    tip = f"{count(number, BUILDINGS[kind], PLURALS[kind])}. Each: {words.use(tables, kind)}"
    return explained(tip, pieces.building_icon(kind, seat), f" {number}", class_="amount")


def _seat(state: MinersState, minerals: Minerals, seat: int) -> Holdings:
    hand = state.hand(seat)
    built = [_built(state.tables, seat, kind, n) for kind, n in enumerate(state.buildings(seat))]
    brief = join(tag("span", minerals.icon(m), f" {n} ", class_="amount") for m, n in enumerate(hand))
    return Holdings(row(_amounts(minerals, hand), built, class_="holdings"), brief=brief)


def _last_roll(state: MinersState) -> list[Panel]:
    if not state.die:
        return []
    fall = board.last_fall(state)
    fell = fall != NONE and [" and ", dice.pyramid_icon(fall), f" {FALLS[fall]}"]
    return [Panel("Roll", note(f"{who(board.last_roller(state))} rolled ", dice.die_icon(state.die), fell))]


@remembered
def _costs(minerals: Minerals, seat: int, *stock: int) -> Markup:
    tables = minerals.tables
    shows_points = not has_usual_buildings(tables)
    costs = [
        [
            explained(
                capitalized(words.use(tables, kind)),
                pieces.building_icon(kind, seat),
                f" {name.title()}",
                class_="kind",
            ),
            minerals.cost(kind),
            *[tables.points[kind]] * shows_points,
            stock[kind],
        ]
        for kind, name in enumerate(BUILDINGS)
    ]
    return table(["Building", "Cost", *[explained("Points", "★")] * shows_points, "Left"], costs)


def _supply(state: MinersState, minerals: Minerals, seat: int) -> Panel:
    tables = state.tables
    costs = _costs(minerals, seat, *(state.stock(seat, kind) for kind in range(len(BUILDINGS))))
    left = min(state.turns_to_stall(), tables.stall_turns)
    stall = f"The game stalls in {count(left, 'turn')} unless a {words.progress(tables, 'or')} is built."
    clock = [meter(left, tables.stall_turns, "Turns to a stall"), note(stall, warn=left <= STALL_WARNING)]
    supply = [row(_amounts(minerals, state.supply), class_="holdings"), costs]
    return Panel("Supply", join(supply, not state.end and clock))


def _with_layer(drawn: Markup, layer: Markup) -> Markup:
    return join(drawn, tag("g", layer)) if layer else drawn


class MinersView(StepView):
    switches = (("xeno", "Xeno colors"),)

    def __init__(self, game: MinersGame) -> None:
        log = MinersLog(game.tables)
        super().__init__(game, log, CONTROLS, ENTRIES, MinersDirector(log))
        self.ground = field.ground(game.tables)

    def scene(self, state: MinersState, look: Look) -> Scene:
        minerals, decision = Minerals(state.tables, look), self.decision(state, look)
        frame = layout(state.tables).frame
        return Scene(
            frame,
            _with_layer(look.once(board.draw, state, minerals), join(decision.overlay)),
            field.NIGHT,
            ground=self.ground,
            top=_with_layer(look.once(board.top, state), join(decision.pieces)),
            focus=frame,  # any space may be chosen
            status=f"Turn {state.turns + 1} · first to {count(state.tables.goal, 'point')}",
            doing=self.controls_for(state).doing,
            prompt=decision.prompt,
            controls=join(decision.controls),
            seats=[look.once(_seat, state, minerals, seat) for seat in range(state.tables.players)],
            panels=[look.once(_supply, state, minerals, max(0, look.seat)), *look.once(_last_roll, state)],
        )

    def reasons(self) -> MinersReasons:
        return MinersReasons()

    def goes_on(self, start: MinersState, state: MinersState) -> bool:
        """A move, with the building that follows it."""
        return state.to_move == start.to_move and state.phase == BUILD

    def warning(self, state: MinersState, actions: list[int], look: Look) -> str:
        return warnings.warning(state, actions, look)

    def story(self, state: MinersState, actions: Iterable[int], memory: dict[str, Any]) -> Iterable[tuple[int, Line]]:
        """What a squad picks up flies from where it stands, which the event does not say."""
        for action in actions:
            for steps, line in super().story(state, [action], memory):
                if state.tables.move.contains(action):
                    at = field.center(state.tables, state.tables.move.space(action))
                    line.cues = [replace(cue, at=at) if isinstance(cue, Fly) else cue for cue in line.cues]
                yield steps, line

    def breakdown(self, state: MinersState) -> dict[str, list[Any]]:
        seats, points = range(state.tables.players), state.tables.points
        return {
            PLURALS[building].title(): [state.owned(seat, building) * points[building] for seat in seats]
            for building in state.tables.progress
        }

    def ending(self, state: MinersState) -> str:
        tables = state.tables
        return {
            "goal": "The goal was reached.",
            "exhausted": f"Every {words.progress(tables, 'and')} has been built.",
            "stall": f"Nobody has built {words.progress(tables, 'or', 'a ')} for too long, so the most points win.",
        }[state.ending()]
