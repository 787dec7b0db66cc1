"""Keeping and carrying out standing orders. What an order means is its step's to say, in `engine/orders.py`."""

import contextlib
import functools
import logging
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa
from pydantic import BaseModel, TypeAdapter, ValidationError

from driftboard.engine.errors import IllegalAction, OptionError, quote, unknown
from driftboard.engine.game import OVER, Game, State
from driftboard.engine.orders import Order
from driftboard.engine.steps import SteppedState
from driftboard.table import desks
from driftboard.table.change import Change
from driftboard.table.dice import Roller
from driftboard.table.errors import Conflict, Refused
from driftboard.table.match import Match
from driftboard.table.position import ORDERED, Position

log = logging.getLogger(__name__)


class Given(BaseModel):
    """An order as its owner gave it, and what has become of it."""

    step: str
    title: str
    moves: list[str]
    repeats: bool
    words: str
    occasion: str
    situation: dict[str, str]
    length: int  # of the record that it has last seen, when it was given or made a move
    has_moved: bool = False  # on this occasion
    status: Literal["waiting", "done", "lapsed"] = "waiting"
    why: str = ""  # it has lapsed


@dataclass(frozen=True)
class Offer:
    """An order that a seat could give now."""

    step: str
    title: str
    occasion: str
    choices: list[tuple[str, str]]  # each move, and its label
    ranked: bool
    may_repeat: bool


_STORED = TypeAdapter(list[Given])
Book = dict[int, list[Given]]  # by seat


@functools.lru_cache(maxsize=256)
def orders_of(game: Game) -> dict[str, Order[Any]]:
    """By the name of the step that declares each."""
    state = game.new_state()
    if isinstance(state, SteppedState):
        with contextlib.suppress(NotImplementedError):  # a game that does not list its steps has no orders
            return {step.name: order for step in state.all_steps() if (order := step.order()) is not None}
    return {}


def offers(position: Position, seat: int) -> list[Offer]:
    state, found = position.state, []
    for step, order in orders_of(state.game).items():
        if position.to_move != OVER and (occasion := order.occasion(state, seat)):
            choices = [(state.notation(action), label) for action, label in order.choices(state, seat).items()]
            found += [Offer(step, order.title, occasion, choices, order.ranked, order.may_repeat)] * bool(choices)
    return found


def read(connection: sa.Connection, match: Match) -> Book:
    book = {}
    for seat, stored in desks.orders(connection, match).items():
        try:
            book[seat] = _STORED.validate_json(stored)
        except ValidationError:
            log.error("The standing orders of seat %d at table %s are damaged, and are ignored", seat + 1, match.id)
    return book


def _write(change: Change, seat: int, orders: list[Given]) -> None:
    desks.write_orders(change, seat, _STORED.dump_json(orders).decode())


def _checked(state: State, offer: Offer, moves: list[str], repeats: bool) -> list[str]:
    """The moves in their usual spelling."""
    spelled = list(dict.fromkeys(state.notation(state.game.action(move)) for move in moves))
    for move in spelled:
        if move not in dict(offer.choices):
            raise IllegalAction(f"{quote(move)} is none of this order's choices")
    if len(spelled) > 1 and not offer.ranked:
        raise Refused("this order takes one choice, and not a list")
    if repeats and not offer.may_repeat:
        raise Refused("this order cannot be repeated")
    return spelled


def give(change: Change, seat: int, step: str, moves: list[str], repeats: bool, occasion: str | None) -> None:
    """It replaces the seat's order for that step. `occasion` is the one that its owner had in mind."""
    position = change.position()
    state, kinds = position.state, orders_of(position.state.game)
    if step not in kinds:
        raise OptionError(unknown("step with an order", step, kinds))
    offer = next((offer for offer in offers(position, seat) if offer.step == step), None)
    if offer is None:
        raise Conflict("there is nothing left to order for that step")
    if occasion not in (None, offer.occasion):
        raise Conflict(f"the game has moved on, and this order would now be for {offer.occasion}")
    moves, labels = _checked(state, offer, moves, repeats), dict(offer.choices)
    given = Given(
        step=step,
        title=offer.title,
        moves=moves,
        repeats=repeats,
        words=kinds[step].words([labels[move] for move in moves]),
        occasion=offer.occasion,
        situation=kinds[step].situation(state, seat),
        length=len(position.steps),
    )
    _write(change, seat, [*_others(change, seat, step), given])


def _others(change: Change, seat: int, step: str) -> list[Given]:
    return [given for given in read(change.connection, change.match).get(seat, []) if given.step != step]


def withdraw(change: Change, seat: int, step: str) -> None:
    """Or put away one that is done or has lapsed."""
    _write(change, seat, _others(change, seat, step))


def _lapse(change: Change, seat: int, given: Given, why: str) -> None:
    given.status, given.why = "lapsed", why
    change.tell("order", f"Your order for {given.occasion}, “{given.words}”, has lapsed: {why}.", [seat])


def _review(change: Change, position: Position, seat: int, given: Given) -> None:
    """End an order whose occasion has passed or whose situation has changed."""
    order = orders_of(position.state.game).get(given.step)
    if order is None or position.to_move == OVER:
        given.status = "done"
        return
    occasion = order.occasion(position.state, seat)
    if occasion != given.occasion or (given.has_moved and not order.lasts):
        if given.repeats and occasion:
            given.occasion, given.has_moved = occasion, False
        elif given.has_moved or given.repeats:
            given.status = "done"
        else:
            _lapse(change, seat, given, "the moment passed with no choice for you to make")
    if given.status == "waiting":
        situation = order.situation(position.state, seat)
        if changed := [clause for clause, value in given.situation.items() if situation.get(clause) != value]:
            _lapse(change, seat, given, changed[0])


def _carry_out(change: Change, position: Position, given: Given, dice: Roller | None) -> None:
    state = position.state
    order = orders_of(state.game)[given.step]
    action = order.move(state, [state.game.action(move) for move in given.moves])
    if not state.is_legal(action):
        why = "none of your choices can be had" if len(given.moves) > 1 else state.refusal(action)
    else:
        why = order.doubt(state, action) if given.length < len(position.steps) else ""
    if why:
        _lapse(change, state.to_move, given, why)
    else:
        given.has_moved, given.length = True, len(position.steps) + 1
        position.play_gesture([state.notation(action)], dice, ORDERED)


def _waiting(book: Book) -> list[tuple[int, Given]]:
    return [(seat, given) for seat, orders in book.items() for given in orders if given.status == "waiting"]


def _due(match: Match, position: Position, book: Book) -> Given | None:
    state = position.state
    if position.to_move not in match.people() or not isinstance(state, SteppedState):
        return None
    here = (state.to_move, state.phase_name())
    at_step = (given for seat, given in _waiting(book) if (seat, given.step) == here)
    return next(at_step, None)


def _put_away_answered(book: Book, before: State) -> set[int]:
    """Who has made the choice that a lapsed order left to them need not be told of it again. Returns their seat."""
    seat, step = before.to_move, before.phase_name() if isinstance(before, SteppedState) else ""
    rest = [given for given in book.get(seat, []) if (given.step, given.status) != (step, "lapsed")]
    if len(rest) == len(book.get(seat, [])):
        return set()
    book[seat] = rest
    return {seat}


def follow(change: Change, dice: Roller | None, chosen_at: State | None = None) -> None:
    """Make the moves that are ordered, until somebody has a choice that is not. A person may just have `chosen_at`."""
    book = read(change.connection, change.match)
    seats = {seat for seat, _ in _waiting(book)} | (_put_away_answered(book, chosen_at) if chosen_at else set())
    if not seats:
        return
    position = change.position().copy()
    while True:
        for seat, given in _waiting(book):
            _review(change, position, seat, given)
        if (due := _due(change.match, position, book)) is None:
            break
        _carry_out(change, position, due, dice)
    if len(position.steps) > change.match.length:
        change.move_to(position)
    for seat in seats:
        _write(change, seat, book[seat])


def take_back(change: Change, length: int, why: str = "moves have been taken back") -> None:
    """An order that has seen moves which are now undone lapses, or else it would just make its own move again."""
    for seat, orders in read(change.connection, change.match).items():
        outdated = [given for given in orders if given.status != "lapsed" and given.length > length]
        for given in outdated:
            _lapse(change, seat, given, why)
        if outdated:
            _write(change, seat, orders)
