"""Events as sentences."""

from dataclasses import dataclass

from driftboard.drawing.scene import Line
from driftboard.drawing.widgets import listing, signed, who
from driftboard.engine.events import NOBODY, Event, Finished, GameEnded, Wasted


@dataclass
class Turn:
    """The lines that follow go under this heading."""

    heading: str


@dataclass
class Aside:
    """Too slight for the log, but a hint that ends with it must say so."""

    text: str


Wording = str | Line | Turn | Aside | None


class Log:
    """A game's wording: a method `on_KIND` for each kind of event, which sees the event and no position."""

    opening = ""  # the heading until the first `Turn`. Lines with no heading are grouped by who moved

    def wording(self, event: Event) -> Wording:
        wording: Wording = getattr(self, f"on_{event.kind}", self.plainly)(event)
        return Line(wording) if isinstance(wording, str) else wording

    def plainly(self, event: Event) -> str:
        """For a kind of event that another package has added: its name, and what it paid."""
        what = event.kind.replace("_", " ")
        paid = listing(f"{signed(amount)} {name}" for name, amount in event.changes.items())
        told = what.capitalize() if event.seat == NOBODY else f"{who(event.seat)}: {what}"
        return f"{told} ({paid})." if paid else f"{told}."

    def on_wasted(self, event: Wasted) -> Wording:
        what = event.what if event.seat == NOBODY else f"{who(event.seat)}'s {event.what}"
        return f"{what} comes to nothing: {event.reason}."

    def on_finished(self, event: Finished) -> Wording:
        return f"{who(event.seat)} is done {event.cause}."

    def on_game_ended(self, event: GameEnded) -> str:
        if not event.winners:
            return "The game is over, and nobody wins."
        names = listing(map(who, event.winners))
        return f"The game is over. {names} {'wins' if len(event.winners) == 1 else 'share the win'}."
