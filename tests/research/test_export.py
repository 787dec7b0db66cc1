import json
import tracemalloc

import numpy as np
import pytest
from support import EDITIONS, command, load

import driftboard
from driftboard.adapters.options import Options
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import game_seed, play_game
from driftboard.lab.exporting import shards
from driftboard.lab.exporting.export import export
from driftboard.lab.lineup import Lineup
from driftboard.lab.runner import Machines


def write(output, game, bots, games=1, iterations=None, progress=lambda done: None, **options):
    lineup = Lineup.of("", game, bots, None, iterations)
    return export(lineup, Options(game, **options), games, 3, output, Machines(1), progress)


def read(folder):
    parts = [dict(np.load(path)) for path in sorted(folder.glob("*.npz"))]
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def same(one, other):
    return all(np.array_equal(one[name], other[name]) for name in one)


@pytest.mark.parametrize("key", EDITIONS)
def test_each_row_is_a_decision_of_the_game_that_the_seed_gives(key, tmp_path):
    game, chosen = load(key, **({"round_limit": 6} if key == "flotilla" else {})), []
    options = {"skip_forced": True, "dense_actions": True, "scaled": True, "planes": True, "reward": "rank"}
    index = write(tmp_path, game, ["easy"], **options)
    data, seen, state = read(tmp_path), Options(game, **options), game.new_state()
    end = play_game(game, [seeded_maker("easy", game, None, None)] * game.players, game_seed(3, 0), chosen)
    row = 0
    for action in chosen:
        if (seat := state.to_move) >= 0 and len(legal := state.legal_actions()) > 1:
            assert (data["steps"][row], data["seats"][row]) == (state.steps, seat)
            assert np.array_equal(data["observations"][row], seen.encoder.encode(state, seat))
            assert np.array_equal(data["planes"][row], seen.board.encode(state, seat))
            moves = [index["notations"][number] for number in np.flatnonzero(data["masks"][row])]
            assert moves == list(map(state.notation, legal))
            assert index["notations"][data["actions"][row]] == state.notation(action)
            assert data["outcomes"][row] == np.float32(seen.reward.earned(end, seat))
            assert list(data["scores"][row]) == end.scores()[seat:] + end.scores()[:seat]
            row += 1
        state.play(action)
    assert row == index["decisions"] == len(data["actions"]) and not data["searched"].any()
    assert (
        np.array_equal(data["policies"].argmax(axis=1), data["actions"]) and (data["policies"].max(axis=1) == 1).all()
    )


@pytest.mark.parametrize(
    ("key", "bot", "options"),
    [("ice-miners", bot, {"goal": 2}) for bot in ("medium", "master", "mcts")]
    + [("solar-system", "medium", {"set": {"box.rounds.3": 2}})],
)
def test_the_policy_is_how_the_search_spread_its_playouts(key, bot, options, tmp_path):
    game = load(key, **options)
    write(tmp_path, game, [bot] + ["easy"] * (game.players - 1), iterations=24)
    data = read(tmp_path)
    policies, searched = data["policies"], data["searched"]
    assert np.allclose(policies.sum(axis=1), 1) and not policies[~data["masks"]].any()
    assert np.array_equal(policies[np.arange(len(policies)), data["actions"]], policies.max(axis=1))
    assert set(data["seats"][searched]) == {0} and ((policies[searched] > 0).sum(axis=1) > 1).any()
    assert (policies[~searched].max(axis=1) == 1).all()


class Counting:
    def __init__(self, game, seed):
        self.legal = []

    def choose(self, state):
        self.legal = state.legal_actions()
        return self.legal[0]

    def search_visits(self):
        return {action: 3 if action == self.legal[0] else 1 for action in self.legal[:2]}


def test_a_bot_of_ones_own_gives_its_visits(tmp_path):
    write(tmp_path, load("ice-miners", stall_rounds=2), [f"{__name__}:Counting"], skip_forced=True)
    assert set(read(tmp_path)["policies"].max(axis=1)) == {0.75}


def test_workers_shards_stops_and_one_file_all_give_the_same_arrays(tmp_path, monkeypatch):
    flags = ["lab", "export", "ice-miners", "--bots", "easy", "--games", 12, "--seed", 3]
    told = json.loads(command(*flags, "-o", tmp_path / "whole", "--workers", 2, "--json").stdout)
    whole = read(tmp_path / "whole")
    assert (told["games"], told["decisions"]) == (12, len(whole["games"])) and set(whole["games"]) == set(range(12))
    assert [whole["outcomes"][whole["games"] == 0][:2].sum()] == [1]

    def stop(done):
        if done >= 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(shards, "SHARD_BYTES", 400_000)
    for name in ("parts", "one.npz"):
        with pytest.raises(KeyboardInterrupt):
            write(tmp_path / name, load("ice-miners"), ["easy"], 12, progress=stop)
        begun = []
        index = write(tmp_path / name, load("ice-miners"), ["easy"], 12, progress=begun.append)
        assert begun[0] == 5 and len(index["shards"]) > 2
    with np.load(tmp_path / "one.npz") as one:
        assert same(whole, one) and json.loads(str(one["index"]))["games"] == 12
    assert same(whole, read(tmp_path / "parts"))
    assert {path.name for path in tmp_path.iterdir()} == {"whole", "parts", "one.npz"}


def test_memory_does_not_grow_with_the_games(tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_BYTES", 1_000_000)
    game, peaks = load("solar-system"), {}
    write(tmp_path / "warm", game, ["random"])
    for games in (6, 36):
        tracemalloc.start()
        index = write(tmp_path / f"{games}.npz", game, ["random"], games)
        peaks[games] = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert len(index["shards"]) > 8 and peaks[36] < 1.5 * peaks[6]


def test_nothing_that_is_there_is_replaced(tmp_path):
    game, folder = load("ice-miners"), tmp_path / "data"
    write(folder, game, ["easy"])
    (tmp_path / "mine.npz").write_text("mine")
    before = read(folder)
    for name, cause in ("data", "differs in bots"), ("mine.npz", "exists already"), ("new.csv", "folder or an .npz"):
        with pytest.raises(driftboard.OptionError, match=cause):
            write(tmp_path / name, game, ["random"], 2)
    for damage, cause in (lambda path: path.write_text("[1"), "damaged"), (lambda path: path.unlink(), "no export"):
        damage(folder / "export.json")
        with pytest.raises(driftboard.OptionError, match=cause):
            write(folder, game, ["easy"], 2)
    assert same(before, read(folder)) and (tmp_path / "mine.npz").read_text() == "mine"
