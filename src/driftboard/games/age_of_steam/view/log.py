"""The events of every map in plain sentences."""

from driftboard.drawing.cues import Burst, Cue, Fly
from driftboard.drawing.log import Aside, Log, Turn, Wording
from driftboard.drawing.markup import join
from driftboard.drawing.scene import SETTING_UP, Line
from driftboard.drawing.shapes import Point, ring
from driftboard.drawing.widgets import count, dollars, listing, ordinal, signed, who
from driftboard.engine.events import NOBODY, Wasted
from driftboard.games.age_of_steam.planning import Delivery
from driftboard.games.age_of_steam.rules import events
from driftboard.games.age_of_steam.rules.steps.actions import CHOICE
from driftboard.games.age_of_steam.rules.words import CITY_COLORS, COLORS, COLUMNS
from driftboard.games.age_of_steam.view import actions, motion, pieces
from driftboard.games.age_of_steam.view.deliveries import bonus_included
from driftboard.games.age_of_steam.view.drawing import Drawing
from driftboard.games.age_of_steam.view.stamps import WHITE
from driftboard.games.age_of_steam.view.symbols import symbol

_HEADINGS = {"move": "Moving goods", "draw": "Production"}


def _column(name: str) -> str:
    return name.replace("-", " ")


def told(event: events.Told) -> str:
    """What a map's own rule did, as a sentence."""
    text = event.text if event.seat == NOBODY else f"{who(event.seat)} {event.text}"
    return text if text.endswith((".", "!", "?")) else f"{text}."


class SteamLog(Log):
    opening = SETTING_UP

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.tables = drawing.tables

    def name(self, label: str) -> str:
        """Of a stop."""
        return self.tables.stops[self.tables.stop_numbers[label]].name

    def _place(self, label: str) -> Point:
        return self.drawing.places[self.tables.stop_numbers[label]]

    def on_phase_began(self, event: events.PhaseBegan) -> Turn | None:
        if event.phase == "setup":
            return None
        if event.phase == "scoring":
            return Turn("Final scoring")
        return Turn(f"Round {event.round} · {_HEADINGS.get(event.phase, event.phase.title())}")

    def on_cube_drawn(self, event: events.CubeDrawn) -> str | None:
        return None if event.seat == NOBODY else f"{who(event.seat)} draws a {event.color} cube."

    def on_place_drawn(self, event: events.PlaceDrawn) -> Line:
        extra = f", and gets ${event.dollars} more" * bool(event.dollars)
        text = f"{who(event.seat)} is drawn to go {ordinal(event.place)}{extra}."
        return Line(text, cues=motion.cash(event.seat, event.dollars))

    def on_told(self, event: events.Told) -> Line:
        paid = [f"{'+' * (event.cash > 0)}{dollars(event.cash)}"] * bool(event.cash)
        paid += [f"{signed(event.income)} income"] * bool(event.income)
        if not paid:
            return Line(told(event))
        cues = motion.cash(event.seat, event.cash) + [motion.income(event.seat, event.income)] * bool(event.income)
        return Line(f"{told(event).removesuffix('.')} ({listing(paid)}).", cues=cues)

    # Shares, the auction and actions.

    def on_shares_issued(self, event: events.SharesIssued) -> Line:
        issued = f"{count(event.count, 'share')} for ${event.dollars}" if event.count else "no shares"
        return Line(f"{who(event.seat)} issues {issued}.", cues=motion.cash(event.seat, event.dollars))

    def on_bid_made(self, event: events.BidMade) -> Line:
        return Line(f"{who(event.seat)} bids ${event.dollars}.", cues=[Cue(sound="coin")])

    def on_passed(self, event: events.Passed) -> str:
        return f"{who(event.seat)} passes, and stays in."

    def on_dropped(self, event: events.Dropped) -> str:
        return f"{who(event.seat)} drops out."

    def on_place_taken(self, event: events.PlaceTaken) -> Line:
        paid = f"${event.paid}" if event.paid else "nothing"
        part = f" of a ${event.bid} bid" * (event.paid != event.bid)
        text = f"{who(event.seat)} goes {ordinal(event.place)}, and pays {paid}{part}."
        return Line(text, cues=motion.cash(event.seat, -event.paid))

    def on_action_chosen(self, event: events.ActionChosen) -> Line:
        name = actions.title(event.action)
        taken = Fly(event.seat, join(symbol(event.action), f" {name}"), sound="card")
        return Line(f"{who(event.seat)} chooses {name}.", cues=[taken])

    def on_wasted(self, event: Wasted) -> Wording:
        return f"No action is left for {who(event.seat)}." if event.what == CHOICE else super().on_wasted(event)

    def on_locomotive_improved(self, event: events.LocomotiveImproved) -> Line:
        gain = Fly(event.seat, join(symbol("locomotive"), f" level {event.level}"), sound="whistle")
        return Line(f"{who(event.seat)} improves the locomotive to level {event.level}.", cues=[gain])

    # Building.

    def on_build_turn_began(self, event: events.BuildTurnBegan) -> Turn:
        return Turn(f"Round {event.round} · {who(event.seat)} builds")

    def on_urbanized(self, event: events.Urbanized) -> Line:
        text = f"{who(event.seat)} makes {self.name(event.stop)} a {event.color} city ({event.letter})."
        at, color = self._place(event.stop), pieces.paint(CITY_COLORS.index(event.color))
        return Line(text, ring(self.drawing.stop_radius, at, color), cues=[Burst(at, color, 70, sound="chime")])

    def on_section_lost(self, event: events.SectionLost) -> Line:
        text = f"{who(event.seat)} loses the unfinished track that ends on {event.end}, for not extending it."
        return Line(text, cues=[Cue(sound="loss")])

    # Moving goods.

    def on_skipped(self, event: events.Skipped) -> str:
        return f"{who(event.seat)} skips."

    def on_shipped(self, event: events.Shipped) -> Aside:
        return Aside(f"{who(event.seat)} ships a {event.color} cube from {self.name(event.stop)}.")

    def on_link_crossed(self, event: events.LinkCrossed) -> Aside | None:
        """The log tells the whole delivery at its end."""
        return None if event.arrived else Aside(f"The cube goes on to {self.name(event.stop)}.")

    def on_bonus_earned(self, event: events.BonusEarned) -> None:
        """The delivery's own line tells it."""

    def on_delivered(self, event: events.Delivered) -> Line:
        first, last = event.stops[0], event.stops[-1]
        text = f"{who(event.seat)} delivers {event.color} from {self.name(first)} to {self.name(last)}."
        if earned := listing(f"{who(seat)} {signed(gain)}" for seat, gain in enumerate(event.incomes) if gain):
            text += f" Income: {earned}."
        text += bonus_included(event.seat, event.bonus)
        if event.ownerless:
            text += f" Nobody earns from {count(event.ownerless, 'ownerless link')}."
        start, color = self.tables.stop_numbers[first], COLORS.index(event.color)
        delivery = Delivery(start, color, event.links, event.seat, event.bonus)
        return Line(text, self.drawing.trail(delivery, past=True), cues=list(motion.journey(self.drawing, delivery)))

    # Payday.

    def on_income_collected(self, event: events.IncomeCollected) -> Line:
        text = f"{who(event.seat)} collects {f'${event.dollars} of' if event.dollars else 'no'} income."
        return Line(text, cues=motion.cash(event.seat, event.dollars))

    def on_expenses_paid(self, event: events.ExpensesPaid) -> Line:
        causes = [count(event.shares, "share")] * bool(self.tables.share_expense)
        causes += [f"a level {event.locomotive} locomotive"] * bool(self.tables.level_expense)
        causes += [f"${event.overheads} of overheads"] * bool(event.overheads)
        owed = listing(causes)
        if not event.owed:
            text = f"{who(event.seat)} has no expenses, and has ${event.left} left."
        elif event.paid < event.owed:
            paid = f"only ${event.paid}" if event.paid else "none"
            text = f"{who(event.seat)} can pay {paid} of the ${event.owed} owed for {owed}."
        else:
            text = f"{who(event.seat)} pays ${event.paid} for {owed}, and has ${event.left} left."
        return Line(text, cues=motion.cash(event.seat, -event.paid))

    def on_income_lost(self, event: events.IncomeLost) -> Line:
        left = str(event.income).replace("-", "−")
        text = f"{who(event.seat)}'s income falls by {event.lost} to {left}, for the expenses left unpaid."
        return Line(text, cues=[motion.income(event.seat, -event.lost)])

    def on_went_bankrupt(self, event: events.WentBankrupt) -> Line:
        text = f"{who(event.seat)} is bankrupt: out of the game, with a score of 0. Any track stays, ownerless."
        return Line(text, cues=[Fly(event.seat, join("Bankrupt"), sound="loss")])

    def on_income_reduced(self, event: events.IncomeReduced) -> Line:
        falls = f"{who(event.seat)}'s income falls by {event.lost} to {event.income}"
        text = (
            f"{falls} in the income reduction"
            + f", which costs {count(event.points, 'point')}" * bool(event.points)
            + "."
        )
        return Line(text, cues=[motion.income(event.seat, -event.lost)])

    # Production and growth.

    def on_cube_placed(self, event: events.CubePlaced) -> Line:
        text = f"{who(event.seat)} puts a {event.color} cube in column {_column(event.column)}."
        return Line(text, cues=[Cue(sound="place")])

    def on_cubes_returned(self, event: events.CubesReturned) -> str:
        why = ", since the display is full" * event.display_full
        return f"{who(event.seat)} returns {listing(f'a {color} cube' for color in event.colors)} to the bag{why}."

    def _die(self, event: events.GoodsGrew | events.NothingGrew) -> str:
        die = _column(event.cause).capitalize()
        return die if event.column == event.cause else f"Column {event.column}, under {die.lower()},"

    def _roll(self, event: events.GoodsGrew | events.NothingGrew) -> list[Cue]:
        """A lettered column is fed by the die that has just been shown."""
        return [motion.growth_die(event.cause)] if event.column == event.cause else []

    def on_goods_grew(self, event: events.GoodsGrew) -> Line:
        text = f"{self._die(event)} brings a {event.color} cube to {self.name(event.stop)}."
        at = self._place(event.stop)
        cues = self._roll(event) + motion.arrival(COLORS.index(event.color), self.tables.stop_numbers[event.stop], at)
        return Line(text, ring(self.drawing.stop_radius, at, WHITE), cues=cues)

    def on_nothing_grew(self, event: events.NothingGrew) -> Line | None:
        if not self.tables.column_spaces[COLUMNS.index(event.column)]:
            if event.column != event.cause:
                return None
            text = f"{self._die(event)} has no column of its own."
        elif event.stop is None:
            text = f"{self._die(event)} brings nothing: no city has that column."
        else:
            text = f"{self._die(event)} brings nothing to {self.name(event.stop)}: the column is empty."
        return Line(text, cues=self._roll(event))

    def on_final_score(self, event: events.FinalScore) -> Line:
        parts = {"income": event.income, "shares": event.shares, "track": event.track}
        parts |= {name: parts.get(name, 0) + points for name, points in event.further.items()}
        scored = listing(f"{signed(points)} for {name}" for name, points in parts.items())
        cues = [
            Fly(event.seat, join(f"{signed(points)}★ {name}"), sound="chime" if points > 0 else "loss")
            for name, points in parts.items()
            if points
        ]
        return Line(f"{who(event.seat)} scores {scored}.", cues=cues)
