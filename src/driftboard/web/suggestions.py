"""A suggested move, as the browser gets it."""

from typing import Any

from driftboard.drawing.markup import join
from driftboard.drawing.scene import Line, Look
from driftboard.drawing.widgets import with_names
from driftboard.engine import registry
from driftboard.engine.game import State
from driftboard.table.match import Match
from driftboard.web.naming import html


def marks_of(lines: list[Line], match: Match) -> str:
    return html(join(line.marks for line in lines), match)


def described(match: Match, state: State, actions: list[int]) -> dict[str, Any]:
    view = registry.view_of(state.game)
    lines = view.suggestion_lines(state, actions)
    warning = view.warning(state, actions, Look(state.to_move, acting=True, coached=match.has_bots()))
    moves = [state.notation(action) for action in actions]
    text = " ".join(line.text for line in lines) or f"Choose '{', '.join(moves)}'."
    return {
        "moves": moves,
        "text": with_names(text, match.names()),
        "marks": marks_of(lines, match),
        "confirm": with_names(warning, match.names()),
    }
