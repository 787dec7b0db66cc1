"""Complete the guides' scripts, and print them with their logs, so that each lesson can be read against its game.

    python scripts/make_guides.py [EDITION ...]

Written moves are kept. Where `opening` or a lesson's `then` stops short of the learner's next choice, seeded dice and
easy bots go on. In a jump they play the learner too, until the position matches `until`, or else to the end.
After a change to house content, cut the moves from the first that is refused, run this, and rewrite those lessons.
"""

import re
import sys
import textwrap
import tomllib

from driftboard.bots.levels import seeded_maker
from driftboard.drawing.widgets import with_names
from driftboard.engine import registry
from driftboard.engine.game import CHANCE, OVER
from driftboard.engine.rng import Rng
from driftboard.table import guides
from driftboard.table.script import LEARNER, split_moves

LESSON = "[[lesson]]\n"


def has_arrived(state, part):
    if state.to_move != LEARNER or len(state.legal_actions()) == 1:
        return state.to_move == OVER
    return "jump" not in part or ("until" in part and part["until"].items() <= state.to_dict().items())


def play(state, moves):
    for move in split_moves(moves):
        state.play(state.parse(move))


def complete(state, part, key):
    """Play the moves under `key` and as many more as are needed, and return them all."""
    play(state, part.get(key, ""))
    moves, seed = split_moves(part.get(key, "")), part.get("seed", 1)
    dice, bot = Rng(seed, state.steps), seeded_maker("easy", state.game, None, None)(seed)
    while not has_arrived(state, part):
        action = state.sample_chance(dice) if state.to_move == CHANCE else bot.choose(state)
        moves.append(state.notation(action))
        state.play(action)
    return moves


def rewritten(text, key, moves):
    """One part of the file with these moves at its end."""
    rest = re.sub(rf'^{key} = (""".*?"""|"[^\n]*")\n', "", text, flags=re.S | re.M).rstrip()
    lines = textwrap.fill(", ".join(move.replace(" ", "\0") for move in moves), 118, break_on_hyphens=False)
    written = f'"{lines}"' if len(lines) < 100 else f'"""\n{lines}\n"""'
    return f"{rest}\n{key} = {written}\n\n".replace("\0", " ") if moves else f"{rest}\n\n"


def tell(state, moves):
    names = ["Learner", *(f"{{{seat}}}" for seat in range(1, state.game.players))]
    actions = map(state.game.action, moves)
    for _, line in registry.view_of(state.game).story(state, actions, {}):
        print("   ", with_names(line.text, names))


def make(name, edition):
    head, *texts = edition.guide.read_text("utf-8").split(LESSON)
    state = guides.game_for(name, edition).new_state()
    parts = [rewritten(head, "opening", complete(state, tomllib.loads(head), "opening"))]
    for text in texts:
        lesson, before = tomllib.loads(text), state.clone()
        print(lesson["title"], *lesson["pages"], sep="\n  > ")
        play(state, lesson.get("play", ""))
        then = complete(state, lesson, "then")
        tell(before, split_moves(lesson.get("play", "")) + then)
        parts.append(rewritten(text, "then", then))
    edition.guide.write_text(LESSON.join(parts).rstrip() + "\n", "utf-8")
    print(f"{edition.title}: {state.steps} steps, scores {state.scores()}")


if __name__ == "__main__":
    for name, edition in registry.editions():
        if edition.guide and edition.key in (sys.argv[1:] or [edition.key]):
            make(name, edition)
