"""Dice, rings and tracks on paper."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.paper import Section, at_size, pieces
from driftboard.drawing.widgets import count, ordinal, signed
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DEPTHS, GUILDS, NONE, SIDES
from driftboard.games.flotilla.view import cards, rings
from driftboard.games.flotilla.view.art.emblems import emblem, good_icon, guild_icon
from driftboard.games.flotilla.view.dice import die
from driftboard.games.flotilla.view.wording import OUTPOSTS, face_name, icons_text

_START = "start"


def _track(title: Any, spaces: Iterable[Any], class_: str = "") -> Markup:
    cells = tag("ol", (tag("li", space) for space in spaces))
    return tag("div", tag("b", title), cells, class_=f"paper-track {class_}".strip())


def _figures(title: Any, figures: Iterable[tuple[Any, str]]) -> Markup:
    """Small spaces, each with a figure and a word."""
    return _track(title, ([tag("strong", figure), tag("small", word)] for figure, word in figures), "figures")


def _die(tables: Tables, title: str, faces: Iterable[str], depth: int) -> Markup:
    shown = (
        [die(tables, face or "blank", depth), tag("small", f"{number}: {face_name(face) or 'blank'}")]
        for number, face in enumerate(faces, 1)
    )
    return _track(title, shown, "faces")


def dice(tables: Tables) -> Section:
    diving = (
        _die(tables, f"{name.title()}: {count(number, 'die', 'dice')}", (face.text for face in faces), depth)
        for depth, (name, number, faces) in enumerate(zip(DEPTHS, tables.dive_counts, tables.dive_faces, strict=True))
    )
    research = (
        _die(tables, f"Research die {number}", (face.text for face in faces), NONE)
        for number, faces in enumerate(tables.research_faces, 1)
    )
    about = "Each face is 16 mm, to stick on a die. Or roll ordinary dice, and look up their numbers here."
    return Section("Dice", pieces(diving, research), about)


def guild_board(tables: Tables, guild: int) -> Markup:
    name = GUILDS[guild].title()
    ring = at_size(
        (-40, -40, 80, 80), 0.92, rings.track(tables, guild), emblem(tables, guild), name=f"The {name}' ring"
    )
    rewards = (
        tag("li", cards.in_words(tables, reward), space == tables.skippable_space and tag("small", " (may be skipped)"))
        for space, reward in enumerate(tables.rings[guild])
    )
    head = [tag("b", guild_icon(tables, guild), f" {name} · ", good_icon(tables, guild), f" {tables.resources[guild]}")]
    dial = _figures("Dial", ((level, _START * (level == 1)) for level in range(1, tables.highest_dial + 1)))
    return tag("div", tag("div", ring, tag("div", head, tag("ol", rewards), dial)), class_="paper-guild")


def guilds(tables: Tables) -> Section:
    boards = (guild_board(tables, guild) for guild in range(len(GUILDS)))
    return Section("Guilds", pieces(boards), "Disks start on space 1, at the top, and go clockwise.")


def survivors(tables: Tables) -> Markup:
    spaces = (
        [tag("small", number, f" · {_START}" * (number == 1)), cards.in_words(tables, reward)]
        for number, reward in enumerate(tables.survivor_ring, 1)
    )
    return _track(f"The survivors' ring for {tables.players} players. After its last space comes the first", spaces)


def sonar(tables: Tables) -> Markup:
    spaces = (
        [
            tag("small", number, f" · {_START}" * (number == 1)),
            cards.in_words(tables, reward),
            tag("small", f"Icon: {icons_text(Counter(icons.text.split()))}"),
        ]
        for number, (reward, icons) in enumerate(zip(tables.sonar_rewards, tables.sonar_icons, strict=True), 1)
    )
    return _track("The sonar track, with what a sonar icon counts as", spaces)


def _market(tables: Tables) -> Markup:
    ends = f"{tables.bottom_points}★ for each step past the bottom, and {tables.top_points}★ past the top"
    return join(
        _figures(
            [good_icon(tables, guild), f" The price of {resource}. {ends}"],
            ((f"${price}", _START * (space == start)) for space, price in enumerate(tables.prices)),
        )
        for guild, (resource, start) in enumerate(zip(tables.resources, tables.market_start, strict=True))
    )


def _by_place(title: str, amounts: list[int]) -> Markup:
    return _figures(title, ((f"${amount}", ordinal(place)) for place, amount in enumerate(amounts, 1)))


def _players_own(tables: Tables) -> Markup:
    lap = tables.toxicity_lap
    tracker = ((space, {0: _START, lap: "to 0"}.get(space, "")) for space in range(lap + 1))
    penalties = ((signed(points), _START * (not space)) for space, points in enumerate(tables.penalties))
    prices = (
        _by_place(f"{SIDES[side].title()} {OUTPOSTS[side].bare}s", prices)
        for side, prices in enumerate(tables.outpost_prices)
    )
    return join(_figures("Toxicity tracker", tracker), _figures("Penalty marker", penalties), prices)


def tracks(by_count: list[Tables]) -> list[Section]:
    tables = by_count[-1]
    money = [
        _by_place("Starting currency, by seat", tables.starting_currency[: tables.players]),
        _by_place("A skiff's sale, by who turns first", tables.skiff_sales),
    ]
    return [
        Section("Survivors and sonar", pieces(map(survivors, by_count), sonar(tables))),
        Section("Market and toxicity", pieces(_market(tables), money, _players_own(tables))),
    ]
