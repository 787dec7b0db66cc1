"""A legend of the board, cut from the stored game."""

from driftboard.drawing.examples import Played
from driftboard.drawing.figures import Detail, Figure, picture
from driftboard.games.age_of_steam.maps.standard.rulebook import track
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS
from driftboard.games.age_of_steam.rules import events
from driftboard.games.age_of_steam.rules.words import NONE


def board(played: Played) -> Figure:
    loss, drawing = track.neglect(played), played.view.drawing
    state, hexes = loss.before, loss.before.board
    owned, ownerless = picture(state, "The board."), picture(loss.after, "The board.")
    city = next(n for n, color in enumerate(state.colors) if color != NONE and state.cubes_at(n))
    end = drawing.centers[hexes.grid.numbers[loss.one(events.SectionLost).end]]
    about_city = (
        "Without a strip, it takes cubes of its own color and emblem. A small number is a die face that feeds it."
    )
    details = [
        Detail(owned, drawing.places[city], RADIUS, "City", about_city),
        Detail(owned, drawing.places[state.colors.index(NONE)], RADIUS, "Town", "A stop with no color."),
        Detail(owned, end, RADIUS, "Loose end", "Track in its owner's color, which must be extended or is lost."),
        Detail(ownerless, end, RADIUS, "Ownerless track", "It is gray, and pays nobody."),
    ]
    return Figure("At the table, point at anything or tap it to be told what it is.", details=details)
