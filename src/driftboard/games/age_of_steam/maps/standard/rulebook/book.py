"""What rules.md can name."""

from pathlib import Path

from driftboard.drawing.figures import Rulebook
from driftboard.games.age_of_steam.maps.standard.rulebook import growth, lists, money, sentences, settings, signs, track

BOOK = Rulebook(
    Path(__file__).with_name("example.toml"),
    figures={
        "board": track.board,
        "display": growth.display,
        "auction": money.auction,
        "urbanizing": track.urbanizing,
        "building": track.building,
        "lost-track": track.lost_track,
        "delivery": track.delivery,
        "payday": money.payday,
        "shortfall": money.shortfall,
        "growth": growth.one_die,
        "board-signs": signs.board,
    },
    lists={
        "actions": lists.actions,
        "goods": lists.goods,
        "new-cities": lists.new_cities,
        "tiles": lists.track_tiles,
        "prices": lists.prices,
        "start": lists.sentence(sentences.start),
        "engineer": lists.sentence(sentences.engineer),
        "expenses": lists.sentence(sentences.expenses),
        "reduction": lists.sentence(sentences.reduction),
        "dice": lists.sentence(sentences.growth),
        "scoring": lists.sentence(sentences.scoring),
    },
    preface=settings.in_force,
)
