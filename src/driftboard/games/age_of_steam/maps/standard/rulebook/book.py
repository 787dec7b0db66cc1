"""What rules.md can name."""

from pathlib import Path

from driftboard.drawing.figures import Rulebook
from driftboard.games.age_of_steam.maps.standard.rulebook import (
    growth,
    lists,
    money,
    passages,
    sentences,
    settings,
    signs,
    track,
)

BOOK = Rulebook(
    Path(__file__).with_name("example.toml"),
    figures={
        "board": track.board,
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
        "display": passages.display,
        "length": lists.sentence(sentences.length),
        "bids": lists.sentence(sentences.bids),
        "action-table": passages.action_table,
        "no-urbanizing": passages.no_urbanizing,
        "engineer": passages.engineer,
        "no-shortfall": passages.no_shortfall,
        "own-signs": passages.own_signs,
        "expenses": lists.sentence(sentences.expenses),
        "reduction": passages.reduction,
        "dice": passages.growth,
        "scoring": lists.sentence(sentences.scoring),
    },
    preface=settings.in_force,
)
