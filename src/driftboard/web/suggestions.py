"""A suggested move, as the browser gets it."""

import re
from collections.abc import Sequence
from typing import Any

from driftboard.drawing.markup import join
from driftboard.drawing.scene import Line, Look
from driftboard.drawing.widgets import who, with_names
from driftboard.engine import registry
from driftboard.engine.game import State
from driftboard.table.match import Match
from driftboard.web.naming import html


def marks_of(lines: list[Line], match: Match) -> str:
    return html(join(line.marks for line in lines), match)


def described(match: Match, state: State, actions: list[int]) -> dict[str, Any]:
    view = registry.view_of(state.game)
    lines = view.suggestion_lines(state, actions)
    warning = view.warning(state, actions, Look(state.to_move, acting=True))  # no coach doubts our own advice
    moves = [state.notation(action) for action in actions]
    text = " ".join(line.text for line in lines) or f"Choose '{', '.join(moves)}'."
    return {
        "moves": moves,
        "text": with_names(text, match.names()),
        "marks": marks_of(lines, match),
        "confirm": with_names(warning, match.names()),
    }


def _deed(line: str, seat: int) -> str:
    """The first sentence, without its subject and the causes in brackets."""
    deed = re.sub(r" \(.*?\)|\.( .*)?$", "", line.removeprefix(who(seat)).lstrip(": "))
    return deed[:1].upper() + deed[1:]


def _titles(state: State, plans: Sequence[list[int]]) -> list[str]:
    """The game's own, or else the first thing that the log would say of each and not of the others."""
    view = registry.view_of(state.game)
    told = [[line.text for line in view.suggestion_lines(state, actions)] for actions in plans]
    titles: list[str] = []
    for place, (actions, lines) in enumerate(zip(plans, told, strict=True)):
        if actions in plans[:place]:
            titles.append(titles[plans.index(actions)])
            continue
        others = told[:place] + told[place + 1 :]
        # The least shared comes first, and of those the earliest.
        deeds = [_deed(line, state.to_move) for line in sorted(lines, key=lambda line: sum(line in o for o in others))]
        named = [view.reasons().title(state, actions), *deeds]
        titles.append(next((title for title in named if title and title not in titles), state.notation(actions[-1])))
    return titles


def side_by_side(
    match: Match, state: State, plans: Sequence[list[int]], chances: Sequence[float], reasons: Sequence[str]
) -> list[dict[str, Any]]:
    names = match.names()
    return [
        described(match, state, actions)
        | {"title": with_names(title, names), "chance": chance, "reason": with_names(reason, names)}
        for actions, title, chance, reason in zip(plans, _titles(state, plans), chances, reasons, strict=True)
    ]
