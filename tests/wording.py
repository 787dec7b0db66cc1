"""Reading what the table says."""

import re
from xml.etree import ElementTree

from driftboard.drawing.scene import Look
from driftboard.drawing.widgets import with_names
from driftboard.engine import registry

NAMES = [f"P{seat}" for seat in range(8)]
MINERAL_COLORS = {"razorock": "red", "terredible": "yellow", "electronium": "green", "duranium": "blue"}
_NOUNS = "point|tile|share|resource|barrel|survivor|coin|breakthrough|skiff|card|step|level|link|piece|seal|artifact"
# "1 points", "3 tile" and the like.
BAD_PLURAL = re.compile(
    rf"(?<![\w$.])1 ({_NOUNS})s\b|(?<![\w$])(0|[2-9]|\d\d+) ({_NOUNS})\b(?!['–])|\b1 dice|\b[2-9] die\b"
)


def log(state, moves):
    """Play moves, and return the log's lines for them."""
    view, lines = registry.view_of(state.game), []
    for move in moves.split(","):
        lines += [with_names(line.text, NAMES) for _, line in view.story(state, [state.parse(move)], {})]
    return lines


def scene(state, pick=""):
    return registry.view_of(state.game).scene(state, Look(state.to_move, True, pick))


def button(state, move):
    """The text of the button for a move, and what it asks before it plays."""
    nodes = ElementTree.fromstring(f"<r>{scene(state).controls}</r>").iter()
    node = next(node for node in nodes if node.get("data-moves") == f'["{move}"]')
    return " ".join(" ".join(node.itertext()).split()), node.get("data-confirm", "")
