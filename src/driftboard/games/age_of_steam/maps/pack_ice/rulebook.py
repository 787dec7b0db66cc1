"""The pictures and worked examples of the rules page."""

from pathlib import Path

from driftboard.drawing.examples import Passage, Played, first
from driftboard.drawing.figures import Detail, Figure, Rulebook, around, picture
from driftboard.drawing.shapes import Point
from driftboard.drawing.widgets import count, who
from driftboard.games.age_of_steam.maps.pack_ice.events import IceCracked
from driftboard.games.age_of_steam.maps.standard.rulebook import track
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS
from driftboard.games.age_of_steam.rules import events
from driftboard.games.age_of_steam.rules.words import NONE

_EDGE = RADIUS * 0.6  # around the middle of a hex's edge


def ice_sheet(played: Played) -> Figure:
    caption = "A game for four, after two rounds. The thin lines in the ice are where it may crack."
    return track.overview(played, caption, "A sheet of ice between two shores, with cracks, blue disks and track.")


def harmful_cracking(played: Played) -> Passage:
    """One round's disks, of which one at least falls on a rival's link."""
    disk = played.earliest(IceCracked, lambda cracked: any(link.owner != cracked.seat for link in cracked.links))
    phase = disk.on_to(events.PhaseBegan)
    return Passage(played, phase.stop - phase.before.sheet.disks_each_round, phase.stop)


def cracking(played: Played) -> Figure:
    disks = harmful_cracking(played)
    cracks = disks.all(IceCracked)
    names, drawing = disks.after.sheet.names, played.view.drawing
    middles: list[Point] = [drawing.crack_middle(names.index(crack.edge)) for crack in cracks]
    frame = around(middles, 1.6 * track.MARGIN)
    return Figure(
        f"{who(cracks[0].seat)} is last in the order, and so places {count(len(cracks), 'disk')}. "
        "Going last is a way to hurt a rival's best route.",
        [
            picture(disks.before, "Edges where a disk may go.", frame, title="Where the first may go", choosing=True),
            picture(disks.after, "The new blue disks.", frame, disks.marks(IceCracked), "After"),
        ],
        "The ice cracks",
        disks.lines(IceCracked),
    )


def lengthened_delivery(played: Played) -> Passage:
    def over_one_disk(event: events.Delivered) -> bool:
        return event.levels == len(event.links) + 1 > 2 and not event.ownerless

    deliveries = (end.back_to(events.Shipped) for end in played.each(events.Delivered, over_one_disk))
    return first(delivery for delivery in deliveries if track.is_compact(track.stops_of(delivery)))


def delivery(played: Played) -> Figure:
    shipped = lengthened_delivery(played)
    links = len(shipped.one(events.Delivered).links)
    moral = f"Without the blue disk, {count(links, 'level')} would have done, for the same income."
    return track.delivery_figure(shipped, "A delivery over a crack", track.route_frame(shipped), moral)


def signs(played: Played) -> Figure:
    state, drawing = harmful_cracking(played).after, played.view.drawing
    board, sheet = picture(state, "The board."), state.sheet
    free = [crack for crack in range(len(sheet.names)) if crack not in state.disks]
    crack, origin = (next(crack for crack in reversed(free) if sheet.origins[crack] == kind) for kind in (False, True))
    supply = next(n for n, stop in enumerate(state.tables.stops) if state.colors[n] == NONE and state.cubes_at(n))
    about_disk = "Crossing it takes one more level, and no new track may end here."
    details = [
        Detail(board, drawing.places[supply], RADIUS, "Supply hex", "A town with a star, which starts with a cube."),
        Detail(board, drawing.crack_middle(crack), _EDGE, "Crack", "It does nothing until a blue disk lies on it."),
        Detail(board, drawing.crack_middle(origin), _EDGE, "A crack's start", "A disk may go here without another."),
        Detail(board, drawing.crack_middle(state.disks[-1]), _EDGE, "Blue disk", about_disk),
    ]
    return Figure("All else on the board is as in the base game, which follows.", details=details)


BOOK = Rulebook(
    Path(__file__).with_name("example.toml"),
    figures={"ice-sheet": ice_sheet, "cracking": cracking, "crack-delivery": delivery, "ice-signs": signs},
)
