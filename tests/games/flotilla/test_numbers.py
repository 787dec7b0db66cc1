"""Each number of Flotilla's box.toml, changed."""

import pytest
from fleet import BOX, BUILDINGS, PLAIN, do, moor, points, put, skyside, start, stow
from support import legal, load, play, refused
from wording import button, scene

import driftboard
from driftboard.engine import registry
from driftboard.games.flotilla.files.limits import FlotillaNumbers
from driftboard.games.flotilla.rules import scoring
from driftboard.games.flotilla.view.cards import face_text
from driftboard.web.rulebooks import rules_text


def under(version=1, **numbers):
    return start(options={"rules_version": version, "set": {f"box.{key}": value for key, value in numbers.items()}})


def trading(state, deals=9):
    state.player.currency = 500
    return do(state, f"transactions {deals}")


def panels(state):
    return "".join(panel.body for panel in scene(state).panels)


def test_the_model_holds_the_box_as_it_is():
    numbers = load("flotilla").numbers
    assert FlotillaNumbers.model_validate(numbers).model_dump() == numbers


def test_the_point_supply():
    state = under(points_for_each_player=2)
    assert "6 points left" in scene(state).status
    assert (do(state, "points 5").last_round, do(state, "points 1").last_round) == (0, 2)


@pytest.mark.parametrize("skiffs", [1, 8])
def test_skiffs_and_their_price(skiffs):
    state = trading(under(skiffs=skiffs, skiff_price=7))
    for _ in range(skiffs - 1):
        assert button(state, "buy skiff")[0] == "Buy a skiff −$7"
        play(state, "buy skiff")
    refused(state, "buy skiff", "all your skiffs are in play")
    assert state.player.currency == 500 - 7 * (skiffs - 1) and scene(state).top.count("skiff-0-") == skiffs


def test_outposts_beyond_the_listed_prices_cost_as_much_as_the_last():
    state = trading(under(outposts=7, floating=[0, 0]))
    state.player.add_skiff()
    play(state, ",".join(f"outpost {stack}" for stack in (1, 1, 1, 2, 2, 2, 3)))
    assert state.player.currency == 500 - (1 + 2 + 3 + 4 + 5 + 6 + 6)
    refused(state, "outpost 3", "built all your outposts")
    refused(trading(under(outposts=0)), "outpost 1", "built all your outposts")


def test_floating():
    assert play(trading(under(floating=[3, 40])), "outpost 1").player.currency == 500 - 1 - 3
    assert play(trading(skyside(under(floating=[3, 40]))), "outpost 4").player.currency == 500 - 7 - 40


def test_seals_and_the_consolation():
    state = do(under(seals=1, consolation=3), "seal 2 traders")
    assert (sum(state.player.seals), points(state)) == (1, 3)
    assert "You have 3 influence" in scene(do(state, "recruit delvers")).prompt
    assert points(do(under(seals=0, consolation=0), "seal traders, recruit delvers")) == 0


def test_the_hold():
    state = moor(put(under(hold=6), M9=PLAIN), "M9")
    stow(state, "kelp", 5)
    do(state, "dive shallow", "die 1, die 1, load 1")
    assert state.player.barrels(0) == 6 and state.phase_name() == "play" and ">6<" in scene(state).top


def test_the_market_s_points():
    state = under(market_points={"bottom": 3, "top": 7})
    state.player.resources[0] = 2
    play(trading(state, 4), "sell kelp, sell kelp, buy fuel").tasks.pop(0)  # so that the turn ends
    play(state, "buy fuel")
    assert points(state) == 3 + 7 and "◂ 3★" in panels(state) and "7★ a step ▸" in panels(state)


@pytest.mark.parametrize(("highest", "a"), [(1, 1), (6, 6)])
def test_the_highest_dial_bounds_the_dials_and_a(highest, a):
    state = do(skyside(under(highest_dial=highest), BUILDINGS[0]), "dial 9 speakers")
    assert state.dials[0] == highest
    assert points(do(state, "build", f"build {BUILDINGS[0]}, place M9 0")) == a


@pytest.mark.parametrize(("space", "skips"), [(0, False), (2, True), (3, False)])
def test_the_space_that_may_be_skipped(space, skips):
    state = do(under(skippable_space=space), "influence traders")
    assert ("influence traders skip" in legal(state)) == skips
    assert panels(state).count("This space may be skipped") == 4 * bool(space)


@pytest.mark.parametrize(("version", "moves"), [(1, "dial traders"), (2, "research dial, dial traders")])
def test_breakthroughs_for_a_dial(version, moves):
    assert do(skyside(under(version, breakthroughs_for_a_dial=1)), "research 1", f"die 2, {moves}").dials[1] == 2


@pytest.mark.parametrize(("version", "moves"), [(1, ""), (2, ", research founders")])
def test_dice_for_bonuses(version, moves):
    state = skyside(under(version, dice_for_bonuses=2))
    state.found, state.player.currency = [7], 0
    assert do(state, "research 2", f"die 3, die 3{moves}").player.currency == 10 and "take 2 dice" in panels(state)


def test_final_scoring():
    state = under(currency_for_a_point=3, resources_for_a_point=1, majorities=[9, 6, 2])
    for seat, player in enumerate(state.players):
        player.currency, player.resources[0], player.seals[0] = 10, 5, 3 - seat
    assert [scoring.final_parts(state, seat) for seat in range(3)] == [[3, 5, 0, prize] for prize in (9, 6, 2)]
    assert "the second most 6 and the third most 2" in panels(state)
    assert "the most score 4." in panels(under(majorities=[4]))


def test_a_count_changes_only_with_the_components():
    dice = {"research_dice": load("flotilla").content["research_dice"][:5]}
    assert registry.warnings_of(load("flotilla", set=dice)) == ["there are 5 research dice, and a full box has 7"]
    assert registry.warnings_of(load("flotilla", set=dice | {"box.counts.research_dice": 5})) == []
    for key, count in load("flotilla").numbers["counts"].items():
        with pytest.raises(driftboard.OptionError, match=rf"box.counts.{key}: it only says .* they have {count} "):
            load("flotilla", set={f"box.counts.{key}": count - 1})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"box.currency_for_a_point": 0}, "box.currency_for_a_point: must be a whole number from 1 to 99"),
        ({"box.skiffs": 9}, "box.skiffs: must be a whole number from 1 to 8"),
        ({"box.floating": [1]}, "box.floating: must be a list of 2"),
        ({"box.skippable_space": 6}, "box.skippable_space: no ring has more than 5 spaces"),
        ({"box.consolation": 5}, "box.consolation: the rewards for influence.* for ever"),
        ({"crew.Envoy.sinkside.effects": "gold 3"}, "crew.Envoy.sinkside.effects: .*unknown effect 'gold'"),
    ],
)
def test_a_number_that_would_break_the_game_is_refused_with_the_cause(changes, cause):
    with pytest.raises(driftboard.OptionError, match=cause):
        load("flotilla", set=changes)


def test_a_file_s_own_numbers_count_in_its_checks():
    with pytest.raises(driftboard.ContentError, match="for ever"):
        start(box={"consolation": 5})
    rings = {name: board | {"ring": ["recruit"]} for name, board in BOX["guilds"].items()}
    assert start(guilds=rings, box={"consolation": 0, "skippable_space": 1}).phase_name() == "play"


def test_numbers_that_put_something_out_of_reach_are_warned_of():
    assert registry.warnings_of(load("flotilla", set={"box.dice_for_bonuses": 8, "box.skiffs": 2})) == [
        "Fleet Harbor needs skiffs = 3, and no player can have more than 2",
        "box.dice_for_bonuses is 8, and no roll of research has more than 7",
    ]


def test_one_card_can_be_changed():
    tables = load("flotilla", set={"crew.Envoy.sinkside.effects": "points 2, draw 1"}).tables
    envoy = [card.name for card in tables.cards].index("Envoy")
    assert face_text(tables, envoy, 0) == "Sail 1. Score 2 points. Draw 1 tile"


def page(**options):
    game = load("flotilla", **options)
    text = rules_text(registry.edition_of(game), game)
    return text.opening + text.body


def test_the_rules_page_marks_every_number_in_force():
    usual = load("flotilla").numbers
    changes = {key: value - 1 for key, value in usual.items() if isinstance(value, int)}
    changes |= {"floating": [31, 32], "market_points": {"bottom": 33, "top": 34}, "majorities": [35]}
    for version in 1, 2:
        text = page(rules_version=version, set={"box": changes})
        marked = {part.partition("</mark>")[0].rpartition(">")[2] for part in text.split("<mark")[1:]}
        assert marked >= {"99", "11", "31", "32", "33", "34", "35", "3", "5", "9", "2", "1", "4"}
        assert text.count('<mark class="changed"') >= 20 and "{{" not in text and "{%" not in text


def test_the_rules_page_is_that_of_the_version_in_force():
    first, second = page(), page(rules_version=2)
    for words in "rules version 1<", "give each wild one a guild", "after placing the rest":
        assert words in first and words not in second
    for words in "rules version 2<", "Each die is spent once", "without naming a guild":
        assert words in second and words not in first
