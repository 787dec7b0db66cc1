"""The players' holdings and the shared tracks."""

from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Holdings, Panel
from driftboard.drawing.widgets import count, explained, listing, note, row, seat_icon, signed, table
from driftboard.games.flotilla.rules import market, scoring
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import (
    DEPTHS,
    GUILDS,
    ICONS,
    NONE,
    OUTPOSTS,
    SIDES,
    SKYSIDE,
    VOCABULARY,
)
from driftboard.games.flotilla.view import cards, pieces
from driftboard.games.flotilla.view.symbols import symbol_icon
from driftboard.games.flotilla.view.wording import effects_text, needs_text


def holdings(state: FlotillaState, seat: int) -> Holdings:
    game, player = state.rules, state.players[seat]
    laps = f"Toxicity. At {game.toxicity_spaces - 1} it starts again, and the penalty in brackets grows."
    penalty = f" ({signed(game.penalties[player.marker])})" * bool(player.marker)
    worth = f"Currency. Each ${scoring.CURRENCY_FOR_A_POINT} is a point at the end."
    figures = [
        explained(worth, symbol_icon("currency"), f" {player.currency}", class_="amount"),
        explained(laps, symbol_icon("toxicity"), f" {player.tracker}{penalty}", class_="amount"),
    ]
    reserve = [
        explained(name.title(), pieces.barrel_icon(game, guild), f" {player.resources[guild]}", class_="amount")
        for guild, name in enumerate(game.resources)
    ]
    tiles = [
        explained(pieces.tile_text(game, tile, SKYSIDE), pieces.tile_icon(game, tile, 0, SKYSIDE, "icon large"))
        for tile in player.reserve
    ]
    crew = [
        row(tag("small", name), (cards.chip(game, card, player.side) for card in held))
        for name, held in (("hand", player.hand), ("discards", player.discards))
        if held
    ]
    played = f"Played {game.cards[player.discards[-1]].name} · " if player.discards else ""
    summary = f"{played}{len(player.hand)} in hand" + f" · {count(len(tiles), 'tile')}" * bool(tiles)
    built = note(f"{sum(player.points)} points before final scoring. {player.outposts} of {OUTPOSTS} outposts built.")
    more = tag("details", tag("summary", summary), crew, row(tiles), built)
    return Holdings(join(row(figures, reserve, class_="figures"), more), join(SIDES[player.side].title()))


def _track(state: FlotillaState, spaces: list[list[Effect]], here: int, riders: Any = None) -> Markup:
    cells = []
    for n, effects in enumerate(spaces):
        signs = [[symbol_icon(VOCABULARY[e.kind]), e.amount != 1 and e.amount] for e in effects] or "start"
        style = "space here" if n == here else "space"
        cells.append(
            explained(effects_text(state.rules, effects), tag("span", signs), riders and riders(n), class_=style)
        )
    return row(cells, class_="track")


def _guild(state: FlotillaState, guild: int, side: int) -> Markup:
    game, top = state.rules, state.tops[guild]
    seals = [join(seat_icon(seat), f"×{p.seals[guild]} ") for seat, p in enumerate(state.players) if p.seals[guild]]
    found = [game.artifacts[n] for n in state.found if game.artifacts[n].guild == guild]
    gem = symbol_icon("artifact")
    head = row(
        tag("b", pieces.guild_icon(game, guild), f" {GUILDS[guild].title()}"),
        explained(
            "The dial is the base of A when a tile of this district is built.",
            symbol_icon("dial"),
            f" {state.dials[guild]}",
            class_="amount",
        ),
        top != NONE and cards.chip(game, top, side),
        seals
        and explained(
            f"Seals. The most score {scoring.MAJORITIES[0]}, the second most {scoring.MAJORITIES[1]}.",
            symbol_icon("seal"),
            " ",
            seals,
        ),
    )
    ring = _track(
        state,
        game.rings[guild],
        NONE,
        lambda n: tag("span", (seat_icon(s) for s, p in enumerate(state.players) if p.disks[guild] == n)),
    )
    return join(
        head,
        ring,
        found and row(explained(f"Research bonus: {effects_text(game, a.bonus)}", gem, f" {a.name}") for a in found),
    )


def die_faces(state: FlotillaState) -> list[str]:
    game = state.rules
    if state.researching:
        return [game.box["research_dice"][die][face] for die, face in enumerate(state.faces)]
    return [
        game.box["dive_dice"][DEPTHS[state.dice[die]]]["faces"][face] or "blank" for die, face in enumerate(state.faces)
    ]


def _die(state: FlotillaState, face: str) -> Markup:
    words = [word for word in face.split() if word != "blank"]
    signs = (pieces.guild_icon(state.rules, GUILDS.index(w)) if w in GUILDS else symbol_icon(w) for w in words)
    return explained(listing(face.split()).capitalize(), tag("span", signs, role="img", aria_label=face), class_="die")


def _market(state: FlotillaState) -> Markup:
    game = state.rules
    return join(
        row(
            pieces.barrel_icon(game, guild),
            (
                tag("span", price, class_="space here" if n == state.market[guild] else "space")
                for n, price in enumerate(game.prices)
            ),
            class_="track",
        )
        for guild in range(4)
    ) + note(
        f"Selling past the bottom scores {market.BOTTOM_POINTS} a step, and buying past the top {market.TOP_POINTS}."
    )


def panels(state: FlotillaState, side: int) -> list[Panel]:
    game = state.rules
    objectives = [
        [
            explained(needs_text(market.objective(state, stack)).capitalize(), market.objective(state, stack).name),
            name.title(),
            " ".join(map(str, market.values_left(state, stack))) or "–",
        ]
        for number, name in enumerate(SIDES)
        for stack in market.stacks_of(state, number)
    ]
    shows = (
        listing(f"{n} {icon}" for n, icon in zip(game.sonar_icons[state.sonar], ICONS, strict=True) if n) or "nothing"
    )
    tracks = [
        note("Survivors ", state.tops[4] != NONE and cards.chip(game, state.tops[4], side)),
        _track(state, game.survivor_ring, state.survivors),
        note(f"Sonar: its icon now counts as {shows}"),
        _track(state, game.sonar_rewards, state.sonar),
    ]
    rolled = [Panel("Dice", row(_die(state, face) for face in die_faces(state)))]
    return rolled * bool(state.faces) + [
        Panel("Guilds", join(tag("div", _guild(state, guild, side), class_="part") for guild in range(4))),
        Panel("Market", _market(state)),
        Panel("Objectives", table(["Objective", "Side", "Points"], objectives)),
        Panel("Tracks", join(tracks)),
    ]
