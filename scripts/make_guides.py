"""Write the scripted positions of the guided games. Run it after a change to house content."""

import re
import textwrap
import tomllib

from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.engine import registry

for name, edition in registry.editions():
    if edition.guide is None:
        continue
    text = edition.guide.read_text("utf-8")
    guide = tomllib.loads(text)
    game = registry.load(name, guide["players"], **edition.options, **guide.get("options", {}))
    bots = [guide["history"]] + ["easy"] * (game.players - 1)
    actions: list[int] = []
    play_game(game, [seeded_maker(bot, game, None, None) for bot in bots], guide.get("seed", 1), actions)
    state = game.new_state()
    while not (state.to_move == 0 and guide["begins"].items() <= state.to_dict().items()):
        state.play(actions[state.steps])
    moves = ", ".join(game.notations[action].replace(" ", "\0") for action in actions[: state.steps])
    lines = textwrap.fill(moves, 118, break_on_hyphens=False).replace("\0", " ")
    edition.guide.write_text(re.sub(r'moves = """.*?"""', f'moves = """\n{lines}\n"""', text, flags=re.S), "utf-8")
    print(f"{edition.title}: {state.steps} of {len(actions)} steps, scores {state.scores()}")
