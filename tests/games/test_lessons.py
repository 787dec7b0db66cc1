"""What the guides and the notes say is true, short and complete."""

import dataclasses
import functools
import re
import runpy
import tomllib

import pytest
from support import EDITIONS, ROOT, bot_game, load

from driftboard import OVER
from driftboard.drawing.scene import Look
from driftboard.engine import registry
from driftboard.engine.steps import foresee
from driftboard.table import guides
from driftboard.table.notes import notes_on
from driftboard.table.script import LEARNER, all_moves, matching, rehearse

LONGEST_PAGE = 220
STEAM = ["shares_issued", "place_taken", "locomotive_improved", "delivered", "expenses_paid", "goods_grew"]
STEAM += ["income_reduced", "final_score"]
# What each guide must speak of as it happens.
TAUGHT = {
    "ice-miners": ["mined", "drills_idled", "mineral_taken", "built", "game_ended"],
    "standard": [*STEAM, "action_chosen", "track_laid", "urbanized", "income_lost", "went_bankrupt", "section_lost"],
    "solar-system": [*STEAM, "link_built", "planets_moved", "urbanized"],
    "pack-ice": [*STEAM, "track_laid", "ice_cracked"],
    "flotilla": [
        *["sailed", "tile_placed", "dived", "depleted", "toxicity_changed", "sold", "bought", "recruited", "rallied"],
        *["outpost_built", "turned_skyside", "tile_built", "end_set_off", "final_points"],
    ],
}
# The amounts in lessons that are rules, and not things that happen.
RULES = {"$1": "each share and level at payday", "$5": "a share, or a point", "$10": "the first cash, or floating"}
every_guide = pytest.mark.parametrize("key", EDITIONS)


@functools.cache
def rehearsed(key):
    """Each lesson as it is written, with its stop."""
    name, edition = EDITIONS[key]
    guide = guides.read(edition.guide)
    script = rehearse(guides.game_for(name, edition), guide)
    stops = [stop for stop in script.stops for _ in stop.lessons]
    return script, list(zip(guide["lesson"], stops, strict=True))


def numbers_in(value):
    if isinstance(value, dict | list):
        return {n for part in (value.values() if isinstance(value, dict) else value) for n in numbers_in(part)}
    return {abs(value)} if isinstance(value, int) else set()


@every_guide
def test_a_guide_runs_from_the_first_choice_to_the_learners_win(key):
    script, _ = rehearsed(key)
    state = script.stops[0].state.game.new_state()
    for action in script.opening:
        assert state.to_move != LEARNER
        state.play(action)
    assert (script.stops[-1].state.to_move, script.stops[-1].state.winners()) == (OVER, [LEARNER])
    assert all(stop.state.to_move == LEARNER and len(stop.state.legal_actions()) > 1 for stop in script.stops[:-1])


@every_guide
def test_what_a_lesson_claims_is_so(key):
    """`rehearse` has checked what they say has happened."""
    for lesson, stop in rehearsed(key)[1]:
        coming = foresee(stop.state, *stop.advice, *stop.then)
        assert [claim for claim in lesson.get("brings", []) if not matching(claim, coming)] == [], lesson["title"]
        assert lesson.get("holds", {}).items() <= stop.state.to_dict()["players"][LEARNER].items(), lesson["title"]
        assert (
            lesson.get("until", {}).items()
            <= rehearsed(key)[0].stops[stop.number + bool(stop.jump)].state.to_dict().items()
        )


@every_guide
def test_a_lesson_that_names_money_has_it_in_a_claim_or_in_the_advice(key):
    for lesson, stop in rehearsed(key)[1]:
        advised = [event for event in foresee(stop.state, *stop.advice) if event.seat == LEARNER]
        spent = sum(event.changes.get("cash", 0) for event in advised)
        known = numbers_in([lesson.get(part, []) for part in ("after", "holds", "brings")]) | {abs(spent)}
        named = set(re.findall(r"\$\d+", " ".join(lesson["pages"]))) - set(RULES)
        assert {int(amount[1:]) for amount in named} <= known, lesson["title"]


@every_guide
def test_a_guide_teaches_its_game_as_it_happens(key):
    claims = [claim for lesson, _ in rehearsed(key)[1] for claim in lesson.get("after", []) + lesson.get("brings", [])]
    assert set(TAUGHT[key]) <= {claim["kind"] for claim in claims}


def test_the_solar_guide_has_a_delivery_that_only_the_planets_move_allows():
    stops = {lesson["title"]: stop for lesson, stop in rehearsed("solar-system")[1]}
    before, after = stops["And one back"].state, stops["Profit from the swap"].state
    assert "red" in before.to_dict()["stops"]["earth"]["goods"] and after.to_dict()["round"] == 2
    shipping = before.game.action("ship red earth")
    assert not before.is_legal(shipping) and stops["Profit from the swap"].advice[0] == shipping


@every_guide
def test_advice_raises_no_warning_but_the_one_that_its_lesson_is_about(key):
    script, _ = rehearsed(key)
    view, look = registry.view_of(script.stops[0].state.game), Look(LEARNER, acting=True, coached=True)
    warned = [stop for stop in script.stops if stop.advice and view.warning(stop.state, stop.advice, look)]
    assert [stop.lessons[-1].title for stop in warned] == (["Turn Skyside"] if key == "flotilla" else [])


@every_guide
def test_pages_fit_a_phone_and_say_nothing_of_the_look(key):
    notes = [note for section in ("topic", "event") for note in notes_on(load(key), section).values()]
    pages = [page for lesson, _ in rehearsed(key)[1] for page in lesson["pages"]]
    pages = [re.sub(r"\{\d\}", "Easy bot 2", page) for page in pages + [page for note in notes for page in note.pages]]
    assert [page for page in pages if len(page) > LONGEST_PAGE or re.search(r"(?i)\b(click|tap|panel)\b", page)] == []
    assert [page for note in notes for page in note.pages if re.search(r"\d", page)] == []


@every_guide
def test_each_kind_of_step_has_its_note(key):
    record = bot_game(key)
    state, view = record.game.new_state(), registry.view_of(record.game)
    met = {(state.phase_name(), view.topic(state)) for _ in record.steps(state) if state.to_move >= 0}
    topics = {topic for _, topic in met} | (set(view.controls) - {step for step, _ in met})
    assert set(notes_on(record.game, "topic")) == topics
    assert [kind for kind in notes_on(record.game, "event") if not hasattr(view.log, f"on_{kind}")] == []


@every_guide
def test_a_cover_shows_a_game_under_way(key):
    state = guides.cover(*EDITIONS[key]).replay()
    assert state.to_move != OVER and max(state.scores()) >= 4


def test_the_script_that_completes_guides_fills_in_what_is_cut(tmp_path):
    name, edition = EDITIONS["ice-miners"]
    written = edition.guide.read_text("utf-8")
    cut = tmp_path / "guide.toml"
    cut.write_text(re.sub(r'(play = "drill 3"\n).*', r"\1", written, flags=re.S), "utf-8")
    runpy.run_path(str(ROOT / "scripts/make_guides.py"))["make"](name, dataclasses.replace(edition, guide=cut))
    *_, die, pyramid = all_moves(tomllib.loads(cut.read_text("utf-8")))
    assert (die.split()[0], pyramid.split()[0]) == ("die", "pyramid")
