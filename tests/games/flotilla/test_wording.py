"""What the table says in Flotilla, word for word."""

import pytest
from fleet import BOX, BUILDINGS, ISLAND, PLAIN, RESOURCES, card, do, moor, put, skyside, start, stow
from support import play
from wording import log, scene

from driftboard.games.flotilla.rules.effects import Origin, read_effects
from driftboard.games.flotilla.view.wording import effects_text


def holding(effects, value=0, **changes):
    """Seat 0 can play a Tester with these effects."""
    return start(crew=[*BOX["crew"], card("Tester", "none", 0, effects, value)], **changes)


def test_a_sale_and_what_the_card_does_next_are_told_apart():
    state = holding("transactions 2, currency 3")
    state.player.resources[1] = 2
    assert log(state, "play tester, sell fuel, sell fuel") == [
        "P0 plays Tester.",
        "P0 sells 1 fuel for $2.",
        "P0 sells 1 fuel for $2.",
        "P0 gains $3 (Tester).",
        "With this turn's selling, the price of fuel goes from $2 to $1.",
        "P0 scores 1 point (fuel sold past the market's bottom).",
    ]


def test_an_outpost_has_its_own_price():
    state = put(holding("transactions 1, currency 3"), M9=ISLAND)
    assert log(state, "play tester, outpost 1")[1:] == [
        "P0 builds the Goal on M9 for $1, and scores 9 points.",
        "P0 gains $3 (Tester).",
    ]


def test_a_built_tile_scores_just_its_a_times_b():
    state = skyside(holding("build 1, points 3", 2), BUILDINGS[0])
    assert log(state, f"play tester, build {BUILDINGS[0]}, place M9 0") == [
        "P0 plays Tester.",
        "P0 gains $2 (income of Tester).",
        "P0 pays 1 kelp and 1 fuel for a Speakers tile.",
        "P0 builds on M9, and scores 2 × 1 = 2 points.",
        "P0 scores 3 points (Tester).",
    ]


def test_a_rescue_has_its_lines():
    assert log(holding("survivor 2"), "play tester")[1:] == [
        "P0 rescues a survivor (Tester).",
        "P0 scores 2 points (rescue).",
        "P0 rescues a survivor (Tester).",
        "P0 recruits Castaway (rescue).",
    ]


def test_barrels_that_are_lost_say_why():
    state = holding("dive shallow shallow shallow")
    assert log(state, "play tester, die 1, die 1, die 1")[1:] == [
        "P0 dives with 3 dice, and rolls 3 barrels.",
        "P0 loses 3 barrels: no skiff is on an undepleted tile.",
    ]
    state = moor(put(holding("dive"), M9=PLAIN), "M9")
    stow(state, "kelp", 4)
    assert log(state, "play tester, die 1")[-1] == "P0 loses 1 barrel: every skiff on an undepleted tile is full."


def test_building_that_is_skipped_says_why():
    state = skyside(holding("build 2"), PLAIN)
    state.player.resources = [0] * 4
    assert log(state, "play tester, done")[-1] == (
        "P0's building (Tester) comes to nothing: there are not enough resources for any tile in the reserve."
    )
    assert log(skyside(holding("build 2")), "play tester, done")[-1].endswith("the tile reserve is empty.")


@pytest.mark.parametrize(
    ("effects", "reason"),
    [
        ("build 1", "only Skysiders build"),
        ("research 3", "only Skysiders research"),
        ("dive", "there is no die to roll"),
        ("toxicity -1", "the tracker is at its start"),
        ("dial 4 traders", "the Traders' dial is at its highest"),
    ],
)
def test_an_effect_that_comes_to_nothing_says_why(effects, reason):
    assert log(holding(effects), "play tester")[-1].endswith(f"(Tester) comes to nothing: {reason}.")


def test_an_effect_for_each_of_a_guild_that_the_crew_lacks_says_so():
    crew = [BOX["crew"][0], card("Tester", "none", 0, "points 1 per delvers")]
    assert log(start(crew=crew), "play tester")[-1].endswith("comes to nothing: the crew has none.")


def test_a_prompt_counts_the_tiles_that_are_there():
    assert scene(do(start(), "draw 2", "tile 1, tile 2")).prompt.startswith("Place up to 2 tiles:")
    assert scene(do(start(), "draw 3 keep 1", "tile 1, tile 2, tile 3")).prompt.startswith("Place 1 tile:")
    assert scene(do(skyside(start(), PLAIN), "build 3")).prompt.startswith("Build 1 tile:")
    state = play(do(put(start(), M9=PLAIN, N9=ISLAND), "dive " + "shallow " * 5), ",".join(["die 4"] * 5))
    assert scene(state).prompt.startswith("Your dive depletes 2 tiles.")


def test_card_text_keeps_each_number_with_what_it_counts():
    effects = read_effects("draw 1 keep 2 per traders, dial 2, research 1 coin 2", RESOURCES, Origin(""))
    assert effects_text(start().tables, effects).split(". ") == [
        "Draw 1 tile for each of your Traders, keep 2",
        "Raise any dial by 1, 2 times",
        "Research with 1 die, $2 a coin",
    ]


def test_an_empty_deck_says_what_it_gives_instead():
    assert log(holding("recruit delvers"), "play tester")[-1] == (
        "P0 finds the Delvers' deck empty, and gets 2 influence instead (Tester)."
    )


def test_an_effect_that_is_passed_up_has_a_line_and_one_that_is_cut_short_has_none():
    state = holding("transactions 2")
    state.player.resources[1] = 2
    assert log(state.clone(), "play tester, done")[1:] == ["P0 does no trading (Tester)."]
    assert not [line for line in log(state, "play tester, sell fuel, done") if "trading" in line]


def test_a_players_card_shows_the_points_that_the_log_adds_up_to():
    state = play(holding("points 3, currency 20"), "play tester")
    assert state.scores()[0] > 3 and "3 scored · Played Tester" in scene(state).seats[0].body
