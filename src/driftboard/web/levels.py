"""What set-up says of the bots' levels."""

from fastapi import APIRouter

from driftboard.engine import registry
from driftboard.engine.box import Box
from driftboard.engine.errors import OptionError, unknown
from driftboard.table import results
from driftboard.web.identity import Somebody
from driftboard.web.services import Serving

router = APIRouter(prefix="/api")
_ABOUT = {
    "random": "any legal move",
    "easy": "like a beginner",
    "medium": "a short search",
    "hard": "a full search",
    "master": "the strongest",
}


def about_levels(box: Box) -> dict[str, str]:
    """A few words on each. A game that brings no strategy, or no network, has levels that play alike."""
    about = _ABOUT.copy()
    if box.strategy == Box.strategy:
        about["easy"] = about["random"]
    if box.insight == Box.insight:
        about["master"] = "the same as hard"
    return about


@router.get("/me/level")
def level(game: str, asker: Somebody, services: Serving, edition: str = "") -> results.Suggestion:
    """The level to play next, by the person's own finished games against bots."""
    box = registry.box(game)
    if edition and edition not in (keys := [one.key for one in box.editions]):
        raise OptionError(unknown("edition", edition, keys))
    if asker.person is None:
        return results.suggest(iter([]))
    return results.suggest(results.results(services.store, asker.person.id, game, box.edition(edition)))
