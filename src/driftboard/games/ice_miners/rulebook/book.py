"""What rules.md can name."""

from pathlib import Path

from driftboard.drawing.figures import Rulebook
from driftboard.games.ice_miners.rulebook import examples, lists, terms

BOOK = Rulebook(
    Path(__file__).with_name("example.toml"),
    figures={"ice-field": examples.overview, "mining": examples.mining, "squad-move": examples.squad_move},
    lists={
        "buildings": lists.buildings,
        "signs": lists.signs,
        "ice": terms.ice,
        "seats": terms.seats,
        "odds": terms.odds,
        "endings": terms.endings,
    },
)
