"""What people can do at a real table, besides entering a die or a draw as a move."""

from driftboard.engine import registry
from driftboard.engine.errors import IllegalAction
from driftboard.engine.game import CHANCE
from driftboard.table import standing
from driftboard.table.change import Change
from driftboard.table.dice import Roller
from driftboard.table.errors import Conflict, Refused
from driftboard.table.match import Match
from driftboard.table.position import ENTERED, FIXED, FOLLOWS, ROLLED, Position


def roll(change: Change, dice: Roller, the_rest: bool) -> None:
    """Leave the next outcome to the server, or all until somebody has a choice."""
    if change.match.to_move != CHANCE:
        raise Conflict("no die or draw is waiting to be entered")
    position = change.position().copy()
    position.play(dice.roll(position.state), ROLLED)
    while the_rest and position.to_move == CHANCE:
        position.play(dice.roll(position.state), FOLLOWS)
    position.play_on(None)
    change.move_to(position)
    standing.follow(change, None)


def can_mend(match: Match, position: Position, number: int) -> bool:
    """Whether this step, counted from 0, is a die or a draw that was entered or rolled here."""
    is_chance = 0 <= number < len(position.steps) and position.steps[number].seat == CHANCE
    return match.is_real() and is_chance and position.gesture_at(number).kind != FIXED


def mend(change: Change, seat: int, number: int, move: str) -> None:
    """Put another outcome in an earlier one's place, if all that was played since can still be played."""
    change.check_unfinished()
    old = change.position()
    if not can_mend(change.match, old, number):
        raise Refused("only a die or a draw at a real table can be corrected")
    mended = old.until(number)
    state, slip = mended.state, old.steps[number].action
    action = state.parse(move)
    if action == slip:
        return
    wrong, right = (registry.view_of(state.game).outcome(state, outcome).name for outcome in (slip, action))
    mended.play(action, ENTERED)
    later, swap = old.steps[number + 1 :], ""
    if later and later[0].seat == CHANCE and later[0].kind == FOLLOWS and old.gesture_at(number).kind == ROLLED:
        later[0] = later[0]._replace(kind=ROLLED)  # the rest is still the server's doing
    for step in later:
        is_legal = state.to_move == step.seat and state.is_legal(step.action)
        if not is_legal and step.seat == state.to_move == CHANCE and step.action == action and state.is_legal(slip):
            mended.play(slip, step.kind)  # the last of its kind has been drawn early, so the two change places
            swap = " There are no more of that kind, so it has changed places with the last one that was entered."
        elif is_legal:
            mended.play(step.action, step.kind)
        else:
            why = f"'{state.notation(step.action)}', which was played later, would no longer be possible"
            raise IllegalAction(f"that cannot be corrected so: {why}; undo back to there instead")
    mended.play_on(None)
    change.forget_moves(number)
    change.move_to(mended)
    change.remark(f"{change.match.names()[seat]} has corrected an entry from {wrong} to {right}.{swap}")
    standing.follow(change, None)
