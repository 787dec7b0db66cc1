"""How a die brings the display's cubes to the board."""

from driftboard.drawing.examples import Passage, Played, first
from driftboard.drawing.figures import Figure, around, picture, pointed_out
from driftboard.games.age_of_steam.maps.standard.rulebook import track
from driftboard.games.age_of_steam.rules import events


def double_growth(played: Played) -> Passage:
    """A die that feeds a printed city and a new one."""
    return first(die for die in played.each(events.GoodsGrew) if len(die.all(events.GoodsGrew)) == 2)


def one_die(played: Played) -> Figure:
    die = double_growth(played)
    printed, lettered = die.all(events.GoodsGrew)
    old, new = (track.name_of(die, grew.stop) for grew in (printed, lettered))
    places = [track.place_of(die, grew.stop) for grew in (printed, lettered)]
    rings = [pointed_out(place, track.MARGIN * 0.65) for place in places]
    return Figure(
        f"{old} shows the die face that feeds it. {new} is the new city {lettered.column}, "
        "whose column lies under the same face. Growth never refills the display.",
        [picture(die.after, f"{old} and {new}, each with one more cube.", around(places, track.MARGIN), rings)],
        "One die of the growth",
        die.lines(events.GoodsGrew),
    )
