"""Passages of the stored game that show the board: track and deliveries."""

import math
from collections.abc import Iterable

from driftboard.drawing.examples import Passage, Played, first
from driftboard.drawing.figures import Figure, Picture, around, picture, pointed_out, sum_line
from driftboard.drawing.scene import Line
from driftboard.drawing.shapes import Frame, Point
from driftboard.drawing.widgets import count, listing, who
from driftboard.engine.events import of_kind
from driftboard.engine.hexes import hex_of
from driftboard.games.age_of_steam.maps.standard.rules.events import LinkCompleted, TrackLaid
from driftboard.games.age_of_steam.planning import Delivery
from driftboard.games.age_of_steam.rules import events
from driftboard.games.age_of_steam.rules.words import COLORS

MARGIN = 85  # about a hex around what a picture shows
READABLE = 490  # in a picture of places further apart than this, a phone shows names too small
_IDLE_MOVES = ("done", "skip", "drop")


def name_of(passage: Passage, stop: str) -> str:
    tables = passage.after.tables
    return str(tables.stops[tables.stop_numbers[stop]].name)


def place_of(passage: Passage, stop: str) -> Point:
    place: Point = passage.played.view.drawing.places[passage.after.tables.stop_numbers[stop]]
    return place


def _hex_center(passage: Passage, name: str) -> Point:
    center: Point = passage.played.view.drawing.centers[passage.after.board.grid.numbers[name]]
    return center


def is_compact(places: list[Point]) -> bool:
    return all(math.dist(one, other) <= READABLE for one in places for other in places)


def stops_of(delivery: Passage) -> list[Point]:
    return [place_of(delivery, stop) for stop in delivery.one(events.Delivered).stops]


def route_frame(delivery: Passage) -> Frame:
    """Around the stops of a delivery on hexes, and the track between them."""
    centers = delivery.played.view.drawing.centers
    track = [centers[hex_of(side)] for link in delivery.one(events.Delivered).links for side in link.path]
    return around(stops_of(delivery) + track, MARGIN)


def overview(played: Played, caption: str, alt: str) -> Figure:
    """The whole board as the third round begins."""
    return Figure(caption, [picture(played.earliest(events.PhaseBegan, lambda began: began.round == 3).after, alt)])


def board(played: Played) -> Figure:
    caption = "A game for four, after two rounds. Goods wait in the cities until track leads to a city of their color."
    return overview(played, caption, "A map of hexes with colored cities, small towns, cubes and the players' track.")


def _before_and_after(passage: Passage, frame: Frame, marks: object, before: str, after: str) -> list[Picture]:
    return [
        picture(passage.before, before, frame, marks, "Before"),
        picture(passage.after, after, frame, marks, "After"),
    ]


def mixed_build(played: Played) -> Passage:
    """A build turn that finishes one link with tiles of different prices."""
    turns = (link.since(events.BuildTurnBegan) for link in played.each(LinkCompleted))
    whole = (turn for turn in turns if turn.one(LinkCompleted).pieces == len(turn.all(TrackLaid)) > 1)
    plain = (turn for turn in whole if not turn.all(events.Urbanized) and len(turn.all(LinkCompleted)) == 1)
    return first(turn for turn in plain if len({laid.price for laid in turn.all(TrackLaid)}) > 1)


def building(played: Played) -> Figure:
    turn = mixed_build(played)
    link, tiles = turn.one(LinkCompleted), turn.all(TrackLaid)
    frame = around([place_of(turn, stop) for stop in link.stops] + [_hex_center(turn, t.hex) for t in tiles], MARGIN)
    ends = listing(name_of(turn, stop) for stop in link.stops)
    return Figure(
        f"The price of a tile depends on what lies under it. Now anyone may ship between {ends}, "
        f"and {who(link.seat)} earns from it.",
        [picture(turn.after, f"New track between {ends}.", frame, turn.marks(TrackLaid))],
        "Building a link",
        turn.lines(TrackLaid, LinkCompleted),
        sum_line(" + ".join(f"${tile.price}" for tile in tiles), f" = ${sum(tile.price for tile in tiles)}"),
    )


def urbanizing(played: Played) -> Figure:
    move = played.earliest(events.Urbanized)
    event = move.one(events.Urbanized)
    town, frame = name_of(move, event.stop), around([place_of(move, event.stop)], 1.5 * MARGIN)
    return Figure(
        f"{who(event.seat)} urbanizes {town} with tile {event.letter}. From now on {event.color} cubes end there, "
        f"and column {event.letter} of the display feeds it.",
        _before_and_after(move, frame, None, f"{town} as a town.", f"{town} as a {event.color} city."),
    )


def neglect(played: Played) -> Passage:
    """The first builder stops after one tile, and then everybody idles until that track is lost."""
    tile = played.earliest(TrackLaid)
    state, moves = tile.after.clone(), [played.moves[tile.start]]
    heard = state.listen()
    while not of_kind(events.SectionLost, heard) and (legal := list(map(state.notation, state.legal_actions()))):
        moves.append(next((move for move in legal if move in _IDLE_MOVES), legal[0]))
        state.play(state.parse(moves[-1]))
    return tile.instead(", ".join(moves)).played.earliest(events.SectionLost)


def lost_track(played: Played) -> Figure:
    move = neglect(played)
    event = move.one(events.SectionLost)
    end = _hex_center(move, event.end)
    before, after = f"Track in {who(event.seat)}'s color stops short on {event.end}.", "The same track, ownerless."
    return Figure(
        f"{who(event.seat)} ends a build turn without extending the loose end on {event.end}. "
        "The whole unfinished section becomes ownerless, and whoever joins it gets it.",
        _before_and_after(move, around([end], 1.7 * MARGIN), pointed_out(end, MARGIN * 0.6), before, after),
    )


def shared_deliveries(played: Played) -> Iterable[Passage]:
    """Those over three links or more, which pay the mover and a rival."""

    def shared(event: events.Delivered) -> bool:
        return len(event.links) > 2 and not event.ownerless and len(event.links) > event.incomes[event.seat] > 1

    deliveries = (end.back_to(events.Shipped) for end in played.each(events.Delivered, shared))
    return (delivery for delivery in deliveries if is_compact(stops_of(delivery)))


def crossings(delivery: Passage) -> list[Line]:
    """A line for each link, with whom it pays."""
    event, lines = delivery.one(events.Delivered), []
    for start, link, crossed in zip(event.stops, event.links, delivery.all(events.LinkCrossed), strict=False):
        way = f"{name_of(delivery, start)} to {name_of(delivery, crossed.stop)}"
        earns = f"earns {who(crossed.seat)} {crossed.income} income"
        lines.append(Line(f"{way} takes {count(link.levels, 'level')}, and {earns}."))
    return lines


def delivery_figure(delivery: Passage, title: str, frame: Frame, moral: str) -> Figure:
    event = delivery.one(events.Delivered)
    start, *between, end = (name_of(delivery, stop) for stop in event.stops)
    earned = listing(f"{who(seat)} gains {gain} income" for seat, gain in enumerate(event.incomes) if gain)
    way = f"from {start} to {end}" + f", by way of {listing(between)}" * bool(between)
    route = Delivery(delivery.before.tables.stop_numbers[event.stops[0]], COLORS.index(event.color), event.links)
    alt = f"The route of a {event.color} cube {way}."
    return Figure(
        f"{who(event.seat)}, with a level {delivery.before.locomotives[event.seat]} locomotive, "
        f"ships a {event.color} cube {way}. That takes {count(event.levels, 'level')}, and {earned}. {moral}",
        [picture(delivery.before, alt, frame, delivery.played.view.drawing.trail(route))],
        title,
        crossings(delivery),
    )


def delivery(played: Played) -> Figure:
    shipped = first(shared_deliveries(played))
    moral = "A link pays its owner, whoever moves the cube."
    return delivery_figure(shipped, "A delivery over several owners' links", route_frame(shipped), moral)
