"""Who plays each seat: claiming and giving up seats, new links, and bots in people's places."""

import time

from driftboard.bots.levels import ALL_LEVELS
from driftboard.engine.errors import Error, OptionError, unknown
from driftboard.engine.game import CHANCE
from driftboard.engine.records import Record
from driftboard.table import desks, holds, standing, talk, undoing
from driftboard.table.change import Change
from driftboard.table.dice import Roller
from driftboard.table.errors import Conflict, Forbidden, Refused
from driftboard.table.match import HUMAN, Away, Match, Seat, hashed, new_secret
from driftboard.table.position import FIXED, FOLLOWS, Position

STAND_IN = "medium"  # the others have no say in this, since they could choose a weak one
STOOD_IN_FOR = ("one turn", "until back")


def check_player(player: str) -> str:
    if player not in (HUMAN, *ALL_LEVELS):
        raise OptionError(unknown("kind of player", player, [HUMAN, *ALL_LEVELS]))
    return player


def check_bot(level: str) -> str:
    if level not in ALL_LEVELS:
        raise OptionError(unknown("bot", level, ALL_LEVELS))
    return level


def check_not_resigned(seat: Seat) -> None:
    if seat.get("away") == "resigned":
        raise Forbidden("you have resigned, so a bot plays this seat to the end")


def _seat(match: Match, number: int) -> Seat:
    if not 0 <= number < len(match.seats):
        raise OptionError(f"this table has seats 1 to {len(match.seats)}")
    return match.seats[number]


def _awaited(match: Match, number: int) -> Seat:
    if not (seat := _seat(match, number)).get("awaited"):
        raise Conflict(f"seat {number + 1} has been taken by {match.names()[number]}")
    return seat


def hand_to(change: Change, number: int, player: str, dice: Roller | None) -> None:
    """A person leaves their own seat to a bot, or takes it back."""
    match, seat = change.match, change.match.seats[number]
    check_not_resigned(seat)
    is_back = check_player(player) == HUMAN != seat["player"]
    if seat.pop("away", None) and is_back:
        change.remark(f"{match.names()[number]} is back.")
        if match.to_move == number:
            change.begin_turn()
    seat["player"] = player
    if not undoing.carry_out_if_agreed(change):
        standing.follow(change, dice)


def resign(change: Change, number: int, level: str) -> None:
    change.check_unfinished()
    seat, name = change.match.seats[number], change.match.names()[number]
    check_not_resigned(seat)
    seat["player"], seat["away"] = check_bot(level), "resigned"
    desks.write_orders(change, number, desks.NO_ORDERS)
    change.remark(news := f"{name} has resigned, and the {level} bot plays on in that seat.")
    change.tell("seat", news)
    undoing.carry_out_if_agreed(change)


def call_stand_in(change: Change, asker: int, away: Away) -> None:
    """For whoever has run out of time."""
    match, deadline = change.match, change.match.deadline()
    if deadline is None:
        raise Conflict("no clock is running at this table")
    late, names = match.to_move, match.names()
    if time.time() < deadline:
        raise Conflict(f"{names[late]} still has time")
    if late == asker:
        raise Forbidden("it is your own turn; you can move, or leave your seat to a bot")
    match.seats[late]["player"], match.seats[late]["away"] = STAND_IN, away
    how_long = "this one turn" if away == "one turn" else f"until {names[late]} is back"
    change.remark(news := f"{names[late]}'s time ran out, so {names[asker]} has a bot play {how_long}.")
    change.tell("seat", news, [late])


def replace_token(change: Change, number: int, with_desk: bool) -> str:
    seat, token = _seat(change.match, number), new_secret()
    if with_desk:
        desks.hand_over(change, number, hashed(token))
    else:
        desks.clear(change, number)
    seat["token_hash"] = hashed(token)
    return token


def relink(change: Change, number: int) -> str:
    """The host's doing, which everyone sees. The desk stays behind, or a host could read anyone's."""
    match = change.match
    if not (seat := _seat(match, number))["token_hash"]:
        raise Refused(f"seat {number + 1} is a bot's")
    if not seat.get("awaited"):
        change.remark(news := f"The host has made a new link for {match.names()[number]}'s seat.")
        change.tell("seat", f"{news} The old one no longer holds it.", [number])
    return replace_token(change, number, with_desk=False)


def claim(change: Change, number: int | None, name: str, dice: Roller | None) -> tuple[int, str]:
    """Take a seat at which nobody has arrived, or the first such. A link for just that seat stops working."""
    match = change.match
    if number is None and not match.awaited_seats():
        raise Conflict("every seat at this table has been taken")
    number = match.awaited_seats()[0] if number is None else number
    seat = _awaited(match, number)
    token = replace_token(change, number, with_desk=False)
    change.seat_of(token)
    seat["name"] = name or seat["name"]
    hand_to(change, number, HUMAN, dice)
    return number, token


def _has_chosen(position: Position, number: int) -> bool:
    return any(step.seat == number and step.kind not in (FOLLOWS, FIXED) for step in position.steps)


def give_up(change: Change, number: int, person_id: str | None) -> None:
    """Let go of a seat. If it is now nobody's and has not played, it waits again for whoever it was meant for."""
    match, seat = change.match, change.match.seats[number]
    if person_id is not None:
        holds.mark(change.connection, person_id, match.id, [seat["token_hash"]], drop=True)
    is_held = bool(holds.holders(change.connection, match.id, [seat["token_hash"]]))
    if not is_held and not _has_chosen(change.position(), number):
        desks.clear(change, number)
        seat.pop("away", None)
        seat["awaited"], seat["name"], seat["player"] = True, seat.get("expected", ""), HUMAN


def give_to_bot(change: Change, number: int, level: str) -> None:
    """For good, since nobody has come for it."""
    match, name = change.match, change.match.names()[number]
    _awaited(match, number)
    if match.is_real() and match.owned_seats() == [number]:
        raise Refused("a real table needs a person, to enter the dice and draws")
    match.seats[number] = Seat(player=check_bot(level), name="", token_hash="")
    change.remark(f"The host has given the seat that was kept for {name} to a bot.")
    undoing.carry_out_if_agreed(change)


def _with_one_fewer(position: Position, dice: Roller | None) -> Position:
    """A new game that keeps as much of the old one's setup as it can."""
    old = position.state.game
    record = Record(old).to_dict() | {"players": old.players - 1}
    try:
        smaller = Position(Record.from_dict(record).game.new_state(), [])
    except Error as error:
        raise Refused(f"the game cannot do with a seat fewer ({error}); give it to a bot instead") from error
    state = smaller.state
    for step in position.steps:
        if not step.seat == state.to_move == CHANCE:
            break
        try:
            smaller.play(state.parse(old.notations[step.action]), step.kind)
        except Error:
            break
    smaller.play_on(dice)
    return smaller


def remove(change: Change, number: int, dice: Roller | None) -> None:
    """Take away a seat that nobody has come for. The game begins again, since all of it depends on their number."""
    match, position, name = change.match, change.position(), change.match.names()[number]
    _awaited(match, number)
    if any(step.seat != CHANCE and step.kind == FIXED for step in position.steps):
        raise Refused("this table goes on from a saved game, which needs all its seats; give it to a bot instead")
    if _has_chosen(position, number):
        raise Refused("a bot has already played in that seat; give it to a bot for good instead")
    if match.owned_seats() == [number]:
        raise Refused("that is the only seat for a person; delete the table instead")
    smaller = _with_one_fewer(position, dice)
    standing.take_back(change, -1, "the game has begun again")
    talk.close_gap(change.connection, match.id, number, name)
    del match.seats[number]
    for seat in match.seats:
        if seat.get("away") in STOOD_IN_FOR:  # nobody is late for a game that has just begun
            del seat["away"]
            seat["player"] = HUMAN
    change.forget_moves(0)
    change.move_to(smaller)
    change.begin_turn()
    change.remark(news := f"The host has dropped the seat that was kept for {name}, and the game has begun again.")
    change.tell("seat", news, match.owned_seats())
