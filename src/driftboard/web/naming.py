"""Markup as it is sent to a table, with its players' names."""

from markupsafe import escape

from driftboard.drawing.markup import Markup
from driftboard.drawing.widgets import with_names
from driftboard.table.match import Match


def html(markup: Markup, match: Match) -> str:
    return with_names(str(markup), [str(escape(name)) for name in match.names()])
