"""What a card or an action is worth: each game goes on a second time from its first use, with that seat denied it."""

import contextlib
from collections.abc import Callable, Sequence

from driftboard.bots.biased import BiasedBot
from driftboard.bots.bot import Bot
from driftboard.bots.habits import Bias, Habits, trait_named
from driftboard.bots.play import game_seed
from driftboard.engine.errors import OptionError, quote
from driftboard.engine.game import CHANCE, OVER, Game, State
from driftboard.engine.measures import Measure, Measures, Trait, parts_of_a_win
from driftboard.engine.rng import Rng
from driftboard.lab.lineup import Lineup

WITH, WITHOUT, WINS_GAINED, LEAD_GAINED = "with it", "without it", "wins gained", "lead gained"
CAUSES = (
    Measure(
        WINS_GAINED,
        "What each adds to the chance of winning",
        "mean",
        "In percentage points. Each game went on again from the first use, and that player had to do without.",
    ),
    Measure(LEAD_GAINED, "What each adds to the lead in score", "mean", "The lead is over the others' mean."),
    Measure(WITH, "The first user's wins with it", "win"),
    Measure(WITHOUT, "The first user's wins without it", "win"),
)
MOST_THINGS = 100
PATIENCE = 12  # times that a bot is asked for another choice
EACH = "*"


def _spelled_out(name: str, games: list[Game]) -> list[str]:
    """`play *` stands for each word that may follow `play`."""
    *stem, last = name.split() or [""]
    if last != EACH:
        return [" ".join([*stem, last])]
    stem = [word.casefold() for word in stem]
    moves = (move.split() for game in games for move in game.notations)
    found = [" ".join(words[: len(stem) + 1]) for words in moves if words[: len(stem)] == stem and words[len(stem) :]]
    if not found:
        raise OptionError(f"no move goes on after {quote(' '.join(stem))}")
    return found


def _traits(game: Game, things: list[str]) -> dict[str, Trait]:
    """A variant may lack what another has."""
    traits = {}
    for thing in things:
        with contextlib.suppress(OptionError):
            traits[thing] = trait_named(game, thing)
    return traits


def things_named(names: Sequence[str], variants: list[Lineup]) -> list[str]:
    games = [variant.game() for variant in variants] if names else []
    things = list(dict.fromkeys(thing for name in names for thing in _spelled_out(name, games)))
    if len(things) > MOST_THINGS:
        raise OptionError(f"a study does without at most {MOST_THINGS} cards and actions, and these are {len(things)}")
    for thing in things:
        if not any(_traits(game, [thing]) for game in games):
            trait_named(games[0], thing)  # says what is wrong with it
    return things


def share_of_win(end: State, seat: int) -> int:
    """In the parts of a win."""
    return parts_of_a_win(end.game.players) // len(end.winners()) if seat in end.winners() else 0


def lead_of(end: State, seat: int) -> int:
    """Over the rivals' mean score, times their number, so that it is whole."""
    return end.scores()[seat] * end.game.players - sum(end.scores())


class Withholder:
    def __init__(self, game: Game, makers: list[Callable[[int], Bot]], things: list[str]) -> None:
        self.game = game
        self.makers = makers
        self.traits = _traits(game, things)
        self.habits = {thing: Habits(game, [Bias(False, thing)]) for thing in self.traits}

    def play_again(self, seed: int, actions: list[int], end: State, measures: Measures) -> dict[str, list[int]]:
        """Count how each thing's first user does without it, and give those games."""
        others = {}
        parts, rivals = parts_of_a_win(self.game.players), max(1, self.game.players - 1)
        for thing, (step, seat) in self.first_uses(actions).items():
            other, others[thing] = self._denied(thing, seat, seed, actions[:step])
            measures.add(WITH, thing, share_of_win(end, seat), parts)
            measures.add(WITHOUT, thing, share_of_win(other, seat), parts)
            measures.add(WINS_GAINED, thing, 100 * (share_of_win(end, seat) - share_of_win(other, seat)), parts)
            measures.add(LEAD_GAINED, thing, lead_of(end, seat) - lead_of(other, seat), rivals)
        return others

    def first_uses(self, actions: list[int]) -> dict[str, tuple[int, int]]:
        """The step and the seat at which each thing was first chosen over something else."""
        uses: dict[str, tuple[int, int]] = {}
        state = self.game.new_state()
        for step, action in enumerate(actions):
            if len(uses) == len(self.traits):
                break
            for thing, trait in self.traits.items() if state.to_move >= 0 else []:
                if thing not in uses and trait(state, action):
                    if not all(trait(state, other) for other in state.legal_actions()):
                        uses[thing] = step, state.to_move
            state.play(action)
        return uses

    def _denied(self, thing: str, seat: int, seed: int, actions: list[int]) -> tuple[State, list[int]]:
        dice, state = Rng(seed), self.game.new_state()
        for action in actions:
            if state.to_move == CHANCE:
                state.sample_chance(dice)  # so that the dice go on as they did in the first game
            state.play(action)
        bots = [make(game_seed(seed, own + 1)) for own, make in enumerate(self.makers)]
        bots[seat] = BiasedBot(bots[seat], self.habits[thing], seed, PATIENCE)
        while state.to_move != OVER:
            actions.append(state.sample_chance(dice) if state.to_move == CHANCE else bots[state.to_move].choose(state))
            state.play(actions[-1])
        return state, actions
