"""Every guide and a seeded game of each kind, measured at every decision."""

import engines
import pytest
from browsing import DESKTOP, LANDSCAPE, PHONE
from servers import Match
from support import EDITIONS
from walking import Walk

pytestmark = pytest.mark.slow
# WebKit is the engine of every iPhone. Its window goes no narrower than this.
OTHERS = {"firefox": (engines.firefox, 1366, 768), "webkit": (engines.webkit, 500, 720)}
SCREENS = {"laptop": DESKTOP, "phone": PHONE, "landscape": LANDSCAPE}


def against_bots(server, key, players):
    name, edition = EDITIONS[key]
    match = Match(
        server.http, name, ["human"] + ["easy"] * (players - 1), options=edition.options, names=["Wilhelmina"]
    )
    return match, f"{server.url}/table/{match.id}#seat={match.tokens[0]}"


@pytest.mark.parametrize("screen", ["laptop", "phone"])
@pytest.mark.parametrize("key", EDITIONS)
def test_a_guide_is_in_view_to_its_offer_of_a_real_game(visit, key, screen):
    player = visit(**SCREENS[screen], color_scheme="dark" if screen == "phone" else "light")
    player.open("/").get_by_label(f"Learn {EDITIONS[key][1].title}").click()
    player.page.wait_for_selector("#table[data-shown]")
    walk = Walk(player)
    lessons = walk.guide()
    walk.check()
    assert player.serious_faults() == []
    assert len(set(lessons)) > 10
    walk.press("#lesson [data-real-game]")
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Start", exact=True).click()
    assert walk.until(lambda sight: sight["acting"])["controls"]


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("key", EDITIONS)
def test_every_decision_of_a_game_is_in_view(visit, server, key, screen):
    """The laptop has the most players, the phone the fewest, and the phone on its side sees the first decisions."""
    player, counts = visit(**SCREENS[screen]), EDITIONS[key][1].players
    match, address = against_bots(server, key, counts[0 if screen == "phone" else -1])
    player.page.goto(address)
    walk = Walk(player)
    if screen == "landscape":
        walk.game(match, 0, seed=1, decisions=25)
    else:
        walk.game(match, 0, seed=1)
        assert match.get()["over"]
    walk.check()
    assert player.serious_faults() == []
    assert walk.pressed >= 10


@pytest.fixture(scope="module", params=OTHERS)
def tab(request, tmp_path_factory):
    engine, *size = OTHERS[request.param]
    with engine(tmp_path_factory.mktemp("browser"), *size) as opened:
        yield opened


@pytest.mark.parametrize("key", EDITIONS)
def test_a_game_in_firefox_and_webkit(tab, server, key):
    """With all its motion: by clicks at first, and then left to a bot until the final scores."""
    match, address = against_bots(server, key, EDITIONS[key][1].players[0])
    tab.visit(address)
    walk = Walk(tab, moving=True)
    walk.game(match, 0, seed=1, decisions=14)
    match.post("/seat", 0, player="easy").raise_for_status()
    walk.measure(walk.until(lambda sight: sight["over"]))
    walk.check()
    assert tab.errors == []
    assert walk.pressed >= 8
