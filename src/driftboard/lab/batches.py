"""Playing some of a study's games, in any process."""

from typing import Any

from driftboard.bots.play import game_seed
from driftboard.engine.game import State
from driftboard.lab import archive, tally
from driftboard.lab.design import Study
from driftboard.lab.lineup import Lineup
from driftboard.lab.rows import as_csv
from driftboard.lab.tally import Tally
from driftboard.lab.watching import Watcher
from driftboard.lab.withholding import Withholder


def _row(lineup: Lineup, seating: list[int], seed: int, end: State, length: int) -> list[Any]:
    bots = " ".join(lineup.bots[bot] for bot in seating)
    winners = " ".join(f"p{seat + 1}" for seat in end.winners())
    return [lineup.label, seed, bots, end.ending(), length, end.steps, winners, *end.scores()]


def play_batch(study: Study, numbers: range) -> tuple[list[bytes], list[Tally]]:
    """What is added to the files of rows and of the archive, and each lineup's tally."""
    rows: list[list[list[Any]]] = [[], []]
    moves, counts = [], []
    tallies: list[Tally] = [{} for _ in study.lineups]
    tables: dict[int, tuple[Watcher, Withholder]] = {}
    most_players = max(lineup.players for lineup in study.lineups)
    for index in numbers:
        which, number = study.locate(index)
        lineup, seed = study.lineups[which], game_seed(study.seed, number)
        if which not in tables:
            makers = lineup.makers(game := lineup.game())
            tables[which] = Watcher(game, makers), Withholder(game, makers, [] if lineup.rotate else study.without)
        watcher, withholder = tables[which]
        seating, actions, notations = lineup.seating(number), list[int](), watcher.game.notations
        end, measures = (
            watcher.duel(seed, seating, lineup.bots, actions) if lineup.rotate else watcher.study(seed, actions)
        )
        moves.append({"row": index + 1, "moves": [notations[action] for action in actions]})
        if others := withholder.play_again(seed, actions, end, measures):
            moves[-1]["without"] = {thing: [notations[action] for action in game] for thing, game in others.items()}
        counts.append({"row": index + 1, "counts": measures.counts})
        tally.add_game(tallies[which], measures.counts, watcher.spreads)
        empty_seats = [""] * (most_players - lineup.players)
        rows[lineup.rotate].append([index + 1, *_row(lineup, seating, seed, end, measures.length(end)), *empty_seats])
    return [*map(as_csv, rows), archive.packed(moves), archive.packed(counts)], tallies
