from collections import Counter

import pytest
from scipy.stats import binomtest
from support import EDITIONS, bot_game, load, moves_until

import driftboard
from driftboard.bots import advice
from driftboard.bots.levels import expert_of, seeded_maker, strategy_of
from driftboard.bots.network import Network
from driftboard.bots.play import play_game
from driftboard.engine.rng import Rng
from driftboard.games.flotilla.rules.effects import VOCABULARY
from driftboard.games.flotilla.rules.words import GUILDS
from driftboard.lab.lineup import duel
from driftboard.lab.study import Study, play_batch

BEYOND_LUCK = 0.005


def position(key, share=0.5):
    record = bot_game(key)

    def is_choice(state):
        return state.steps > share * len(record.moves) and state.to_move >= 0 and len(state.legal_actions()) > 2

    return driftboard.Record(record.game, moves_until(record, is_choice)).replay()


def chance_of_as_many_wins(key, bot, table):
    """How likely a bot no better than the table would be to win as often as this one does."""
    game, games = (load(key, 2), 100) if key == "ice-miners" else (load(key, 4), 7)
    _, (tally,) = play_batch(Study([], 0, [duel(game, bot, table)], games, 1), range(games))
    _, wins, out_of, *_ = tally["duel"][bot]
    return binomtest(games * wins // out_of, games, 1 / game.players, alternative="greater").pvalue


@pytest.mark.parametrize(("bot", "table"), [("easy", "random"), pytest.param("medium", "easy", marks=pytest.mark.slow)])
@pytest.mark.parametrize("key", EDITIONS)
def test_a_level_beats_the_one_below(key, bot, table):
    assert chance_of_as_many_wins(key, bot, table) < BEYOND_LUCK


@pytest.mark.parametrize("key", EDITIONS)
def test_that_measure_does_not_pass_a_level_that_is_no_better(key):
    assert chance_of_as_many_wins(key, "easy", "easy") > BEYOND_LUCK


@pytest.mark.parametrize("key", EDITIONS)
def test_with_iterations_one_seed_gives_one_choice_and_the_state_is_untouched(key):
    state = position(key)
    before = state.to_dict()
    first, second = (driftboard.bot("hard", state.game, seed=5, iterations=12).plan(state) for _ in range(2))
    assert first == second and first[0] in state.legal_actions() and state.to_dict() == before


@pytest.mark.parametrize("name", ["hard", "mcts"])
def test_search_takes_a_win_that_is_there(name):
    record = bot_game("ice-miners", bot="medium")
    assert record.replay().ending() == "goal"
    state = driftboard.Record(record.game, record.moves[:-1]).replay()
    state.apply(driftboard.bot(name, state.game, seed=1, iterations=400).choose(state))
    assert state.ending() == "goal"


@pytest.mark.slow
def test_the_trained_network_alone_beats_medium_at_ice_miners():
    game = load("ice-miners", stall_rounds=6)
    expert, medium, won = expert_of(game), seeded_maker("medium", game, None, None), 0

    class Hasty(driftboard.Bot):
        def choose(self, state):
            return expert.plans(state, self.rng, 1)[0].actions[0]

    for seed in range(40):
        makers = [lambda seed: Hasty(game, seed), medium][:: 1 if seed % 2 else -1]
        won += play_game(game, makers, seed).winners() == [1 - seed % 2]
    assert won > 22


@pytest.mark.parametrize("options", [{"trade": 1, "supply": 100, "goal": 30}, {"must_move": True, "hand_limit": 1}])
def test_hard_plays_ice_miners_under_options_that_it_never_met(options):
    game, actions = load("ice-miners", 3, stall_rounds=4, **options), []
    end = play_game(game, [seeded_maker("hard", game, None, 2)] * 3, 1, actions)
    assert driftboard.Record(game, [game.notations[a] for a in actions]).replay().scores() == end.scores()
    assert max(end.scores()) > 0


def test_the_packed_network_adds_up_as_a_plain_one_does():
    first = [[1500, -2000], [-700, 900], [2500, 2500], [100, -300]]
    second = [[1000, -3000, 400], [2000, 500, -900], [-50, 20, 0]]
    last = [[1200], [-800], [300], [-100]]

    def layer(rows, inputs):
        return [sum(w / 1000 * x for w, x in zip(unit, [*inputs, 1], strict=True)) for unit in zip(*rows, strict=True)]

    layers = {"first": first, "second": second, "last": last}
    network = Network({name: [" ".join(map(str, row)) for row in rows] for name, rows in layers.items()})
    for facts in ([], [0], [1], [0, 2], [1, 2]):
        levels = [max(0, level) for level in layer(first, [n in facts for n in range(3)])]
        levels = [max(0, level) for level in layer(second, levels)]
        assert network.judge(facts) == pytest.approx(layer(last, levels)[0])


def test_no_seat_is_favored_in_the_opening_auction():
    game, dice, firsts = load("standard", 4), Rng(1), Counter()
    strategy = strategy_of(game)
    for _ in range(400):
        state = game.new_state()
        while state.phase_name() != "actions":
            state.apply(state.sample_chance(dice) if state.to_move < 0 else strategy.quick(state, dice)[0])
        firsts[state.order[0]] += 1
    assert all(75 <= firsts[seat] <= 125 for seat in range(4))


def test_a_bot_says_when_nobody_is_to_move():
    game = load("ice-miners")
    with pytest.raises(driftboard.IllegalAction, match="no player is to move"):
        driftboard.bot("easy", game).choose(game.new_state())


@pytest.mark.parametrize("players", [3, 4, 5])
def test_easy_flotilla_bots_use_everything_and_end_by_the_supply(players):
    game = load("flotilla", players)
    games = [bot_game("flotilla", players, seed=seed) for seed in range(15)]
    ends = [record.replay() for record in games]
    assert {end.ending() for end in ends} == {"point supply"} and 25 <= sorted(end.round for end in ends)[7] <= 40
    effects = {event.effect for record in games[:5] for _, event in record.events() if event.kind == "effect_began"}
    assert effects == set(VOCABULARY)
    assert {player.side for end in ends for player in end.players} == {0, 1}
    cards = [game.tables.play.card(game.action(move)) for move in games[0].moves if move.startswith("play")]
    played = {game.tables.cards[card].guild for card in cards}
    assert played >= set(range(len(GUILDS)))


def test_a_hint_takes_a_win_and_says_so():
    record = bot_game("ice-miners", bot="medium")
    state = driftboard.Record(record.game, record.moves[:-1]).replay()
    actions, reason = advice.hint(state, 1)
    assert [state.notation(action) for action in actions] == record.moves[-1:]
    assert reason == "It wins the game."


def test_a_review_finds_a_careless_players_mistakes():
    game, actions = load("ice-miners", goal=3), []
    end = play_game(game, [seeded_maker(bot, game, None, None) for bot in ("random", "medium")], 3, actions)
    review = advice.review(game, actions, [0], 10_000, most_futures=30)
    assert review.chances[-1] == (end.steps, [float(seat in end.winners()) for seat in range(2)])
    assert all(sum(shares) == pytest.approx(1) for _, shares in review.chances)
    assert review.mistakes and all(m.seat == 0 and m.better != m.played and m.loss > 0 for m in review.mistakes)
