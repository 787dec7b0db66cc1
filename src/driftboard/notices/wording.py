"""What each notice says. It is worded as it goes out, from the table as it then stands."""

import time

from driftboard.drawing.widgets import count, listing, subject, with_names
from driftboard.engine.game import OVER
from driftboard.notices.audience import Listener
from driftboard.notices.channels import CONFIRM_WITHIN
from driftboard.notices.message import BODY_BYTES, TITLE_BYTES, Message, clipped
from driftboard.notices.queue import Kind, Notice
from driftboard.table.match import Match
from driftboard.table.position import CHOSEN, FOLLOWS, Position
from driftboard.table.story import Stories
from driftboard.table.texts import DAY, HOUR, MINUTE, duration

TEST = Message("test", "A test from Driftboard", "Notices of your games will arrive like this one.", "/")
_HEADINGS: dict[Kind, str] = {
    "turn": "Your turn",
    "reminder": "Still your turn",
    "late": "Time has run out",
    "over": "Game over",
    "undo request": "Undo asked for",
    "undo": "Undo refused",
    "order": "An order has lapsed",
    "seat": "News",
    "rematch": "Rematch",
    "deleted": "Table deleted",
}


def confirmation(path: str) -> Message:
    """Anybody can have this sent to any address, so nothing in it is theirs."""
    body = (
        "Somebody has asked for notices of their games on Driftboard to be sent to this address.\n"
        "If that was not you, do nothing, and none will be sent.\n"
        f"If it was, confirm it within {duration(CONFIRM_WITHIN)}:"
    )
    return Message("confirmation", "Confirm your address for Driftboard", body, path)


def _message(notice: Notice, label: str, *lines: str) -> Message:
    title = clipped(f"{_HEADINGS[notice.kind]}: {label}", TITLE_BYTES)
    body = clipped("\n".join(filter(None, lines)), BODY_BYTES)
    return Message(notice.kind, title, body, f"/table/{notice.match_id}", notice.match_id)


def deletion(notice: Notice) -> Message:
    return _message(notice, notice.label, notice.text)


def is_still_true(notice: Notice, match: Match, listener: Listener) -> bool:
    is_same_turn = notice.turn == match.turn
    if notice.kind in ("turn", "reminder"):
        return is_same_turn and listener.is_to_move(match)
    if notice.kind == "late":
        return is_same_turn and notice.turn_began == match.turn_began and match.deadline() is not None
    if notice.kind == "over":
        return is_same_turn and match.to_move == OVER
    return notice.kind != "undo request" or match.undo is not None


def _about(seconds: float) -> str:
    unit = DAY if seconds >= 2 * DAY - HOUR else HOUR if seconds >= 2 * HOUR - MINUTE else MINUTE
    return duration(max(1, round(seconds / unit)) * unit)


def _time_left(match: Match) -> str:
    if (deadline := match.deadline()) is None:
        return ""
    return f"You have about {_about(deadline - time.time())} left." if deadline > time.time() else "Your time is up."


def _end_of_last_choice(position: Position, seat: int) -> int:
    steps = position.steps
    chosen = (n for n in reversed(range(len(steps))) if (steps[n].seat, steps[n].kind) == (seat, CHOSEN))
    length = next(chosen, -1) + 1
    while 0 < length < len(steps) and (steps[length].seat, steps[length].kind) == (seat, FOLLOWS):
        length += 1
    return length


def _latest(lines: list[str], room: int) -> list[str]:
    """As many of the last as there are bytes for, after word of the others."""
    first, room = len(lines), room - len("(10,000 earlier lines are in the log.)\n")
    while first and (room := room - len(lines[first - 1].encode()) - 1) >= 0:
        first -= 1
    if first == len(lines) or not first:
        return lines[-1:] if first else lines
    return [f"({count(first, 'earlier line is', 'earlier lines are')} in the log.)", *lines[first:]]


def _turn(notice: Notice, match: Match, position: Position, stories: Stories) -> list[str]:
    waited = f"The table has been waiting for you for {_about(time.time() - match.turn_began)}."
    first, last = waited if notice.kind == "reminder" else notice.text, _time_left(match)
    since, names = _end_of_last_choice(position, match.to_move), match.names()
    news = [
        with_names(line.text, names) + " (by a bot)" * position.is_by_deputy(length, subject(line.text))
        for length, line in stories.lines(match.id, position)
        if length > since
    ]
    room = BODY_BYTES - len(f"{first}\n{last}\n".encode())
    return [first, *(_latest(news, room) or ["It is your move." if since else "The game has begun."]), last]


def _lateness(match: Match, listener: Listener) -> str:
    if listener.is_to_move(match):
        return "Your time for this turn has run out. You can still move, unless the others first have a bot do it."
    return f"{match.names()[match.to_move]}'s time has run out. You can wait, or have a bot play in that seat."


def _result(match: Match, position: Position) -> list[str]:
    names, state = match.names(), position.state
    winners = [] if position.stopped else [names[seat] for seat in state.winners()]
    ending = f"{listing(winners) or 'Nobody'} {'share the win' if len(winners) > 1 else 'wins'}."
    scores = ", ".join(f"{name} {score:g}" for name, score in zip(names, state.scores(), strict=True))
    return ["The table has ended unfinished." if position.stopped else ending, f"Scores: {scores}."]


def at_table(notice: Notice, match: Match, position: Position, listener: Listener, stories: Stories) -> Message:
    if notice.kind in ("turn", "reminder"):
        lines = _turn(notice, match, position, stories)
    elif notice.kind == "late":
        lines = [_lateness(match, listener)]
    elif notice.kind == "over":
        lines = _result(match, position)
    else:
        lines = [notice.text]
    return _message(notice, match.label(), *lines)
