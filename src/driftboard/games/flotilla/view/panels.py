"""The players' holdings and the shared tracks."""

from collections import Counter
from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Holdings, Panel
from driftboard.drawing.widgets import count, explained, listing, note, row, seat_icon, signed, table
from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.effects import KINDS, Effect
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.roll import shown_faces
from driftboard.games.flotilla.rules.words import GUILD_COUNT, GUILDS, NONE, SIDES, SKYSIDE, SURVIVORS
from driftboard.games.flotilla.view import cards, pieces
from driftboard.games.flotilla.view.symbols import symbol_icon
from driftboard.games.flotilla.view.wording import effects_text, icons_text, needs_text


def holdings(state: FlotillaState, seat: int) -> Holdings:
    tables, player = state.tables, state.players[seat]
    laps = f"Toxicity. At {tables.toxicity_lap} it starts again, and the penalty in brackets grows."
    penalty = f" ({signed(tables.penalties[player.marker])})" * bool(player.marker)
    worth = f"Currency. Each ${tables.currency_for_a_point} is a point at the end."
    figures = [
        explained(worth, symbol_icon("currency"), f" {player.currency}", class_="amount"),
        explained(laps, symbol_icon("toxicity"), f" {player.tracker}{penalty}", class_="amount"),
    ]
    reserve = [
        explained(name.title(), pieces.barrel_icon(tables, guild), f" {player.resources[guild]}", class_="amount")
        for guild, name in enumerate(tables.resources)
    ]
    tiles = [
        explained(pieces.tile_text(tables, tile, SKYSIDE), pieces.tile_icon(tables, tile, 0, SKYSIDE, "icon large"))
        for tile in player.reserve
    ]
    crew = [
        row(tag("small", name), (cards.chip(tables, card, player.side) for card in held))
        for name, held in (("hand", player.hand), ("discards", player.discards))
        if held
    ]
    played = f"Played {tables.cards[player.discards[-1]].name} · " if player.discards else ""
    scored = sum(player.points)
    summary = f"{scored} scored · {played}{len(player.hand)} in hand" + f" · {count(len(tiles), 'tile')}" * bool(tiles)
    built = note(
        f"{count(scored, 'point')} scored so far. Final scoring would now make that {state.scores()[seat]}★. "
        f"{player.outposts} of {tables.most_outposts} outposts built."
    )
    more = tag("details", tag("summary", summary), crew, row(tiles), built)
    return Holdings(join(row(figures, reserve, class_="figures"), more), join(SIDES[player.side].title()))


def _track(state: FlotillaState, spaces: list[list[Effect]], here: int, riders: Any = None) -> Markup:
    cells = []
    for n, effects in enumerate(spaces):
        signs = [[symbol_icon(KINDS[e.kind]), e.amount != 1 and e.amount] for e in effects] or "start"
        style = "space here" if n == here else "space"
        cells.append(
            explained(effects_text(state.tables, effects), tag("span", signs), riders and riders(n), class_=style)
        )
    return row(cells, class_="track")


def _guild(state: FlotillaState, guild: int, side: int) -> Markup:
    tables, top = state.tables, state.tops[guild]
    seals = [join(seat_icon(seat), f"×{p.seals[guild]} ") for seat, p in enumerate(state.players) if p.seals[guild]]
    found = [tables.artifacts[n] for n in state.found if tables.artifacts[n].guild == guild]
    gem = symbol_icon("artifact")
    head = row(
        tag("b", pieces.guild_icon(tables, guild), f" {GUILDS[guild].title()}"),
        explained(
            "The dial is the base of A when a tile of this district is built.",
            symbol_icon("dial"),
            f" {state.dials[guild]}",
            class_="amount",
        ),
        top != NONE and cards.chip(tables, top, side),
        seals
        and explained(
            f"Seals. The most score {tables.majorities[0]}, the second most {tables.majorities[1]}.",
            symbol_icon("seal"),
            " ",
            seals,
        ),
    )
    ring = _track(
        state,
        tables.rings[guild],
        NONE,
        lambda n: tag("span", (seat_icon(s) for s, p in enumerate(state.players) if p.disks[guild] == n)),
    )
    return join(
        head,
        ring,
        found and row(explained(f"Research bonus: {effects_text(tables, a.bonus)}", gem, f" {a.name}") for a in found),
    )


def _die(state: FlotillaState, face: str) -> Markup:
    words = [word for word in face.split() if word != "blank"]
    signs = (pieces.guild_icon(state.tables, GUILDS.index(w)) if w in GUILDS else symbol_icon(w) for w in words)
    return explained(listing(face.split()).capitalize(), tag("span", signs, role="img", aria_label=face), class_="die")


def _market(state: FlotillaState) -> Markup:
    tables = state.tables
    return join(
        row(
            pieces.barrel_icon(tables, guild),
            (
                tag("span", price, class_="space here" if n == state.market[guild] else "space")
                for n, price in enumerate(tables.prices)
            ),
            class_="track",
        )
        for guild in range(GUILD_COUNT)
    ) + note(
        f"Selling past the bottom scores {tables.bottom_points} a step, and buying past the top {tables.top_points}."
    )


def panels(state: FlotillaState, side: int) -> list[Panel]:
    tables = state.tables
    on_offer = [
        [
            explained(
                needs_text(objectives.objective(state, stack)).capitalize(), objectives.objective(state, stack).name
            ),
            name.title(),
            " ".join(map(str, objectives.values_left(state, stack))) or "–",
        ]
        for number, name in enumerate(SIDES)
        for stack in objectives.stacks_of(state, number)
    ]
    shows = icons_text(Counter(tables.sonar_icons[state.sonar].text.split()))
    tracks = [
        note("Survivors ", state.tops[SURVIVORS] != NONE and cards.chip(tables, state.tops[SURVIVORS], side)),
        _track(state, tables.survivor_ring, state.survivors),
        note(f"Sonar: its icon now counts as {shows}"),
        _track(state, tables.sonar_rewards, state.sonar),
    ]
    rolled = [Panel("Dice", row(_die(state, face) for face in shown_faces(state)))]
    return rolled * bool(state.faces) + [
        Panel("Guilds", join(tag("div", _guild(state, guild, side), class_="part") for guild in range(GUILD_COUNT))),
        Panel("Market", _market(state)),
        Panel("Objectives", table(["Objective", "Side", "Points"], on_offer)),
        Panel("Tracks", join(tracks)),
    ]
