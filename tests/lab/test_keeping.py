"""Studies are not lost."""

import gzip
import json
import shutil

import pytest
from studying import SHORT, answered, design, findings_in, rows, run, varied
from support import ROOT, command

import driftboard
from driftboard.lab import archive, lineup, study
from driftboard.lab.reporting.evidence import games_in


def ends_as_written(folder, row):
    end = study.remake(folder, int(row["row"])).replay()
    return (end.steps, end.scores()) == (int(row["steps"]), [int(row["score_p1"]), int(row["score_p2"])])


def stopping_at(games):
    def progress(played):
        if played >= games:
            raise KeyboardInterrupt

    return progress


def change_the_bots(monkeypatch):
    usual = lineup.seeded_maker
    monkeypatch.setattr(lineup, "seeded_maker", lambda name, *more: usual("random", *more))


def test_a_second_run_on_a_folder_is_refused_and_spoils_nothing(tmp_path):
    refusals = []

    def run_another(played):
        if played and not refusals:
            flags = ["--games", 20, "--seed", 1, "--skill-games", 0, "-o", tmp_path]
            refusals.append(command("lab", "report", "ice-miners", *flags, status=2).stderr)

    run(design(games=20), tmp_path, progress=run_another)
    assert "another run is using" in refusals[0]
    assert [int(row["row"]) for row in rows(tmp_path)] == list(range(1, 21))


def test_a_study_grows_into_the_one_that_had_that_many_games_from_the_start(tmp_path):
    def study_of(games):
        return design(varied(goal=[1, 2]), games, options=SHORT, skill=games // 3)

    answered(study_of(3), tmp_path / "grown")
    assert answered(study_of(7), tmp_path / "grown") == answered(study_of(7), tmp_path / "whole")
    for name in (*study.FILES, *archive.FILES):
        grown, whole = ((tmp_path / folder / name).read_bytes() for folder in ("grown", "whole"))
        assert grown == whole if name in study.FILES else gzip.decompress(grown) == gzip.decompress(whole)
    for other, cause in (study_of(6), "has 7 games of each variant"), (design(), "its variants are goal=1; goal=2"):
        with pytest.raises(driftboard.Error, match=cause):
            run(other, tmp_path / "grown")


def test_games_open_whatever_becomes_of_the_bots_also_with_a_clock(tmp_path, monkeypatch):
    run(design(games=4, bots=("medium",), options=SHORT, budget=(0.001, None)), tmp_path)
    change_the_bots(monkeypatch)
    assert all(ends_as_written(tmp_path, row) for row in rows(tmp_path))
    (tmp_path / archive.MOVES).unlink()
    with pytest.raises(driftboard.Error, match="--seconds"):
        study.remake(tmp_path, 1)


def test_a_released_study_gets_a_report_and_never_shows_another_game_than_its_row(tmp_path, monkeypatch):
    folder = shutil.copytree(ROOT / "tests/saved/0.1/study", tmp_path / "study")
    assert answered(study.read_study(folder), folder)["variants"][0]["name"] == "Points to win: 3"
    assert "unpaired" in (folder / "report.html").read_text("utf-8") and ends_as_written(folder, rows(folder)[0])
    change_the_bots(monkeypatch)
    with pytest.raises(driftboard.Error, match="now play it differently"):
        study.remake(folder, 1)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob(f"tests/saved/*/study/{archive.MOVES}")), ids=lambda path: path.parts[-3]
)
def test_a_saved_study_gives_its_findings_again_and_keeps_its_games_whatever_the_bots_do(path, tmp_path, monkeypatch):
    folder = shutil.copytree(path.parent, tmp_path / "study")
    change_the_bots(monkeypatch)
    found, saved = answered(study.read_study(folder), folder), findings_in(path.parent)
    assert [variant["name"] for variant in found["variants"]] == [variant["name"] for variant in saved["variants"]]
    assert rows(folder) == rows(path.parent) and all(ends_as_written(folder, row) for row in rows(folder))


def test_a_study_that_was_begun_without_an_archive_keeps_its_later_games(tmp_path):
    made = design(games=12, options=SHORT)
    with pytest.raises(KeyboardInterrupt):
        run(made, tmp_path, progress=stopping_at(1))
    progress = json.loads((tmp_path / "progress.json").read_text())
    del progress["archive"]
    (tmp_path / "progress.json").write_text(json.dumps(progress))
    answered(made, tmp_path)
    assert study.kept_rows(tmp_path, archive.MOVES) == range(2, 13)
    assert all(ends_as_written(tmp_path, row) for row in rows(tmp_path))


def test_what_a_killed_run_left_in_the_archive_is_cut_off(tmp_path):
    made = design(games=12, options=SHORT)
    with pytest.raises(KeyboardInterrupt):
        run(made, tmp_path, progress=stopping_at(2))
    for name in archive.FILES:
        with (tmp_path / name).open("ab") as file:
            file.write(gzip.compress(b'{"row":6,"moves":[]}\n')[:-9])
    assert ends_as_written(tmp_path, rows(tmp_path)[1])
    run(made, tmp_path)
    assert [game["row"] for game in games_in(tmp_path)] == list(range(1, 13))
    assert ends_as_written(tmp_path, rows(tmp_path)[5])
    (tmp_path / archive.MOVES).write_bytes(b"x" * 100_000)
    with pytest.raises(driftboard.Error, match=r"moves\.jsonl\.gz is damaged"):
        study.remake(tmp_path, 1)
