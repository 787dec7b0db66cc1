"""Passages of the stored game."""

from driftboard.drawing.examples import Passage, Played, first
from driftboard.drawing.figures import Figure, picture, sum_line
from driftboard.drawing.widgets import count, listing, who
from driftboard.games.ice_miners.rules import events
from driftboard.games.ice_miners.rules.steps.move import allowance
from driftboard.games.ice_miners.rules.tables import DEPOT, MINERALS, NONE

_MINING = (events.PyramidFell, events.Mined, events.DrillsIdled)


def overview(played: Played) -> Figure:
    state = played.earliest(events.Built, lambda built: built.building == "city").after
    alt = "The ice field: spaces of four minerals around a hole, with both players' squads and drills."
    return Figure(
        f"A game between {who(0)} and {who(1)}. The die and the pyramid lie in the hole. Small arrows show where each "
        "squad enters, and what a player has built stands on the floe in their corner.",
        [picture(state, alt)],
    )


def blocked_mining(played: Played) -> Passage:
    idling = played.each(events.DrillsIdled, lambda idled: idled.cause in ("a rival's drill", "a rival's squad"))
    return first(fall for fall in idling if len({mined.seat for mined in fall.all(events.Mined)}) > 1)


def mining(played: Played) -> Figure:
    fall = blocked_mining(played)
    direction = fall.one(events.PyramidFell).fall
    alt = f"The pyramid points {direction}. Marks show what each drill mines from the space {direction} of it."
    return Figure(
        f"It is {who(fall.before.roller)}'s roll, but everyone's drills work. Each looks one space {direction}, "
        "and never mines the space that it stands on. The arrows show the minerals coming in.",
        [picture(fall.after, alt, marks=fall.marks(*_MINING))],
        "The drills mine",
        fall.lines(*_MINING),
    )


def short_drive(played: Played) -> Passage:
    """A squad on the board moves with a roll of 2, which leaves most spaces out of reach."""
    moves = played.each(events.SquadMoved, lambda moved: not moved.stayed)
    drives = (move for move in moves if move.before.die == 2 and NONE not in move.before.squads)
    return first(move for move in drives if move.all(events.MineralTaken))


def squad_move(played: Played) -> Figure:
    move = short_drive(played)
    state, moved, taken = move.before, move.one(events.SquadMoved), move.one(events.MineralTaken)
    seat, tables = moved.seat, state.tables
    start, depots = state.squads[seat] + 1, state.owned(seat, DEPOT)
    spaces = [str(tables.move.space(action) + 1) for action in state.legal_actions()]
    mineral = tables.mineral_names[MINERALS.index(taken.mineral)]
    return Figure(
        f"From space {start}, {who(seat)}'s squad may end on {listing(spaces, 'or')}. "
        f"It goes to {moved.space}, and takes 1 {mineral} there. The spaces on the way give nothing.",
        [
            picture(state, f"The squad on {start}, and the spaces in its reach.", title="In reach", choosing=True),
            picture(move.after, f"The squad on {moved.space}.", marks=move.marks(events.SquadMoved), title="After"),
        ],
        "A squad moves",
        working=sum_line(
            f"a roll of {state.die} + {count(depots, 'depot')} = {count(allowance(state, seat, state.die), 'step')}"
        ),
    )
