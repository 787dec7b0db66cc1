"""The pictures and worked examples of the rules page."""

from pathlib import Path

from driftboard.drawing.examples import Passage, Played, first
from driftboard.drawing.figures import Figure, Rulebook, around, picture, sum_line
from driftboard.drawing.scene import Line
from driftboard.drawing.widgets import count, listing, who
from driftboard.games.age_of_steam.maps.solar_system.events import LinkBuilt, PlanetsMoved
from driftboard.games.age_of_steam.maps.standard.rulebook import track
from driftboard.games.age_of_steam.rules import events
from driftboard.games.age_of_steam.rules.words import COLORS


def orbits(played: Played) -> Figure:
    caption = "A game for three, after two rounds. A disk on a link space is a whole link."
    return track.overview(played, caption, "Planets and moons on orbits around the Sun, joined by link spaces.")


def _ends(turn: Passage) -> list[str]:
    return [stop for link in turn.all(LinkBuilt) for stop in link.stops]


def engineer_turn(played: Played) -> Passage:
    """A build turn with a link of each kind."""
    turns = (link.since(events.BuildTurnBegan) for link in played.each(LinkBuilt))
    both = (turn for turn in turns if len({(link.seat, link.price) for link in turn.all(LinkBuilt)}) == 2)
    return first(turn for turn in both if track.is_compact([track.place_of(turn, stop) for stop in _ends(turn)]))


def building(played: Played) -> Figure:
    turn = engineer_turn(played)
    links = turn.all(LinkBuilt)
    frame = around([track.place_of(turn, stop) for stop in _ends(turn)], track.MARGIN)
    return Figure(
        f"{who(links[0].seat)} is the engineer, and builds one link along an orbit and one between orbits.",
        [picture(turn.after, "Two new disks on link spaces.", frame, turn.marks(LinkBuilt))],
        "Building links",
        turn.lines(LinkBuilt),
        sum_line(" + ".join(f"${link.price}" for link in links), f" = ${sum(link.price for link in links)}"),
    )


def delivery(played: Played) -> Figure:
    shipped = first(track.shared_deliveries(played))
    frame = around(track.stops_of(shipped), track.MARGIN)
    return track.delivery_figure(shipped, "A delivery", frame, "One disk on each link space is paid.")


def planets_move(played: Played) -> Figure:
    move = played.first(PlanetsMoved)
    tables, onward = move.before.tables, move.one(PlanetsMoved).onward
    innermost = [tables.labels[stop] for stop in move.before.system.orbits[0]]
    colors = {stop: COLORS[move.before.colors[tables.stop_numbers[stop]]] for stop in innermost if stop in onward}
    steps = [
        Line(f"{color.capitalize()} goes from {track.name_of(move, stop)} to {track.name_of(move, onward[stop])}.")
        for stop, color in colors.items()
    ]
    frame = around([track.place_of(move, stop) for stop in innermost], track.MARGIN)
    before = listing(f"{track.name_of(move, stop)} is {color}" for stop, color in colors.items())
    after = listing(f"{track.name_of(move, onward[stop])} is {color}" for stop, color in colors.items())
    return Figure(
        f"This is the innermost orbit, with {count(len(steps), 'disk')}; the others turn in the same way. "
        "The names, the cubes and the links stay, so a cube's way home changes every round.",
        [
            picture(move.before, f"{before}.", frame, title="Before"),
            picture(move.after, f"{after}.", frame, title="After"),
        ],
        "The planets move",
        steps,
    )


BOOK = Rulebook(
    Path(__file__).with_name("example.toml"),
    figures={"orbits": orbits, "links": building, "space-delivery": delivery, "planets-move": planets_move},
)
