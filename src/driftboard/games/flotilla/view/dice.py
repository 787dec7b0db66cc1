"""The dice of a dive or of research, and who rolled them."""

from driftboard.drawing.markup import Markup, remembered
from driftboard.drawing.shapes import box, icon, mix, polar
from driftboard.drawing.widgets import listing, who
from driftboard.games.flotilla.rules.effects import DIVE, RESEARCH
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DEPTHS, GUILDS, NONE, SKYSIDE
from driftboard.games.flotilla.view.art.emblems import emblem
from driftboard.games.flotilla.view.art.paint import WHITE, darker, set_at
from driftboard.games.flotilla.view.art.symbols import symbol
from driftboard.games.flotilla.view.art.waters import WATERS

_RESEARCH_DIE = "#d9c9a5"
_ROLLING = ("dive", "load", "deplete", "research", "wild", "event", "spend")


@remembered
def die(tables: Tables, face: str, depth: int) -> Markup:
    """A research die has the depth NONE."""
    words = [word for word in face.split() if word != "blank"]
    color, kind = (_RESEARCH_DIE, "research") if depth == NONE else (WATERS[depth], DEPTHS[depth])
    reach, size = (0, 1.3) if len(words) == 1 else (9, min(0.92, 2.4 / max(1, len(words))))
    signs = (
        set_at(
            polar(reach, 360 * n / len(words) - 45, (0, -1)),
            emblem(tables, GUILDS.index(word)) if word in GUILDS else symbol(word),
            scale=size,
        )
        for n, word in enumerate(words)
    )
    body = box(44, 44, (0, 1), rx=9, fill=darker(color))
    top = box(41, 39, (0, -1), rx=8, fill=mix(color, WHITE, 0.75), stroke=color, stroke_width=3)
    return icon(23, body, top, signs, name=f"{kind} die: {listing(face.split())}", class_="icon die")


def dice(state: FlotillaState, faces: list[str]) -> tuple[Markup, ...]:
    """These faces on the dice of the last roll."""
    depths = [NONE] * len(faces) if state.researching else state.dice
    return tuple(die(state.tables, face, depth) for face, depth in zip(faces, depths, strict=False))


def caption(state: FlotillaState, seat: int) -> str:
    return f"{who(seat)}'s {'research' if state.researching else 'dive'}"


def _played_a_roll(state: FlotillaState, seat: int) -> bool:
    player = state.players[seat]
    effects = state.tables.cards[player.discards[-1]].faces[player.side].effects if player.discards else []
    roll = RESEARCH if player.side == SKYSIDE else DIVE
    is_to_come = any(task.kind == roll for task in state.tasks)
    return any(effect.kind == roll and effect.per == NONE for effect in effects) and not is_to_come


def roller(state: FlotillaState) -> int:
    """Whose the dice on the table are, or NONE once the position no longer tells."""
    if not state.faces:
        return NONE
    if state.phase_name() in _ROLLING:
        return state.seat
    seat = (state.seat - 1) % state.tables.players if state.phase_name() == "play" else state.seat
    return seat if _played_a_roll(state, seat) else NONE
