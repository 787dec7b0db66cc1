"""Write the games that the rules pages show: for each, the shortest start of a few bots' games that has every example.

Run it after a change to house content, or when a figure needs a passage that its stored game lacks.
Name editions to write only theirs.
"""

import bisect
import itertools
import pkgutil
import re
import sys
import textwrap

from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.drawing.examples import NoExample, Played, read_stored
from driftboard.drawing.figures import Figure, Rulebook
from driftboard.engine import registry
from driftboard.engine.game import Game
from driftboard.engine.records import Record

CANDIDATES = 3
MOST_SEEDS = 500


def figures(book: Rulebook, game: Game, moves: list[str]) -> list[Figure] | None:
    played = Played(Record(game, moves))
    try:
        return [make(played) for make in book.figures.values()]
    except NoExample:
        return None


def needed_moves(book: Rulebook, game: Game, seed: int) -> list[str]:
    """Empty if this seed's game lacks an example."""
    actions: list[int] = []
    play_game(game, [seeded_maker("easy", game, None, None)] * game.players, seed, actions)
    moves = [game.notations[action] for action in actions]
    wanted = figures(book, game, moves)
    if wanted is None:
        return []
    return moves[: bisect.bisect_left(range(len(moves)), True, key=lambda n: figures(book, game, moves[:n]) == wanted)]


for _, edition in registry.editions():
    if not edition.rulebooks or edition.key not in (sys.argv[1:] or [edition.key]):
        continue
    book = pkgutil.resolve_name(edition.rulebooks[0])
    game = read_stored(book.stored_game).game
    found = filter(None, (needed_moves(book, game, seed) for seed in range(1, MOST_SEEDS)))
    moves = min(itertools.islice(found, CANDIDATES), key=len, default=None)
    if moves is None:
        sys.exit(f"{edition.title}: none of {MOST_SEEDS} games has every example")
    unbroken = ", ".join(move.replace(" ", "\0") for move in moves)
    lines = textwrap.fill(unbroken, 118, break_on_hyphens=False).replace("\0", " ")
    text = book.stored_game.read_text("utf-8")
    book.stored_game.write_text(re.sub(r'moves = """.*?"""', f'moves = """\n{lines}\n"""', text, flags=re.S), "utf-8")
    print(f"{edition.title}: {len(moves)} moves")
