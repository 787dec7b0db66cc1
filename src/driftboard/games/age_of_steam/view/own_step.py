"""Controls for a step that a map adds, and brings none for."""

from collections import defaultdict

from driftboard.drawing.markup import Markup
from driftboard.drawing.scene import Look, button, ghost, picks, previews
from driftboard.drawing.shapes import frame_around
from driftboard.drawing.steps import Decision, StepView
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.view import lights
from driftboard.games.age_of_steam.view.actions import title
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.warnings import choice


def in_words(drawing: Drawing, move: str) -> str:
    """With its places as players know them."""
    return " ".join(map(drawing.called, move.split()))


def _captions(drawing: Drawing, moves: dict[int, str]) -> dict[int, str]:
    """A first word that all the moves share says nothing."""
    parts = {action: move.partition(" ") for action, move in moves.items()}
    is_shared = len({verb for verb, _, _ in parts.values()}) == 1 and all(rest for _, _, rest in parts.values())
    if is_shared and all(drawing.place_named(rest) for _, _, rest in parts.values()):
        return {action: drawing.called(rest) for action, (_, _, rest) in parts.items()}
    return {action: f"{title(verb)} {in_words(drawing, rest)}".strip() for action, (verb, _, rest) in parts.items()}


def decide(view: StepView, drawing: Drawing, state: SteamState, look: Look) -> Decision:
    moves = {action: state.notation(action) for action in state.legal_actions()}
    ending_in: dict[str, list[int]] = defaultdict(list)
    for action, move in moves.items():
        ending_in[move.split()[-1]].append(action)
    places = {name: at for name in ending_in if (at := drawing.place_named(name))}
    captions, gestures = _captions(drawing, moves), {}
    for action, move in moves.items():
        says = " ".join(line.text for line in view.suggestion_lines(state, [action]))
        gestures[action] = choice(state, look, action) | previews(says, f"at-{move.split()[-1]}")
    marks: list[Markup] = [lights.corners(places.values())]
    for name, at in places.items():
        only, *others = ending_in[name]
        does = picks(name) if others else gestures[only]
        marks += [ghost(f"at-{name}", lights.chosen(at)), lights.area(at, drawing.called(name), does)]
    is_narrowed = look.pick in places
    shown = ending_in[look.pick] if is_narrowed else list(moves)
    controls = [button(gestures[action], captions[action], class_="compact third") for action in shown]
    if is_narrowed:
        controls.append(button(picks(""), "Back", class_="compact"))
        marks.append(lights.chosen(places[look.pick]))
    waiting = state.step().waiting.removesuffix(".")
    prompt = f"{waiting[:1].upper()}{waiting[1:]}. " * bool(waiting)
    prompt += "Choose a marked place." if len(places) == len(ending_in) and not is_narrowed else "Make your choice."
    return Decision(prompt, controls, marks, frame_around(places.values(), 2 * lights.REACH) if places else None)
