"""The pictures and worked examples of the rules page."""

from pathlib import Path

from driftboard.drawing.examples import Passage, Played, first
from driftboard.drawing.figures import Detail, Figure, Rulebook, around, picture, sum_line
from driftboard.drawing.scene import Line
from driftboard.drawing.widgets import count, listing, who
from driftboard.games.age_of_steam.maps.solar_system.events import LinkBuilt, PlanetsMoved
from driftboard.games.age_of_steam.maps.standard.rulebook import track
from driftboard.games.age_of_steam.rules import events
from driftboard.games.age_of_steam.rules.words import COLORS, NONE

_BODY, _SPACE = 66, 32  # how much of the board the legend shows around each


def overview(played: Played) -> Figure:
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
    move = played.earliest(PlanetsMoved)
    tables, onward = move.before.tables, move.one(PlanetsMoved).onward
    orbits = ([tables.labels[stop] for stop in stops] for stops in move.before.system.orbits)
    orbit = next(stops for stops in orbits if len(onward.keys() & stops) > 2)  # two would only seem to swap
    colors = {stop: COLORS[move.before.colors[tables.stop_numbers[stop]]] for stop in orbit if stop in onward}
    steps = [
        Line(f"{color.capitalize()} goes from {track.name_of(move, stop)} to {track.name_of(move, onward[stop])}.")
        for stop, color in colors.items()
    ]
    frame = around([track.place_of(move, stop) for stop in orbit], track.MARGIN)
    before = listing(f"{track.name_of(move, stop)} is {color}" for stop, color in colors.items())
    after = listing(f"{track.name_of(move, onward[stop])} is {color}" for stop, color in colors.items())
    return Figure(
        f"These are the {count(len(steps), 'color')} of one orbit. Each goes clockwise, past the empty moons. "
        "The names, the cubes and the links stay, so a cube's way home changes every round.",
        [
            picture(move.before, f"{before}.", frame, title="Before"),
            picture(move.after, f"{after}.", frame, title="After"),
        ],
        "The planets move",
        steps,
    )


def signs(played: Played) -> Figure:
    state, drawing = played.earliest(PlanetsMoved).after, played.view.drawing
    board, system = picture(state, "The board."), state.system
    built = [link.path[0] for link in state.links]
    free = [space for space in range(len(system.spaces)) if space not in built]
    along, between = (next(space for space in free if system.in_orbit[space] == kind) for kind in (True, False))
    seats = [lane.point(lane.seat) for lane in drawing.lanes]
    sun, *others = range(len(state.colors))
    planet = next(stop for stop in others if state.colors[stop] != NONE and state.cubes_at(stop))
    details = [
        Detail(board, drawing.places[sun], _BODY, "The Sun", "A yellow city that never moves."),
        Detail(board, drawing.places[planet], _BODY, "Planet", "A city. Its color moves on, and its name stays."),
        Detail(board, drawing.places[state.colors.index(NONE)], _BODY, "Moon", "A town: a stop with no color."),
        Detail(board, seats[along], _SPACE, "In-orbit link space", "It has room for one disk."),
        Detail(board, seats[between], _SPACE, "Inter-orbit link space", "It has room for several."),
        Detail(board, seats[built[0]], _SPACE, "A player's disk", "A link, in its owner's color."),
    ]
    return Figure("Goods, actions and new cities are as in the base game, which follows.", details=details)


BOOK = Rulebook(
    Path(__file__).with_name("example.toml"),
    figures={
        "orbits": overview,
        "links": building,
        "space-delivery": delivery,
        "planets-move": planets_move,
        "space-signs": signs,
    },
)
