"""Sheets to proofread and print."""

import copy
import html
import json
import re
from itertools import pairwise

import pytest
from support import bot_game, command, load

from driftboard.drawing import paper
from driftboard.drawing.printing import printed
from driftboard.engine import registry, uploads
from driftboard.games.flotilla.rules.words import SIDES
from driftboard.games.flotilla.view import cards

MAPS = registry.content_format("age-of-steam").shipped()
HOUSE_2 = registry.content_format("flotilla").shipped()["house-2"]


def sheets_of(game):
    return str(printed(uploads.content_of(game)).body)


def section(body, title):
    return next(part for part in body.split("<section") if f"<h2>{title}</h2>" in part)


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


@pytest.mark.parametrize("components", ["house", "house-2"])
def test_both_faces_of_every_card_tile_artifact_and_objective_are_there(components):
    game = load("flotilla", components=components)
    tables, body = game.tables, sheets_of(game)
    pairs = [words(pair) for pair in section(body, "Crew").split('class="folding')[1:]]
    assert len(pairs) == 52 and section(body, "More starters").count('class="folding') == 4 * 6
    for number, pair in enumerate(pairs):
        assert pair.count(tables.cards[number].name + " ") >= 2
        for side in range(len(SIDES)):
            assert all(sentence in pair for sentence in cards.face_text(tables, number, side).split(". "))
    assert re.findall(r'aria-label="Tile (\d+)\.', body) == [str(number) for number in range(1, 93)]
    assert all(section(body, "Artifacts").count(html.escape(one.name)) == 2 for one in tables.artifacts)
    shown = section(body, "Objectives")
    assert all(shown.count(f">{face.name}<") == 3 for faces in tables.objectives for face in faces)
    assert section(body, "Dice").count("icon die") == 6 * (3 + 7)
    assert section(body, "Guilds").count("<li") == sum(map(len, tables.rings)) + 4 * tables.highest_dial
    assert re.findall(r"ring for (\d) players", body) == ["3", "4", "5"]
    assert " ".join(f"${price}" for price in tables.prices) in words(body).replace(" start", "")
    assert len(re.findall(r"Seat \d of \d", body)) == 3 + 4 + 5


@pytest.mark.parametrize("path", ["sinkside.toxicity=5", "skyside.cost=water", "skyside.deck=nw", "skyside.sonar=e w"])
def test_a_tile_shows_what_the_table_only_tells(path):
    def drawn(game):
        return re.sub(r'aria-label="[^"]*"', "", section(sheets_of(game), "Ocean tiles"))

    key, value = path.split("=")
    changed = load("flotilla", set={f"tile.1.{key}": int(value) if value.isdigit() else value})
    assert drawn(changed) != drawn(load("flotilla"))


def test_names_stay_text_and_an_empty_box_prints():
    components = copy.deepcopy(load("flotilla").options["components"])
    components |= {"name": "</title><b>Mine", "tile": [], "artifact": [], "objective": [], "house": False}
    components["crew"][2]["name"] = "<script>x</script>"
    document = printed(uploads.read_content(components)).document()
    assert "<script" not in document and "<b>Mine" not in document and "&lt;script&gt;x" in document
    assert "Ocean tiles" not in document and "House content" not in document


@pytest.mark.parametrize("board", MAPS)
def test_a_board_is_covered_by_overlapping_pages_that_fit_the_paper(board):
    body = sheets_of(registry.load("age-of-steam", map=board))
    found = re.findall(r'viewBox="([^"]*)" width="([\d.]+)mm" height="([\d.]+)mm" role="img" aria-label="Page', body)
    windows = [[float(number) for number in box.split()] for box, _, _ in found]
    scale = float(found[0][1]) / windows[0][2]
    assert 1 < len(windows) <= 6 and all(float(wide) <= 259 and float(high) <= 185 for _, wide, high in found)
    for start, size in ((0, 2), (1, 3)):
        spans = sorted({(window[start], window[start] + window[size]) for window in windows})
        overlaps = [(end - following) * scale for (_, end), (following, _) in pairwise(spans)]
        assert overlaps == pytest.approx([paper.OVERLAP] * len(overlaps), abs=0.02)
    drawing = registry.view_of(registry.load("age-of-steam", map=board)).drawing
    for x, y in drawing.places:
        assert any(left <= x <= left + wide and top <= y <= top + high for left, top, wide, high in windows)
    if board != "solar-system":
        assert abs(drawing.centers[1][1] - drawing.centers[0][1]) * scale == pytest.approx(38.1, abs=0.05)


def test_the_command_writes_one_file_for_a_box_or_a_record_and_names_what_it_cannot(tmp_path):
    command("render", HOUSE_2, "--sheets", "--set", "crew.Nurse.name=Night Nurse", "-o", tmp_path / "box.html")
    document = (tmp_path / "box.html").read_text("utf-8")
    assert "Night Nurse" in document and "@page" in document and not re.search(r'(src|href)="[^#]', document)
    for key in ("pack-ice", "ice-miners"):
        (tmp_path / f"{key}.json").write_text(json.dumps(bot_game(key).to_dict()))
    assert "The board, page A1" in command("render", tmp_path / "pack-ice.json", "--sheets").stdout
    assert "no map or component file" in command("render", tmp_path / "ice-miners.json", "--sheets", status=2).stderr
    assert "name them box.html" in command("render", HOUSE_2, "--sheets", "-o", tmp_path / "box.pdf", status=2).stderr
