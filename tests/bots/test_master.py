"""`master` and the scripts. Nothing here depends on which move a shipped network prefers."""

import shlex
from pathlib import Path

import ice
import mixes
import pytest
from games.flotilla.test_mixes import mix as flotilla_mix
from networks import insight_of
from steam import BOARD
from support import EDITIONS, TABLES, load

import driftboard
from driftboard import CHANCE, OVER, Game, State
from driftboard.bots.levels import seeded_maker
from driftboard.bots.master import stored
from driftboard.bots.master.beam import best_turns
from driftboard.bots.master.features import Features
from driftboard.bots.master.insight import Breadth, Insight
from driftboard.bots.master.value import Verdict
from driftboard.bots.master.weighing import weigh
from driftboard.bots.strategy import Strategy
from driftboard.engine.rng import Rng

slow = pytest.mark.slow
QUICK = "master/iterations=1"
# Flotilla is cut short, since only its first rounds are cheap.
SHORT = {"ice-miners": {"goal": 4}, "flotilla": {"round_limit": 6}}
GAMES = Path(driftboard.__file__).parent / "games"
NETWORKS = sorted([*GAMES.glob("*/master/*.json"), *GAMES.glob("*/maps/*/network.json")])


def legal_game(game, bots, seed=1):
    """Its actions, each checked by the rules. The seats that `bots` leaves over play by rule of thumb."""
    names = [*bots, *["easy"] * game.players][: game.players]
    seats = [seeded_maker(name, game, None, None)(seed + seat) for seat, name in enumerate(names)]
    state, dice, actions = game.new_state(), Rng(seed), []
    while state.to_move != OVER:
        actions.append(state.sample_chance(dice) if state.to_move == CHANCE else seats[state.to_move].choose(state))
        state.apply(actions[-1])
    assert state.ending()
    return actions


def with_every_script(game):
    """A master at the first table, and each script at one."""
    bots = [QUICK, *(f"script@{name}" for name in insight_of(game).scripts)]
    assert len(bots) > 3
    for first in range(0, len(bots), game.players):
        legal_game(game, bots[first:], seed=first)


@pytest.mark.parametrize("key", EDITIONS)
def test_master_plays_a_legal_game(key):
    legal_game(load(key, **SHORT.get(key, {})), [QUICK])


@slow
@pytest.mark.parametrize(("key", "players"), TABLES)
def test_master_and_every_script_play_at_every_table(key, players):
    with_every_script(load(key, players))


@slow
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("flotilla", {"rules_version": 2}),
        ("age-of-steam", {"map": "twin-isles", "strict": True}),
        ("ice-miners", {"preset": "thaw"}),
        ("ice-miners", {"goal": 4, "diagonal": True, "hand_limit": 2}),
        ("ice-miners", {"trade": 2, "must_move": True, "supply": 9, "pyramid_up": 0}),
    ],
    ids=str,
)
def test_they_play_under_other_options(name, options):
    with_every_script(driftboard.load(name, **options))


@slow
@pytest.mark.parametrize(
    ("mix", "seed"),
    [(mix, seed) for mix, count in (("ice", 12), ("steam", 8), ("flotilla", 3)) for seed in range(count)],
)
def test_they_play_under_mixed_settings(mix, seed):
    makers = {"ice": lambda seed: load("ice-miners", **ice.mix(seed)), "steam": mixes.mix, "flotilla": flotilla_mix}
    with_every_script(makers[mix](seed))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("ice-miners", {"goal": 3}),
        pytest.param("flotilla", {"round_limit": 4}, marks=slow),
        pytest.param("age-of-steam", {"map": BOARD, "set": {"box.rounds.3": 2}}, marks=slow),
    ],
)
def test_one_seed_gives_one_game_with_search_too(name, options):
    game, bots = driftboard.load(name, **options), ["master/iterations=6"]
    assert legal_game(game, bots) == legal_game(game, bots) != legal_game(game, bots, seed=2)


class Steps(State):
    """A turn is three steps, each to the left (0) or the right (1)."""

    def __init__(self, game, old=None):
        super().__init__(game, old)
        self.path, self.to_move = (old.path, old.to_move) if old else ("", 0)

    def clone(self):
        return Steps(self.game, self)

    def legal_actions(self):
        return [0, 1]

    def perform(self, action):
        self.path += "LR"[action]
        self.to_move = len(self.path) // 3


class Landscape(Insight):
    """The best turn looks second best after each of its first two steps."""

    WORTHS = {"L": 0.5, "R": 0.4, "LL": 0.55, "RL": 0.45, "RR": 0.4, "LLL": 0.6, "RLL": 0.7, "RRL": 0.9}

    def verdict(self, state, seat):
        return Verdict(0.0, self.WORTHS.get(state.path, 0.0))


@pytest.mark.parametrize(
    ("openings", "ways", "slack", "best"),
    [(1, 1, 0.3, "LLL"), (2, 1, 0.3, "RLL"), (2, 2, 0.3, "RRL"), (2, 2, 0.01, "LLL")],
)
def test_the_beam_finds_a_turn_that_a_greedy_step_would_miss(openings, ways, slack, best):
    game = Game(2, ["left", "right"])
    insight, state = Landscape(Strategy(game), Features()), Steps(game)
    insight.slack = slack
    line = best_turns(insight, state, Rng(1), Breadth(openings, ways))[0]
    assert "".join("LR"[action] for action in line.actions) == line.state.path == best and state.path == ""


class Mirage(Insight):
    """The left turn looks 0.1 better, and one step later proves 0.12 worse."""

    def steps(self, state, rng, breadth):
        return [[0, 0, 0], [1, 1, 1]]

    def settled(self, start, state):
        return len(state.path) > 3

    def verdict(self, state, seat):
        left = 0.6 if len(state.path) == 3 else 0.38
        return Verdict(0.0, left if state.path.startswith("L") else 0.5)


@pytest.mark.parametrize(("lasting_trust", "best"), [(0.0, "RRR"), (1.0, "RRR"), (2.0, "LLL")])
def test_playouts_overrule_the_first_verdict_unless_the_trust_in_it_lasts(lasting_trust, best):
    game = Game(2, ["left", "right"])
    insight, state = Mirage(Strategy(game), Features()), Steps(game)
    insight.doubt, insight.trust, insight.rough_rivals, insight.lasting_trust = 0.1, 2.0, 1.0, lasting_trust
    turns = best_turns(insight, state, Rng(1), insight.wide)
    assert turns[0].state.path == "LLL" and weigh(insight, state, turns, Rng(1), 100)[0].line.state.path == best


def test_every_table_has_a_network_and_none_is_unused():
    games = [load(key, players) for key, players in TABLES] + [load("flotilla", components="house-2")]
    assert {insight_of(game).shipped for game in games} == set(NETWORKS)


@pytest.mark.parametrize("path", NETWORKS, ids=lambda path: path.relative_to(GAMES).as_posix())
def test_a_shipped_network_is_small_and_names_its_commands(path):
    network = stored.read(path, path.relative_to(GAMES).parts[0].replace("_", "-"))
    assert path.stat().st_size < 1_000_000 and network["made_by"] and network["games"]
    for command in map(shlex.split, network["made_by"]):
        assert command[:4] == ["driftboard", "lab", "train", network["game"]] and "--games" in command
