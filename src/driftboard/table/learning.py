"""What the learner can do at a guided table, besides playing."""

from driftboard.table import guides
from driftboard.table.course import Place, locate
from driftboard.table.errors import Conflict, Forbidden
from driftboard.table.match import Proof
from driftboard.table.position import FIXED
from driftboard.table.script import LEARNER
from driftboard.table.store import Change, Store
from driftboard.table.tables import check_version


def _place(change: Change, token: Proof) -> Place:
    if change.seat_of(token) != LEARNER:
        raise Forbidden("only the learner can do that")
    position = change.position()
    script = guides.script_of(change.match, position.state.game)
    if script is None:
        raise Conflict("this table follows no guide")
    return locate(script, position)


def jump(store: Store, match_id: str, token: Proof, version: int) -> None:
    with store.changing(match_id) as change:
        place = _place(change, token)
        check_version(change.match, version)
        if place.strayed or not place.stop.jump:
            raise Conflict("the guide does not jump ahead from here")
        position = change.position().copy()
        for action in place.stop.then:
            position.play(action, FIXED)
        change.move_to(position)


def go_back(store: Store, match_id: str, token: Proof) -> None:
    """It asks for no version, since the bots may be moving on meanwhile."""
    with store.changing(match_id) as change:
        place = _place(change, token)
        if not place.strayed:
            raise Conflict("this game has not left the lesson")
        change.move_to(change.position().until(place.length))


def leave(store: Store, match_id: str, token: Proof) -> None:
    with store.changing(match_id) as change:
        _place(change, token)
        change.match.settings["script"] = ""
