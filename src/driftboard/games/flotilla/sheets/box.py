"""The sheets, in the order in which they are printed."""

from driftboard.drawing.paper import Section
from driftboard.games.flotilla.rules.state import FlotillaGame
from driftboard.games.flotilla.sheets import cards, tiles, tracks


def sections(games: list[FlotillaGame]) -> list[Section]:
    by_count = [game.tables for game in games]
    tables = by_count[-1]
    return [
        cards.crew(tables),
        *[tiles.ocean(tables)] * bool(tables.tiles),
        *[cards.artifacts(tables)] * bool(tables.artifacts),
        *[cards.objectives(tables)] * bool(tables.objectives),
        tracks.dice(tables),
        tracks.guilds(tables),
        *tracks.tracks(by_count),
        tiles.hub(by_count),
        cards.more_starters(tables),
    ]
