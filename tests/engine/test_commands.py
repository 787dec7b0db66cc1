import json
from xml.etree import ElementTree

import pytest
from support import bot_game, command

import driftboard
from driftboard.engine.errors import MissingExtra, require


def test_the_version_names_the_build():
    assert ("(compiled)" if driftboard.is_compiled() else "(interpreted)") in command("--version").stdout


def test_simulate_gives_the_same_result_on_any_number_of_workers():
    flags = ["simulate", "ice-miners", "--bots", "easy,random,random", "--games", 30, "--option", "goal=4", "--json"]
    one, two = (json.loads(command(*flags, "--workers", workers).stdout) for workers in (1, 2))
    assert one["games"] == 30 == pytest.approx(sum(one["wins"])) and one["seconds"] > 0 and one["wins"][0] > 15
    assert one | {"seconds": 0} == two | {"seconds": 0}


def test_replay_and_render_a_record(tmp_path):
    record = bot_game("pack-ice")
    (path := tmp_path / "game.json").write_text(json.dumps(record.to_dict()))
    result = json.loads(command("replay", path, "--json").stdout)
    assert (result["over"], result["scores"], result["winners"]) == (
        True,
        record.replay().scores(),
        record.replay().winners(),
    )
    assert "Floe Camp" in "".join(ElementTree.fromstring(command("render", path).stdout).itertext())


@pytest.mark.parametrize("name", ["standard", "solar-system", "pack-ice", "house"])
def test_exported_content_checks_cleanly_and_renders_with_its_text_as_text(name, tmp_path):
    command("content", "export", name, "-o", path := tmp_path / "mine.toml")
    assert "warning" not in command("check", path).stdout
    path.write_text(path.read_text().replace('"Fellby"', '"<script>&"').replace('"Luna"', '"</text>"'))
    command("render", path, "-o", tmp_path / "out.svg")
    assert not [node for node in ElementTree.parse(tmp_path / "out.svg").iter() if "script" in node.tag]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["replay", "missing.json"], "missing.json: cannot be read"),
        (["check", "bad.toml"], "bad.toml: grid: row 1, hex B1"),
        (["simulate", "ice-miners", "--option", "speed=2"], "unknown option 'speed'"),
        (["simulate", "ice-miners", "--bots", "clever"], "unknown bot 'clever'"),
        (["simulate", "age-of-steam", "--players", "4", "--bots", "easy,easy"], "each of the 4 seats"),
        (["content", "export", "standard", "-o", "bad.toml"], "exists already"),
        (["serve", "--database", "nonsense", "--port", "0"], "must be a URL"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(args, cause, tmp_path):
    (tmp_path / "bad.toml").write_text('format = 1\nname = "x"\nplayers = [3]\ngrid = ". ?"')
    (line,) = command(*args, cwd=tmp_path, status=2).stderr.splitlines()
    assert cause in line


def test_a_missing_extra_says_how_to_install_it():
    with pytest.raises(MissingExtra, match=r'pip install ".\[lab\]"'):
        require("no_such_library", "lab")


def test_an_export_with_a_changed_box_keeps_the_files_comments():
    text = command("content", "export", "house", "--set", "box.hold=5").stdout
    assert "# Effects are written" in text and "\nhouse = true" not in text and text.endswith("[box]\nhold = 5\n")
