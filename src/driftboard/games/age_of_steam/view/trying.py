"""Trying out a build. The map's own controls work on a copy of the position, and the selection holds what was tried."""

import dataclasses
import html
import json
import re
from dataclasses import dataclass
from typing import Self

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Line, Look, button, picks
from driftboard.drawing.steps import Decision, StepView
from driftboard.drawing.widgets import count
from driftboard.engine.errors import IllegalAction
from driftboard.engine.events import Event
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.planning import Delivery, next_build_round, role_for_building, trial_build_turn
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import CHOOSING, ENGINEER, NONE, ROLES, URBANIZATION
from driftboard.games.age_of_steam.view import deliveries, prices, urbanizing
from driftboard.games.age_of_steam.view.drawing import Drawing

AMPLE_CASH = 999  # shares may yet be issued, so a try is not held to the cash in hand
BUILDING_ROLES = (ENGINEER, URBANIZATION)
_GESTURE = r"\d{1,7}(?:\+\d{1,7})*"
_PICK = re.compile(rf"try:(\d?):((?:{_GESTURE}(?:,{_GESTURE})*)?):(\d?):(.*)", re.ASCII)
_ATTRIBUTE = re.compile(r' data-(moves|pick|confirm|says)="([^"]*)"')


@dataclass(frozen=True)
class Attempt:
    role: int = NONE  # that is supposed, by a seat that has yet to choose one
    gestures: tuple[tuple[int, ...], ...] = ()  # each is taken back as a whole
    way: int = NONE  # the opened delivery whose route is drawn, by its place in the list
    selection: str = ""  # in the map's own controls

    @classmethod
    def read(cls, pick: str) -> Self | None:
        if not (found := _PICK.fullmatch(pick)):
            return None
        role, tried, way, selection = found.groups()
        gestures = tuple(tuple(map(int, gesture.split("+"))) for gesture in tried.split(",") if gesture)
        return cls(int(role or NONE), gestures, int(way or NONE), selection)

    def pick(self) -> str:
        role, way = ("" if number == NONE else number for number in (self.role, self.way))
        tried = ",".join("+".join(map(str, gesture)) for gesture in self.gestures)
        return f"try:{role}:{tried}:{way}:{self.selection}"


def _open_roles(state: SteamState, seat: int) -> list[int]:
    """Those that matter to a build, and that the seat may yet get for its next one."""
    if role_for_building(state, seat) != NONE:
        return []
    offered = [role for role in BUILDING_ROLES if next_build_round(state, seat) in state.tables.role_rounds[role]]
    return [role for role in offered if state.phase != CHOOSING or state.holder(role) == NONE]


def _replay(state: SteamState, seat: int, wish: Attempt) -> tuple[SteamState, Attempt, list[Event]]:
    """The trial position, as much of the attempt as the rules still allow, and its events."""
    supposed = wish.role if wish.role in _open_roles(state, seat) else NONE
    trial = trial_build_turn(state, seat, role_for_building(state, seat) if supposed == NONE else supposed, AMPLE_CASH)
    trial.round = next_build_round(state, seat)  # by when more terrain may be open
    events: list[Event] = []
    for place, gesture in enumerate(wish.gestures):
        try:
            told = [] if state.tables.done.action in gesture else foresee(trial, *gesture)
        except IllegalAction:
            told = []
        if not told:
            return trial, Attempt(supposed, wish.gestures[:place]), events
        events += told
        for action in gesture:
            trial.play(action)
    return trial, dataclasses.replace(wish, role=supposed), events


def _rehearsed(markup: Markup, trial: SteamState, attempt: Attempt) -> Markup:
    """The same controls, but each one only adds to the attempt."""

    def defused(found: re.Match[str]) -> str:
        name, value = found[1], html.unescape(found[2])
        if name == "moves":
            gesture = tuple(map(trial.game.action, json.loads(value)))
            onward = Attempt(attempt.role, (*attempt.gestures, gesture))
        elif name == "pick":
            onward = Attempt(attempt.role, attempt.gestures, selection="" if value == attempt.selection else value)
        else:
            return ""
        return f' data-pick="{html.escape(onward.pick())}"'

    return Markup(_ATTRIBUTE.sub(defused, markup))


def _opened(state: SteamState, trial: SteamState, seat: int) -> list[Delivery]:
    """The deliveries that are new and pay the seat. Those that first need a better locomotive come last."""
    level, players = state.locomotives[seat], state.tables.players
    reach = min(level + 1, state.tables.best_locomotive)
    known = {deliveries.outcome(way, players): way.levels() for way in deliveries.possible(state, seat, reach)}
    new = [
        way
        for way in deliveries.possible(trial, seat, reach)
        if way.gain(seat) and known.get(deliveries.outcome(way, players), reach + 1) > max(level, way.levels())
    ]
    return deliveries.one_for_each_cube(sorted(new, key=lambda way: way.levels() > level))


def _way_buttons(trial: SteamState, attempt: Attempt, ways: list[Delivery]) -> list[Markup]:
    buttons = []
    for n, way in enumerate(ways):
        toggled = Attempt(attempt.role, attempt.gestures, NONE if n == attempt.way else n)
        does = picks(toggled.pick()) | {"aria_pressed": str(n == attempt.way).lower()}
        but = f"at level {way.levels()}" * (way.levels() > trial.locomotives[trial.to_move])
        buttons.append(deliveries.way_button(trial, way, does, n >= deliveries.SUGGESTED_ON_A_PHONE, but))
    return buttons


def _own_buttons(state: SteamState, seat: int, attempt: Attempt) -> Markup:
    if attempt.gestures:
        buttons = [button(picks(Attempt(attempt.role, attempt.gestures[:-1]).pick()), "Take back", class_="compact")]
    else:
        buttons = [
            button(
                picks(Attempt(NONE if role == attempt.role else role).pick()),
                f"With {ROLES[role]}",
                class_="compact",
                aria_pressed=str(role == attempt.role).lower(),
            )
            for role in _open_roles(state, seat)
        ]
    return tag("div", buttons, button(picks(""), "End the try", class_="primary compact"), class_="strip")


def _summary(cost: int, discount: int, cash: int, opened: int) -> str:
    price = f"It costs {prices.paid(cost, discount)}" + (
        f" of your ${cash}" if cost <= cash else f", but you have ${cash}"
    )
    return f"{price}. It opens {count(opened, 'delivery', 'deliveries') if opened else 'no delivery for you'}."


def decide(
    view: StepView, drawing: Drawing, state: SteamState, look: Look, wish: Attempt
) -> tuple[SteamState, Decision]:
    trial, attempt, events = _replay(state, look.seat, wish)
    real = view.decision(trial, Look(look.seat, True, attempt.selection, look.switches))
    controls = _rehearsed(join(real.controls).replace(urbanizing.done(trial), ""), trial, attempt)
    marks = [line.marks for line in map(view.log.wording, events) if isinstance(line, Line)]
    overlay = [tag("g", marks, pointer_events="none"), _rehearsed(join(real.overlay), trial, attempt)]
    if attempt.selection and controls:
        return trial, Decision(f"Only a try. {real.prompt}", controls, overlay, real.focus)
    opened = _opened(state, trial, look.seat) if attempt.gestures else []
    ways, focus = opened[: deliveries.SUGGESTED], real.focus
    if attempt.way in range(len(ways)):
        overlay.insert(0, tag("g", drawing.trail(ways[attempt.way]), pointer_events="none"))
        focus = deliveries.focus(drawing, [ways[attempt.way]])
    if attempt.gestures != wish.gestures:
        prompt = "The game has moved on, and what no longer fits was taken back."
    elif attempt.gestures:
        prompt = _summary(AMPLE_CASH - trial.cash[look.seat], trial.discount_had, state.cash[look.seat], len(opened))
    else:
        prompt = "Build on the board as on your turn. Nothing is played, and nobody else sees it."
    buttons = [_own_buttons(state, look.seat, attempt), controls, _way_buttons(trial, attempt, ways)]
    return trial, Decision(f"Only a try. {prompt}", buttons, overlay, focus)
