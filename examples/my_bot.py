"""A bot of one's own, for any game: it looks one step ahead.

Run this file, or from this folder: driftboard lab arena ice-miners --bots my_bot:Greedy,random
"""

import random

import driftboard


class Greedy:
    def __init__(self, game: driftboard.Game, seed: int) -> None:
        self.random = random.Random(seed)

    def choose(self, state: driftboard.State) -> int:
        def score_after(action: int) -> float:
            after = state.clone()
            after.apply(action)
            return after.scores()[state.to_move] + self.random.random() / 2

        return max(state.legal_actions(), key=score_after)


if __name__ == "__main__":
    game = driftboard.load("ice-miners", players=2)
    bots = [Greedy(game, seed=1), driftboard.bot("random", game, seed=2)]
    dice = random.Random(3)
    state = game.new_state()
    while state.to_move != driftboard.OVER:
        if state.to_move == driftboard.CHANCE:
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply(dice.choices(outcomes, odds)[0])
        else:
            state.apply(bots[state.to_move].choose(state))
    print("scores", state.scores(), "winners", state.winners())
