"""Masters in the lab: their names, their files, and the copies that studies and workers are given."""

import csv
import json
import pickle
import shutil
from pathlib import Path

import pytest
from networks import write_network
from support import ROOT, command

import driftboard
from driftboard.bots.levels import master_name
from driftboard.bots.play import game_seed, play_game
from driftboard.lab import arena, carrying, simulation, study
from driftboard.lab.lineup import Lineup, duel
from driftboard.lab.runner import Machines

SHORT = {"goal": 2, "stall_rounds": 3}
GAME = driftboard.load("ice-miners", **SHORT)


def nothing(played):
    pass


def design(bots, games=6, begun=None):
    return study.design("ice-miners", None, SHORT, [], bots, games, 1, Path(), (None, 1), 0, begun)


@pytest.mark.parametrize(
    "path", ["my net.json", "a:b/c.json", "runs/goal=8/n.json", "runs/iterations=4.json", "at@home", "Größe/n"]
)
def test_any_path_may_follow_the_name(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    write_network(tmp_path / path, GAME)
    for name in (f"master@{path}", f"master@~/{path}", f"master@{tmp_path / path}"):
        assert master_name(name).iterations is None and driftboard.bot(name, GAME).insight.readers
        assert driftboard.bot(f"{name}/iterations=3", GAME, iterations=50).playouts == 3


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("master@", "needs the file"),
        ("master/iterations=0", "whole number from 1, not '0'"),
        ("master/turn_round=8", "master/iterations=1"),
        ("master@n.json/iteration=1", "written as master/iterations=1 or master@FILE/iterations=1"),
        ("master:n.json", "a trained master is written master@FILE"),
        ("medium/iterations=1", "only a master's name takes /iterations"),
        ("master@gone.json", "gone.json cannot be read: No such file"),
        ("master@~nobody-at-all/n.json", "cannot be read"),
        ("master@.", "cannot be read"),
        ("master@cut.json", "not valid JSON"),
        ("master@record.json", "is not a network"),
        ("master@foreign.json", "trained for 'flotilla', not for 'ice-miners'"),
        ("master@newer.json", "has format 2.*update"),
        ("master@short.json", "is damaged.*each row of last"),
        ("master@strange.json", "features that this game does not have, such as 'luck'"),
        ("script@horder", "did you mean 'hoarder'"),
        ("mastre", "did you mean 'master'"),
    ],
)
def test_a_bad_name_or_file_says_what_is_wrong(name, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sound = write_network(tmp_path / "sound.json", GAME).read_text()
    Path("cut.json").write_text(sound[:900])
    Path("record.json").write_text(json.dumps(driftboard.Record(GAME, []).to_dict()))
    Path("foreign.json").write_text(sound.replace("ice-miners", "flotilla"))
    Path("strange.json").write_text(sound.replace('"lead": {', '"luck": {'))
    write_network(Path("newer.json"), GAME, format=2)
    write_network(Path("short.json"), GAME, last=["1 2", "1 2", "1 2", "3"])
    with pytest.raises(driftboard.OptionError, match=cause):
        driftboard.bot(name, GAME)


def test_a_master_without_search_sits_beside_a_hard_bot_with_its_usual_budget():
    master, hard = (make(1) for make in duel(GAME, "master/iterations=1", "hard").makers(GAME))
    assert (master.playouts, master.seconds) == (1, 0) and (hard.playouts, hard.seconds) == (3000, 0)


def test_a_worker_needs_no_file(tmp_path):
    path = write_network(tmp_path / "n.json", GAME)
    lineup = Lineup.of("", GAME, [f"master@{path}"], iterations=1)
    here = simulation.simulate(lineup, 2, 1, Machines(1), nothing)
    path.unlink()
    there = simulation.simulate(pickle.loads(pickle.dumps(lineup)), 2, 1, Machines(1), nothing)
    assert here | {"seconds": 0} == there | {"seconds": 0}


def test_a_study_resumes_and_replays_with_its_own_copy_of_a_network(tmp_path):
    path, folder = write_network(tmp_path / "n.json", GAME), tmp_path / "study"
    bots = [f"master@{path}", "easy"]
    study.run(design(bots), tmp_path / "whole", Machines(1), nothing)

    def stop(played):
        if played:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        study.run(design(bots), folder, Machines(1), stop)
    write_network(path, GAME, seed=1)
    study.run(design(bots), tmp_path / "other", Machines(1), nothing)
    resumed = design(bots, begun=study.begun_in(folder))
    assert carrying.outdated(resumed.variants[0]) == bots[:1] and study.games_played(folder) < 6
    path.unlink()
    study.run(design(bots, begun=study.begun_in(folder)), folder, Machines(1), nothing)
    whole, rows, other = ((tmp_path / name / "games.csv").read_text() for name in ("whole", "study", "other"))
    assert rows == whole != other
    steps = [int(row["steps"]) for row in csv.DictReader(rows.splitlines())]
    assert [len(study.remake(folder, row).moves) for row in range(1, 7)] == steps

    (copy,) = (folder / "networks").iterdir()
    copy.write_bytes(copy.read_bytes().replace(b"\n", b"\r\n"))
    assert study.read_study(folder) == resumed
    write_network(copy, GAME, seed=1)
    with pytest.raises(driftboard.Error, match="in this study, has been changed"):
        study.read_study(folder)
    copy.unlink()
    with pytest.raises(driftboard.Error, match="in this study, cannot be read"):
        study.read_study(folder)
    assert len(study.remake(folder, 1).moves) == steps[0]


def test_a_study_without_masters_names_no_network(tmp_path):
    folder = shutil.copytree(ROOT / "tests/saved/0.1/study", tmp_path / "study")
    study.run(study.read_study(folder), folder, Machines(1), nothing)
    assert "networks" not in (folder / "study.json").read_text() and not (folder / "networks").exists()


def test_the_ladder_goes_up_to_each_master(tmp_path):
    own = f"master@{write_network(tmp_path / 'N.json', GAME)}"
    lower = ["easy against random", "medium against easy"]
    assert [one.label for one in design(["easy"]).duels] == lower
    searching = study.design("ice-miners", 2, SHORT, [], ["master/iterations=1", own], 2, 1, None)
    assert [one.label for one in searching.duels] == [
        *lower,
        "hard against medium",
        "master/iterations=1 against medium",
        f"{own} against hard",
    ]


def test_a_study_by_masters_without_search_has_no_slow_bot_on_its_ladder(tmp_path):
    own = f"master@{write_network(tmp_path / 'N.json', GAME)}"
    made = design([own])
    *lower, top = made.duels
    assert [one.label for one in lower] == ["easy against random", "medium against easy"]
    assert top.bots == [f"{own}/iterations=1", "medium"]
    assert list(top.networks.values()) == list(made.variants[0].networks.values())


def test_the_arena_gives_the_first_bots_lead_and_each_seats_thinking_time(monkeypatch):
    game, ticks = driftboard.load("ice-miners", 3, **SHORT), iter(range(0, 10**15, 10**9))
    lineup = duel(game, "easy", "random")
    monkeypatch.setattr(arena.time, "perf_counter_ns", lambda: next(ticks))  # each choice takes a second
    (result,) = arena.arena([lineup], 6, 5, Machines(1), nothing)
    makers, leads, choices = lineup.makers(game), [], {"easy": 0, "random": 0}
    for number in range(6):
        seating, actions, state = lineup.seating(number), [], game.new_state()
        scores = play_game(game, [makers[bot] for bot in seating], game_seed(5, number), actions).scores()
        leads.append(scores.pop(seating.index(0)) - sum(scores) / 2)
        for action in actions:
            if state.to_move >= 0:
                choices[lineup.bots[seating[state.to_move]]] += 1
            state.play(action)
    assert result["lead"]["low"] < result["lead"]["value"] == pytest.approx(sum(leads) / 6)
    assert result["thinking_seconds"] == pytest.approx({"easy": choices["easy"] / 6, "random": choices["random"] / 12})


@pytest.mark.slow
def test_the_commands_take_a_file_and_say_when_a_study_has_an_older_copy(tmp_path):
    path = write_network(tmp_path / "my nets/a:b.json", GAME)
    flags = ["ice-miners", "--option", "goal=2", "--games", 2, "--bots", "master@my nets/a:b.json/iterations=1,easy"]
    assert "thinks" in command("lab", "arena", *flags, "--workers", 2, cwd=tmp_path).stdout
    report = ["lab", "report", *flags, "--skill-games", 0, "--workers", 1, "-o", "study"]
    assert "has changed" not in command(*report, cwd=tmp_path).stderr
    write_network(path, GAME, seed=1)
    assert "has changed since this study began" in command(*report, cwd=tmp_path).stderr
    path.unlink()
    assert json.loads(command("lab", "game", tmp_path / "study", 1).stdout)["moves"]
