import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import tools
from servers import Match
from support import ROOT, command

EXAMPLES = ROOT / "examples"


def python(*args, env=None):
    result = subprocess.run(
        [sys.executable, *map(str, args)], capture_output=True, text=True, env=os.environ | (env or {})
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_a_bot_of_ones_own_plays_alone_in_simulate_and_in_the_arena():
    assert "winners [" in python(EXAMPLES / "my_bot.py")
    flags = ["ice-miners", "--bots", "my_bot:Greedy,random", "--games", 60, "--seed", 1, "--workers", 2, "--json"]
    assert json.loads(command("simulate", *flags, cwd=EXAMPLES).stdout)["games"] == 60
    assert json.loads(command("lab", "arena", *flags, cwd=EXAMPLES).stdout)["results"][0]["wins"]["value"] > 0.5


@pytest.mark.slow
def test_the_learner_ends_up_beating_random():
    assert float(re.search(r"([\d.]+)%", python(EXAMPLES / "learner.py"))[1]) > 65


@pytest.mark.slow
def test_a_short_run_of_maskable_ppo_learns_and_its_model_can_play(tmp_path):
    tools.need(importlib.util.find_spec("sb3_contrib"), "sb3-contrib is missing: install the sb3 extra")
    report = python(EXAMPLES / "maskable_ppo.py", "--steps", 200_000, "--games", 400, "--save", tmp_path / "miner")
    untrained, trained = (float(share) for share in re.findall(r"trained: ([\d.]+)%", report))
    assert untrained < 10 and trained > 25
    script = f"""
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from driftboard.adapters import gymnasium
options = dict(skip_forced=True, dense_actions=True, scaled=True, illegal="raise")
rival = MaskablePPO.load({str(tmp_path / "miner")!r})
env = gymnasium.env("ice-miners", rival, **options)
learner = MaskablePPO("MlpPolicy", env, n_steps=64, seed=1).learn(64)
print(evaluate_policy(learner, env, 10, warn=False)[0])
"""
    assert float(python("-c", script)) < 0.5
    flags = ["--bots", "trained_bot:Trained,random", "--games", 20, "--seed", 1, "--workers", 1, "--json"]
    path = os.pathsep.join([str(EXAMPLES), os.environ.get("PYTHONPATH", "")])
    arena = command("lab", "arena", "ice-miners", *flags, cwd=tmp_path, env={"PYTHONPATH": path})
    assert json.loads(arena.stdout)["results"][0]["wins"]["value"] > 0.5


@pytest.mark.slow
def test_a_game_in_another_package_gets_everything_through_its_entry_point(tmp_path, serve, sqlite):
    source = shutil.copytree(EXAMPLES / "pig", tmp_path / "source")
    python(
        "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-index", "--target", tmp_path / "site", source
    )
    env = {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), os.environ.get("PYTHONPATH", "")])}
    arena = command(
        "lab", "arena", "pig", "--bots", "medium,random", "--option", "goal=8", "--seed", 1, "--json", env=env
    )
    assert json.loads(arena.stdout)["results"][0]["wins"]["value"] > 0.5
    command("lab", "report", "pig", "--games", 20, "--skill-games", 2, "-o", tmp_path / "study", env=env)
    assert "Wins by seat" in (tmp_path / "study/report.html").read_text()
    script = """
import driftboard, pickle, pyspiel, pettingzoo.test
from driftboard.adapters import openspiel, pettingzoo as zoo
game = driftboard.load("pig", 3)
state = game.new_state()
state.apply(4)
assert pickle.loads(pickle.dumps(state)).to_dict() == state.to_dict() != game.new_state().to_dict()
pyspiel.random_sim_test(pyspiel.load_game("driftboard_pig"), num_sims=3, serialize=True, verbose=False)
pettingzoo.test.api_test(zoo.env(game))
import gymnasium, gymnasium.utils.env_checker, driftboard.adapters.gymnasium
env = gymnasium.make("driftboard/Pig-v0", dense_actions=True, scaled=True)
gymnasium.utils.env_checker.check_env(env.unwrapped)
assert env.unwrapped.actions.notations == ["roll", "hold"] and openspiel.wrap(game).utility_sum() == 1
"""
    python("-c", script, env=env)
    http = serve(sqlite, env=env).http
    assert "Roll on, or hold?" in http.get("/").text and http.get("/covers/pig/pig.svg").status_code == 200
    match = Match(http, "pig")
    assert "data-moves" in match.get("/scene", seat=[0, 1])["controls"] and match.move("hold")["scores"] != [0, 0]
    log = match.get("/log")["log"]
    assert log[0]["turn"] == "Setting up" and [line["turn"][:6] for line in log if "hold" in line["text"]] == ["Turn 1"]
    (saved := tmp_path / "pig.json").write_text(json.dumps(match.get("/record")))
    events = map(json.loads, command("replay", saved, "--events", env=env).stdout.splitlines())
    assert [event["cause"] for event in events] == match.moves()
