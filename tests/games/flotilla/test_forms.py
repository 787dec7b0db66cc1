"""What a component file may do in either version: no survivor cards, a list of skiff prices, objectives per item."""

import copy

import pytest
from fleet import BOX, DEEP, ISLAND, ONE_WEDGE, OTHERS, PLAIN, SHALLOW, WEDGED, do, moor, points, put, start
from support import load, play
from wording import button, log, scene

import driftboard
from driftboard.drawing.scene import Look
from driftboard.engine import registry
from driftboard.games.flotilla.rulebook import lists
from driftboard.games.flotilla.rules import objectives
from driftboard.games.flotilla.rules.position import NEW_TURN

either_version = pytest.mark.parametrize("version", [1, 2])


def house(**changes):
    return copy.deepcopy(load("flotilla").options["components"]) | changes


def warnings(components):
    return registry.warnings_of(load("flotilla", components=components))


@either_version
def test_without_survivor_cards_their_space_scores_and_says_so(version):
    state = start(rules_version=version, crew=BOX["crew"][:-1])
    assert state.to_dict()["decks"]["survivors"] is None
    assert points(do(state, "survivor 2")) == 2 + 2 and len(state.player.hand) == 4
    assert "Survivors" not in lists.crew(state.game) and "Recruit 1 from the Survivors" in lists.tracks(start().game)
    assert "Recruit" not in lists.tracks(state.game) + next(p.body for p in scene(state).panels if p.title == "Tracks")


def test_no_survivor_cards_is_no_mistake_but_too_few_may_be():
    crew = house()["crew"]
    guild_crew = [card for card in crew if card["guild"] != "survivors"]
    assert len(guild_crew) == 6 + 40 and warnings(house(crew=guild_crew)) == []
    assert warnings(house(crew=crew[:-1])) == ["there are 5 survivor crew, and a full box has 6"]


@either_version
def test_a_skiff_sells_by_how_many_have_turned_and_the_last_price_holds(version):
    state, paid = start(4, rules_version=version, skiff_sale=[9, 5, 2]), []
    for seat in range(4):
        before = moor(state, *[state.tables.grid.names[state.player.home()]] * 2).player.currency
        play(state, "play captain")
        prompt, told = scene(state).prompt, log(state, "turn")
        paid.append(state.players[seat].currency - before)
        assert f"sells 2 skiffs for ${paid[-1]}" in told[0]
        assert ("sells for $9 now, and for $5 once another" in prompt) == (seat == 0)
    assert paid == [18, 10, 4, 4]
    assert "$9 for the 1st, $5 for the 2nd, $2 for the 3rd and $2 for the 4th player" in lists.tracks(state.game)


@pytest.mark.parametrize(("sale", "move"), [(6, "stay"), ([40, 0], "turn"), ([0, 40], "stay")])
def test_a_bot_turns_early_for_a_price_that_is_about_to_fall(sale, move):
    state = moor(start(skiff_sale=sale), "M10", "M10")
    state.round = 8
    do(state, "rally")
    assert state.notation(driftboard.bot("medium", state.game, 1).choose(state)) == move


def goals(per="deep", **more):
    face = {"name": "Trench", "values": [2, 3, 1], "per": per, **more}
    plain = {"name": "Hut", "values": [4]}
    return {"objective": [{"sinkside": face, "skyside": face}, *[{"sinkside": plain, "skyside": plain}] * 5]}


def trading(state):
    state.player.currency = 50
    return do(state, "transactions 1")


@either_version
def test_an_objective_scores_its_top_value_for_each_that_its_taker_has(version):
    state = trading(put(start(rules_version=version, **goals("tiles")), M9=PLAIN, N9=OTHERS[0]))
    assert "6 points" in button(state, "outpost 1")[0]
    assert "for each tile placed" in next(p.body for p in scene(state).panels if p.title == "Objectives")
    assert "3, 2, 1 for each tile placed" in lists.objectives(state.game)
    assert log(state, "outpost 1") == [
        "P0 has 2 tiles placed, and the Trench gives 3 for each.",
        "P0 builds the Trench afloat for $11, and scores 6 points.",
    ]
    assert (points(play(trading(state), "outpost 1")), state.supply) == (6 + 4, 290)


def test_one_that_would_score_nothing_is_warned_of():
    state = trading(start(**goals()))
    state.tasks = [NEW_TURN]
    warning = registry.view_of(state.game).warning(state, [state.parse("outpost 1")], Look(0, True, coached=True))
    assert warning == "The Trench would gain nothing: you have 0 deep tiles."


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(("tile", "move"), [(DEEP, "outpost 1"), (PLAIN, "outpost 2")])
def test_bots_take_it_when_it_scores_most(level, tile, move):
    state = trading(put(start(**goals(values=[9]), box={"floating": [0, 0], "skiffs": 1}), M9=tile))
    assert state.notation(driftboard.bot(level, state.game, 1).choose(state)).replace("3", "2") == move


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"skiff_sale": []}, "skiff_sale: must not be empty"),
        ({"skiff_sale": [6, -1]}, "skiff_sale: should be greater than or equal to 0"),
        ({"skiff_sale": [1] * 6}, "skiff_sale: should have at most 5 entries, not 6"),
        (goals("gold"), "objective 1, sinkside, per: should be 'tiles', 'deep'"),
        ({"outpost_prices": {"sinkside": [1] * 5, "skyside": [1] * 6}}, "sinkside: give at least 6 prices"),
    ],
)
def test_a_faulty_form_is_refused_with_its_place(changes, cause):
    with pytest.raises(driftboard.ContentError, match=cause):
        start(**changes)


def test_forms_that_may_be_mistakes_are_warned_of_and_older_files_gain_no_key():
    assert "the last holds for all who turn later" in warnings(house(skiff_sale=[8, 4]))[0]
    assert warnings(house(skiff_sale=[8, 7, 6, 5, 4])) == []
    assert "Trench scores per skiffs, and nobody who can take it has any" in warnings(house(**goals("skiffs")))
    assert sum("per deep, which counts what the backs" in text for text in warnings(house(**goals()))) == 1
    assert "per" not in house()["objective"][0]["sinkside"] and house()["skiff_sale"] == 6


@pytest.mark.parametrize(
    ("per", "had"),
    [("shallow", 1), ("medium", 4), ("deep", 0), ("sites", 1), ("circles", 1), ("depleted", 1), ("outposts", 2)]
    + [("traders", 3), ("delvers", 1)],
)
def test_what_else_an_objective_may_count(per, had):
    state = put(start(**goals(per)), N8=WEDGED[0], M8=WEDGED[1], M9=ONE_WEDGE, L9=SHALLOW, L10=ISLAND)
    island, state.player.outposts = state.tables.grid.numbers["L10"], 2
    state.sea[island] = state.placed(island).as_depleted()
    assert objectives.points_for(state, 0) == 3 * had
