"""What a report says, how often it is wrong, and how surely it finds a fault."""

import random
import re
import runpy
from statistics import mean, stdev

import pytest
from steam import BOARD
from studying import SHORT, answered, design, findings_in, headline, rows, run, varied
from support import ROOT, command

from driftboard.lab import plots, study
from driftboard.lab.design import combinations
from driftboard.lab.reporting.charts import Scale
from driftboard.lab.reporting.naming import Naming
from driftboard.lab.results import Results
from driftboard.lab.statistics import Z, discoveries, games_to_tell, p_value, share_of

BENCHMARK = runpy.run_path(str(ROOT / "benchmarks/findings.py"))


@pytest.fixture(scope="module")
def factorial(tmp_path_factory):
    folder = tmp_path_factory.mktemp("factorial")
    changes = varied(goal=[2, 4], pyramid_up=[99, 100])
    return folder, answered(design(changes, 100, options=SHORT), folder)


def test_headlines_are_ranked_and_there_is_one_for_each_measure(factorial):
    _, found = factorial
    about = found["about_headlines"]
    assert len({one["measure"] for one in about}) == len(about) == len(found["headlines"]) > 4
    assert [one["weight"] for one in about] == sorted((one["weight"] for one in about), reverse=True)
    assert "“Points to win” changes the length" in found["verdict"]
    assert found["variants"][1]["name"] == "Points to win: 2; Chance in 1,000 that the pyramid stands up: 100"


def test_a_main_effect_is_the_paired_mean_over_the_other_key(factorial):
    folder, found = factorial
    lengths = [int(row["length"]) for row in rows(folder)]
    gaps = [(c + d - a - b) / 2 for a, b, c, d in zip(*(lengths[n::4] for n in range(4)), strict=True)]
    effects = {one["key"]: one for one in found["comparisons"] if one["measure"] == "length"}
    assert effects["goal"]["supported"] and not effects["pyramid_up"]["supported"]
    difference = effects["goal"]["difference"]
    assert difference["value"] == pytest.approx(mean(gaps))
    assert (difference["high"] - difference["value"]) / Z == pytest.approx(stdev(gaps) / 10, rel=0.05)
    assert found["main_effects"]["goal"]["2"]["length"]["turns"]["value"] == pytest.approx(
        mean(lengths[::4] + lengths[1::4])
    )
    # Nearly all games of the two odds are the same, which only a paired comparison can see.
    assert effects["pyramid_up"]["could_hide"] < 0.5 * Z * stdev(lengths[2::4]) / 10


def test_every_link_leads_to_a_game_that_shows_its_figure(factorial):
    folder, found = factorial
    html, played = (folder / "report.html").read_text("utf-8"), rows(folder)
    links = set(re.findall(r'href="#(game-\d+)"', html))
    assert len(links) > 20 and links == set(re.findall(r'id="(game-\d+)"', html))
    games = {one["measure"]: [played[row - 1] for row in one["games"]] for one in found["about_headlines"]}
    assert {row["ending"] for row in games["endings"]} == {"stall"}
    short, long = games["length"]
    assert short["variant"].startswith("goal=2") and int(short["length"]) < int(long["length"])


def test_no_difference_says_what_could_hide_and_how_many_games_would_tell(tmp_path):
    found = answered(design(varied(goal=[3, 3]), 40, options=SHORT), tmp_path)
    assert "The variants show no difference." in found["verdict"]
    assert not any(one["supported"] for one in found["comparisons"])
    hidden = re.findall(
        r"difference of up to ([\d.]+) [\w ]+ could hide; about ([\d,]+) games", headline(found, "variants")
    )
    assert len(hidden) == 2 and all(float(size) > 0 and int(games.replace(",", "")) > 40 for size, games in hidden)


def test_so_many_games_do_tell_four_times_in_five():
    games, dice = games_to_tell(0.05, 0.05, 100), random.Random(1)
    shares = (share_of(sum(dice.random() < 0.55 for _ in range(games)), games) for _ in range(300))
    assert 0.74 < mean(p_value(share.value - 0.5, share.error) < 0.05 for share in shares) < 0.88
    assert (
        discoveries([0.03, 0.02, 0.6, 0.035]) == [True, True, False, True] and discoveries([0.03, 0.6]) == [False] * 2
    )


def test_a_few_games_give_no_verdict(tmp_path):
    found = answered(design(varied(goal=[2, 4]), 1, options=SHORT), tmp_path)
    assert found["verdict"].startswith("Too few games") and found["figures"]["length"]["turns"][0]["high"] is None
    assert not any("No seat shows" in text or "inf" in text for text in found["headlines"])


def test_seats_are_compared_by_their_edge_and_not_by_the_number_of_players(tmp_path):
    found = answered(design(varied(players=[2, 4]), 80, ("random",), options={"goal": 1, "stall_rounds": 2}), tmp_path)
    first = found["figures"]["seats"]["seat 1"]
    assert first[0]["low"] > first[1]["high"]
    assert not any(one["supported"] for one in found["comparisons"] if one["measure"] == "seats")


def test_two_versions_of_a_board_are_named_by_what_differs():
    other = BOARD | {"city": [BOARD["city"][0] | {"name": "Elsewhere"}, *BOARD["city"][1:]]}
    made = design([("map=a.toml", {"map": BOARD}), ("map=b.toml", {"map": other})], 1, name="age-of-steam")
    first, second = Naming(made.variants).names
    assert first == "Board: a.toml" and second.startswith("Board: b.toml (") and second.endswith("Name: Elsewhere)")
    other = BOARD | {"city": [city | {"goods": 4} for city in BOARD["city"]]}
    naming = Naming(design([("map=x", {"map": BOARD}), ("map=x", {"map": other})], 1, name="age-of-steam").variants)
    assert naming.short_names == [BOARD["name"], f"{BOARD['name']} ({len(BOARD['city'])} changes)"]
    assert "Starting goods: 4 in place of 2" in naming.notes[0]


def test_opposite_edges_are_not_averaged_and_a_key_that_is_given_twice_has_all_its_values(tmp_path):
    changes = combinations("ice-miners", SHORT, [("box.start", ["{1={red=2}}"]), ("box.start", ["{2={red=2}}"])], None)
    found = answered(design(changes, 120, options=SHORT), tmp_path)
    assert "The seats are uneven in 2 of the 2 variants" in found["verdict"]
    assert all(f"Seat {seat} has an edge in 1 of the 2" in headline(found, "seats") for seat in (1, 2))


@pytest.mark.parametrize("ends", [(0, 0), (1, 1), (0.49, 0.51), (0.0, 1.0), (0.26, 0.74)])
def test_an_axis_holds_its_figures_with_few_numbers(ends):
    figures = [share_of(round(share * 1000), 1000) for share in ends]
    scale = Scale.around(figures)
    assert (
        2 <= len(scale.ticks) <= 4 and 0 <= scale.low <= figures[0].low + 1e-9 and figures[1].high <= scale.high + 1e-9
    )


def test_a_measure_can_still_be_had_as_a_picture(tmp_path):
    made = design(games=3, options=SHORT)
    assert plots.plot(Results(made, run(made, tmp_path)).sections["seats"], ["one"], 0.5).startswith("data:image/svg")


def test_identical_variants_raise_a_false_alarm_in_about_one_study_of_twenty():
    pool, dice = BENCHMARK["Pool"]("ice-miners", 2, [], 300, SHORT), random.Random(1)
    found = [BENCHMARK["alarms"](pool.identical(3, 60, dice)) for _ in range(200)]
    for question in found[0]:
        assert 0 < sum(one[question] for one in found) <= 16  # of which 10 are expected at most


@pytest.mark.slow
def test_the_first_seats_edge_shows_among_twelve_variants(tmp_path):
    flags = ["--games", 1000, "--vary", "goal=6..9", "--vary", "supply=4,6,8", "--skill-games", 0, "--workers", 1]
    command("lab", "report", "ice-miners", *flags, "-o", tmp_path)
    found = findings_in(tmp_path)
    assert "Seat 1 has an edge" in found["verdict"] and headline(found, "seats") in found["headlines"][:3]
    assert sum(seat["supported"] for seat in found["seats"][:12]) >= 10
    assert "No seat shows an edge" not in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.slow
def test_eight_more_points_on_envoy_are_the_first_headline_and_the_cause(tmp_path):
    effects = 'crew.Envoy.sinkside.effects="influence 3","influence 3, points 8"'
    flags = ["--players", 4, "--games", 200, "--vary", effects, "--without", "Envoy", "--skill-games", 0]
    command("lab", "report", "flotilla", *flags, "--workers", 1, "-o", tmp_path)
    found = findings_in(tmp_path)
    assert found["headlines"][0] == headline(found, "crew") and found["verdict"].startswith("Wins with Envoy go from")
    assert [cause["supported"] for cause in found["causes"]] == [False, True]
    assert study.remake(tmp_path, found["about_headlines"][0]["games"][0]).moves
