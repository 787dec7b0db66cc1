"""Finding the control that plays a lesson's advice, which may lie behind a few selections."""

import heapq
import html
import json
import re
from dataclasses import dataclass

from driftboard.drawing.scene import Look
from driftboard.engine import registry
from driftboard.table.course import locate
from driftboard.table.position import FOLLOWS, Position
from driftboard.table.script import LEARNER, Script

MOST_SCENES = 120
SCENES_FOR_A_BETTER = 20
_CONTROL = re.compile(r"<[^<>]* data-(?:pick|moves)=[^<>]*>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


@dataclass(frozen=True)
class Control:
    pick: str  # the selection that has it on show
    moves: list[str]


def _controls(position: Position, pick: str) -> list[dict[str, str]]:
    """The attributes of each."""
    scene = registry.view_of(position.state.game).scene(position.state, Look(LEARNER, True, pick, coached=True))
    markup = "".join(map(str, [scene.controls, scene.board, *(panel.body for panel in scene.panels)]))
    found = [_ATTRIBUTE.findall(control) for control in _CONTROL.findall(markup)]
    return [{name: html.unescape(value) for name, value in attributes} for attributes in found]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _keeps_to(script: Script, position: Position, moves: list[str]) -> bool:
    trial = position.copy()
    for move in moves:
        trial.play(trial.state.parse(move), FOLLOWS)
    return not locate(script, trial).strayed


def advised_control(script: Script, position: Position) -> Control | None:
    """The one that plays most of the advice. Selections are opaque, so those that resemble it are tried first."""
    state, actions = position.state, locate(script, position).advice
    advice = [state.notation(action) for action in actions]
    lines = registry.view_of(state.game).suggestion_lines(state, actions)
    played, told = _words(" ".join(advice)), _words(" ".join(line.text for line in lines))
    best = Control("", [])
    queue: list[tuple[int, int, str]] = [(0, 0, "")]  # unlikeness, depth and selection
    seen, patience = {""}, MOST_SCENES
    while queue and patience and len(best.moves) < len(advice):
        _, depth, pick = heapq.heappop(queue)
        controls = _controls(position, pick)
        gestures = [json.loads(control["data-moves"]) for control in controls if "data-moves" in control]
        gestures = [moves for moves in gestures if moves[0] in advice]
        for moves in gestures:
            if len(moves) > len(best.moves) and _keeps_to(script, position, moves):
                best, patience = Control(pick, moves), min(patience, SCENES_FOR_A_BETTER)
        nearness = max((len(_words(" ".join(moves)) & played) for moves in gestures), default=0)
        for control in controls:
            if (onward := control.get("data-pick", "")) not in seen:
                seen.add(onward)
                named = _words(f"{onward} {control.get('aria-label', '')}")
                likeness = nearness + 2 * len(named & played) + len(named & told)
                heapq.heappush(queue, (depth - likeness, depth + 1, onward))
        patience -= 1
    return best if best.moves else None
