"""What to do on the cardboard, on every map."""

from driftboard.drawing.directions import Directed, Direction, Director, Played, chore
from driftboard.drawing.markup import Markup
from driftboard.drawing.widgets import count, dollars, listing, ordinal, who
from driftboard.engine.events import NOBODY
from driftboard.games.age_of_steam.rules import events
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.delivery import income_from
from driftboard.games.age_of_steam.rules.words import CITY_COLORS, COLORS, LETTERS, NONE
from driftboard.games.age_of_steam.view import actions, goods, pieces
from driftboard.games.age_of_steam.view.log import SteamLog, told
from driftboard.games.age_of_steam.view.preparing import changes_to_the_box
from driftboard.games.age_of_steam.view.symbols import symbol


def _cube(color: str) -> Markup:
    return pieces.cube_icon(COLORS.index(color))


def _account(seat: int, text: str) -> Direction:
    """Each company's payday is one sentence."""
    return chore(text, lead=f"{who(seat)}:")


class SteamDirector(Director):
    unsaid = frozenset(
        {"phase_began", "build_turn_began", "shipped", "link_crossed", "bonus_earned"}
        | {"final_score", "finished", "game_ended"}
    )

    def __init__(self, log: SteamLog) -> None:
        super().__init__(log)
        self.drawing, self.tables, self.name = log.drawing, log.tables, log.name

    def preparations(self, state: SteamState) -> list[Direction]:
        tables = self.tables
        means = f"${tables.starting_cash}, {count(tables.starting_shares, 'share')}"
        means += f", an income of {tables.starting_income}" * bool(tables.starting_income)
        markers = (f"Mark {self.drawing.called(place)}: {text}." for place, text in state.markers().items())
        return [
            *map(chore, changes_to_the_box(state)),
            *map(chore, markers),
            chore(f"Start each company with {means} and a level {tables.starting_locomotive} locomotive."),
            *map(chore, [] if tables.order_is_drawn else self._by_seat(state)),
        ]

    def _by_seat(self, state: SteamState) -> list[str]:
        extras = [f"Give {who(seat)} ${extra}." for seat, extra in enumerate(self.tables.extra_cash) if extra]
        return [*extras, f"Set the turn order: {', '.join(map(who, state.order))}."]

    def on_place_drawn(self, event: events.PlaceDrawn, played: Played) -> list[Direction]:
        place = chore(f"{ordinal(event.place)} {who(event.seat)}", lead="Set the turn order:")
        return [place] + [chore(f"Give {who(event.seat)} ${event.dollars}.")] * bool(event.dollars)

    def on_told(self, event: events.Told, played: Played) -> list[Direction]:
        name = who(event.seat)
        texts = [told(event)]
        if event.cash:
            texts.append(f"Give {name} ${event.cash}." if event.cash > 0 else f"From {name}, take ${-event.cash}.")
        if event.income:
            texts.append(f"Move {name}'s income {'up' if event.income > 0 else 'down'} {abs(event.income)}.")
        return [chore(text) for text in texts]

    def on_cube_drawn(self, event: events.CubeDrawn, played: Played) -> Direction:
        picture = _cube(event.color)
        if event.seat != NOBODY:
            return Direction(f"Take a {event.color} cube from the bag for {who(event.seat)}.", picture)
        if event.space != NONE:
            column, row = goods.space_name(self.tables, event.space)
            lead = f"Column {column}:"
            return Direction(f"{event.color} in row {row}", picture, lead=lead, heading="Fill the goods display")
        marks = self.drawing.spotlight(event.stop, pieces.paint(COLORS.index(event.color)))
        return Direction(event.color, picture, marks, f"{self.tables.stops[event.stop].name}:", "Put cubes on the map")

    # Shares, the auction and actions.

    def on_shares_issued(self, event: events.SharesIssued, played: Played) -> str:
        if not event.count:
            return f"{who(event.seat)} issues no shares."
        shares = played.before.shares[event.seat] + event.count
        return f"Move {who(event.seat)}'s shares up {event.count} to {shares}, and give them ${event.dollars}."

    def on_place_taken(self, event: events.PlaceTaken, played: Played) -> Direction:
        text = f"{ordinal(event.place)} {who(event.seat)}" + f" (take ${event.paid})" * bool(event.paid)
        return chore(text, lead="Set the turn order:")

    def on_action_chosen(self, event: events.ActionChosen, played: Played) -> Direction:
        return Direction(f"Put {who(event.seat)}'s marker on {actions.title(event.action)}.", symbol(event.action))

    def on_locomotive_improved(self, event: events.LocomotiveImproved, played: Played) -> Direction:
        return Direction(f"Move {who(event.seat)}'s locomotive up to level {event.level}.", symbol("locomotive"))

    # Building and moving goods.

    def on_urbanized(self, event: events.Urbanized, played: Played) -> Direction:
        picture = pieces.city_icon(CITY_COLORS.index(event.color), LETTERS.index(event.letter))
        city = f"new city {event.letter} ({event.color})"
        return Direction(f"For {who(event.seat)}, put {city} on {self.name(event.stop)}.", picture)

    def on_delivered(self, event: events.Delivered, played: Played) -> list[Direction]:
        first, *between, last = map(self.name, event.stops)
        way = f" through {listing(between)}" * bool(between)
        text = f"Move a {event.color} cube from {first}{way} to {last}, and put it back in the bag."
        heading = f"Round {played.before.round} · {who(event.seat)} delivers"
        # All but the last link have paid by the time of the last move.
        paid = [income_from(event.links[:-1], seat) for seat in range(self.tables.players)]
        incomes = [
            chore(
                f"{who(seat)} by {abs(gain)} to {played.before.income[seat] - paid[seat] + gain}",
                lead=f"{'Raise' if gain > 0 else 'Lower'} the income of",
                heading=heading,
            )
            for seat, gain in enumerate(event.incomes)
            if gain
        ]
        return [Direction(text, _cube(event.color), heading=heading), *incomes]

    # Payday.

    def on_income_collected(self, event: events.IncomeCollected, played: Played) -> Directed:
        return _account(event.seat, f"collect ${event.dollars}") if event.dollars else None

    def on_expenses_paid(self, event: events.ExpensesPaid, played: Played) -> Direction:
        return _account(event.seat, f"pay ${event.paid} (leaving {dollars(event.left)})")

    def on_income_lost(self, event: events.IncomeLost, played: Played) -> Direction:
        income = str(event.income).replace("-", "−")
        return _account(event.seat, f"lower the income by {event.lost} to {income} for what is unpaid")

    def on_income_reduced(self, event: events.IncomeReduced, played: Played) -> Direction:
        return _account(event.seat, f"reduce the income by {event.lost} to {event.income}")

    def on_went_bankrupt(self, event: events.WentBankrupt, played: Played) -> Direction:
        return chore(f"{who(event.seat)} is bankrupt. Take them out of the turn order. Their track stays, ownerless.")

    # Production and growth.

    def on_cube_placed(self, event: events.CubePlaced, played: Played) -> Direction:
        column, row = goods.space_name(self.tables, self.tables.place.space(played.action))
        text = f"Put {who(event.seat)}'s {event.color} cube on the goods display: column {column}, row {row}."
        return Direction(text, _cube(event.color))

    def on_cubes_returned(self, event: events.CubesReturned, played: Played) -> Direction:
        cubes = listing(f"{color} cube" for color in event.colors)
        return Direction(f"Put {who(event.seat)}'s {cubes} back in the bag.", is_chore=event.display_full)

    def on_goods_grew(self, event: events.GoodsGrew, played: Played) -> Direction:
        column = event.column.replace("-", " ")
        text = f"Move the top cube of {column}, {event.color}, to {self.name(event.stop)}."
        return chore(text, _cube(event.color))

    def on_nothing_grew(self, event: events.NothingGrew, played: Played) -> Directed:
        is_the_dies_own = event.column == event.cause
        return f"{event.column.replace('-', ' ').capitalize()} brings nothing." if is_the_dies_own else None
