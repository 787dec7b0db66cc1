"""The events of every map in plain sentences."""

from driftboard.drawing.log import Aside, Log, Turn
from driftboard.drawing.scene import SETTING_UP, Line
from driftboard.drawing.shapes import ring
from driftboard.drawing.widgets import count, listing, ordinal, signed, who
from driftboard.engine.events import NOBODY
from driftboard.games.age_of_steam.planning import Delivery
from driftboard.games.age_of_steam.rules import events
from driftboard.games.age_of_steam.rules.words import COLORS, ROLES
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.panels import ROLE_TEXTS

_HEADINGS = {"move": "Moving goods", "draw": "Production"}


def _column(name: str) -> str:
    return name.replace("-", " ")


class SteamLog(Log):
    opening = SETTING_UP

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.tables = drawing.tables

    def name(self, label: str) -> str:
        """Of a stop."""
        return self.tables.stops[self.tables.stop_numbers[label]].name

    def _place(self, label: str) -> tuple[float, float]:
        return self.drawing.places[self.tables.stop_numbers[label]]

    def on_phase_began(self, event: events.PhaseBegan) -> Turn | None:
        if event.phase == "setup":
            return None
        if event.phase == "scoring":
            return Turn("Final scoring")
        return Turn(f"Round {event.round} · {_HEADINGS.get(event.phase, event.phase.title())}")

    def on_cube_drawn(self, event: events.CubeDrawn) -> str | None:
        return None if event.seat == NOBODY else f"{who(event.seat)} draws a {event.color} cube."

    # Shares, the auction and actions.

    def on_shares_issued(self, event: events.SharesIssued) -> str:
        issued = f"{count(event.count, 'share')} for ${event.dollars}" if event.count else "no shares"
        return f"{who(event.seat)} issues {issued}."

    def on_bid_made(self, event: events.BidMade) -> str:
        return f"{who(event.seat)} bids ${event.dollars}."

    def on_passed(self, event: events.Passed) -> str:
        return f"{who(event.seat)} passes, and stays in."

    def on_dropped(self, event: events.Dropped) -> str:
        return f"{who(event.seat)} drops out."

    def on_place_taken(self, event: events.PlaceTaken) -> str:
        paid = f"${event.paid}" if event.paid else "nothing"
        part = f" of a ${event.bid} bid" * (event.paid != event.bid)
        return f"{who(event.seat)} goes {ordinal(event.place)}, and pays {paid}{part}."

    def on_action_chosen(self, event: events.ActionChosen) -> str:
        return f"{who(event.seat)} chooses {ROLE_TEXTS[ROLES.index(event.action)][0]}."

    def on_locomotive_improved(self, event: events.LocomotiveImproved) -> str:
        return f"{who(event.seat)} improves the locomotive to level {event.level}."

    # Building.

    def on_build_turn_began(self, event: events.BuildTurnBegan) -> Turn:
        return Turn(f"Round {event.round} · {who(event.seat)} builds")

    def on_urbanized(self, event: events.Urbanized) -> Line:
        text = f"{who(event.seat)} makes {self.name(event.stop)} a {event.color} city ({event.letter})."
        return Line(text, ring(50, self._place(event.stop)))

    def on_section_lost(self, event: events.SectionLost) -> str:
        return f"{who(event.seat)} loses the unfinished track that ends on {event.end}, for not extending it."

    # Moving goods.

    def on_skipped(self, event: events.Skipped) -> str:
        return f"{who(event.seat)} skips."

    def on_shipped(self, event: events.Shipped) -> Aside:
        return Aside(f"{who(event.seat)} ships a {event.color} cube from {self.name(event.stop)}.")

    def on_link_crossed(self, event: events.LinkCrossed) -> Aside | None:
        """The log tells the whole delivery at its end."""
        return None if event.arrived else Aside(f"The cube goes on to {self.name(event.stop)}.")

    def on_delivered(self, event: events.Delivered) -> Line:
        first, last = event.stops[0], event.stops[-1]
        text = f"{who(event.seat)} delivers {event.color} from {self.name(first)} to {self.name(last)}."
        if earned := listing(f"{who(seat)} {signed(gain)}" for seat, gain in enumerate(event.incomes) if gain):
            text += f" Income: {earned}."
        if event.ownerless:
            text += f" Nobody earns from {count(event.ownerless, 'ownerless link')}."
        start, color = self.tables.stop_numbers[first], COLORS.index(event.color)
        return Line(text, self.drawing.trail(Delivery(start, color, event.links), moving=True))

    # Payday.

    def on_income_collected(self, event: events.IncomeCollected) -> str:
        return f"{who(event.seat)} collects {f'${event.dollars} of' if event.dollars else 'no'} income."

    def on_expenses_paid(self, event: events.ExpensesPaid) -> str:
        owed = f"{count(event.shares, 'share')} and a level {event.locomotive} locomotive"
        if event.paid < event.owed:
            paid = f"only ${event.paid}" if event.paid else "none"
            return f"{who(event.seat)} can pay {paid} of the ${event.owed} owed for {owed}."
        return f"{who(event.seat)} pays ${event.paid} for {owed}, and has ${event.left} left."

    def on_income_lost(self, event: events.IncomeLost) -> str:
        left = str(event.income).replace("-", "−")
        return f"{who(event.seat)}'s income falls by {event.lost} to {left}, for the expenses left unpaid."

    def on_went_bankrupt(self, event: events.WentBankrupt) -> str:
        return f"{who(event.seat)} is bankrupt: out of the game, with a score of 0. Any track stays, ownerless."

    def on_income_reduced(self, event: events.IncomeReduced) -> str:
        falls = f"{who(event.seat)}'s income falls by {event.lost} to {event.income}"
        return f"{falls} in the income reduction, which costs {count(event.points, 'point')}."

    # Production and growth.

    def on_cube_placed(self, event: events.CubePlaced) -> str:
        return f"{who(event.seat)} puts a {event.color} cube in column {_column(event.column)}."

    def on_cubes_returned(self, event: events.CubesReturned) -> str:
        why = ", since the display is full" * event.display_full
        return f"{who(event.seat)} returns {listing(f'a {color} cube' for color in event.colors)} to the bag{why}."

    def _die(self, event: events.GoodsGrew | events.NothingGrew) -> str:
        die = _column(event.cause).capitalize()
        return die if event.column == event.cause else f"Column {event.column}, under {die.lower()},"

    def on_goods_grew(self, event: events.GoodsGrew) -> Line:
        text = f"{self._die(event)} brings a {event.color} cube to {self.name(event.stop)}."
        return Line(text, ring(42, self._place(event.stop), "#ffffff"))

    def on_nothing_grew(self, event: events.NothingGrew) -> str:
        if event.stop is None:
            return f"{self._die(event)} brings nothing: no city has that column."
        return f"{self._die(event)} brings nothing to {self.name(event.stop)}: the column is empty."

    def on_final_score(self, event: events.FinalScore) -> str:
        parts = (
            f"{signed(event.income)} for income, {signed(event.shares)} for shares and {signed(event.track)} for track"
        )
        return f"{who(event.seat)} scores {parts}."
