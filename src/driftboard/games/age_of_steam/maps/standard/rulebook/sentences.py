"""The rules whose wording depends on the numbers in force."""

import itertools

from driftboard.drawing.widgets import count, listing, ordinal
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import ENGINEER
from driftboard.games.age_of_steam.view import actions


def has_tiles(tables: Tables) -> bool:
    return "grid" in tables.data


def start(tables: Tables) -> str:
    income = f"an income of {tables.starting_income}" if tables.starting_income else "no income"
    means = f"${tables.starting_cash}, {count(tables.starting_shares, 'share')} issued, {income}"
    extras = [f"${extra} more in {ordinal(place)} place" for place, extra in enumerate(tables.extra_cash, 1) if extra]
    return (
        f"You start with {means} and a level {tables.starting_locomotive} locomotive."
        + " The first turn order is drawn by lot, after the goods." * tables.order_is_drawn
        + f" The first turn order brings {listing(extras)}." * bool(extras)
    )


def length(tables: Tables) -> str:
    """For each player count of the board, less the rounds that its map takes off."""
    rounds = tables.box["rounds"]
    fewer, counts = rounds[str(tables.players)] - tables.rounds, tables.data["players"]
    lengths = [rounds[str(players)] - fewer for players in counts]
    lasts = count(lengths[0], "round") if len(set(lengths)) == 1 else f"{listing(map(str, lengths), 'or')} rounds"
    return f"The game lasts {lasts} for {listing(map(str, counts), 'or')} players."


def bids(tables: Tables) -> str:
    if tables.players == 2:
        return "With two players, whoever drops out pays nothing, and the winner pays their last bid in full."
    return (
        "The first to drop pays nothing. "
        "The first two in the new order pay their last bids in full, and any others half, rounded up."
    )


def engineer(tables: Tables) -> str:
    if not tables.role_rounds[ENGINEER]:
        return "This game has no engineer."
    extra, discount = tables.engineer.extra_tiles, actions.discount(tables.engineer)
    more = "build one link of each kind"
    if has_tiles(tables):
        more = f"lay {count(tables.box['tiles_in_a_turn'] + extra, 'tile')}"
    gifts = [more] * bool(extra) + [discount] * bool(discount)
    text = f"As the engineer you may {', and '.join(gifts)}." if gifts else "The engineer gains nothing."
    return text + " You get no extra build." * bool(discount and not extra)


def expenses(tables: Tables) -> str:
    rates = [
        (tables.share_expense, "for each share"),
        (tables.level_expense, "for each locomotive level"),
        (tables.fixed_expense, "of overheads"),
        (tables.rising_expense, "times the round's number"),
    ]
    owed = listing(f"${dollars} {what}" for dollars, what in rates if dollars)
    return f"In each round you pay {owed}." if owed else "There are no expenses."


def reduction(tables: Tables) -> str:
    if not tables.reductions:
        return "There is no income reduction."
    steps = [
        (f"{low} to {higher - 1}" if higher - 1 > low else str(low), by)
        for (low, by), (higher, _) in itertools.pairwise(tables.reductions)
    ]
    lowest, most = tables.reductions[-1]
    (first, by), *others = [*steps, (f"{lowest} or more", most)]
    falls = listing([f"{first} falls by {by}", *(f"{span} by {by}" for span, by in others)])
    return f"An income of {falls}" + ", but never below 0" * any(by > low for low, by in tables.reductions) + "."


def growth(tables: Tables) -> str:
    if not tables.has_growth():
        return "No goods grow: there is no goods display, and no production."
    dice = tables.box["growth"]
    if dice["light"] == dice["dark"] == "players":
        return "One light and one dark die are rolled for each player who began the game."
    rolled = (
        f"a {shade} die for each player" if number == "players" else count(number, f"{shade} die", f"{shade} dice")
        for shade, number in dice.items()
        if number
    )
    return f"Growth rolls {listing(rolled)}."


def scoring(tables: Tables) -> str:
    rates = [
        (tables.points_per_dollar, "each income"),
        (tables.points_per_piece, "each of your pieces of track in a finished link"),
        (tables.points_per_level, "each locomotive level"),
        (int(tables.cash_for_a_point > 0), f"each ${tables.cash_for_a_point} of cash"),
    ]
    gains = listing(f"{points} for {what}" for points, what in rates if points) or "nothing"
    lost = tables.points_per_share
    return f"You score {gains}. " + (f"You lose {lost} for each share." if lost else "Shares cost no points.")
