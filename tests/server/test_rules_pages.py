"""Rules pages as they are served: their pictures, their contents, and what a table adds."""

import copy
import html
import re
import tomllib
from xml.etree import ElementTree

import pytest
from fastapi.testclient import TestClient
from servers import Match
from support import EDITIONS, ROOT, load

from driftboard.engine import registry
from driftboard.engine.box import Edition
from driftboard.engine.errors import Error
from driftboard.games.flotilla.rulebook.signs import MEANINGS
from driftboard.games.flotilla.rules.effects import VOCABULARY
from driftboard.games.flotilla.rules.words import ICONS, SIDES
from driftboard.web.app import create_app
from driftboard.web.rulebooks import rulebooks, rules_text

RULE_COUNTS = {"IM": 17, "AS": 28, "SS": 10, "PI": 9, "FL": 37}


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with TestClient(create_app(f"sqlite:///{tmp_path_factory.mktemp('rules')}/games.db"), "http://localhost") as client:
        yield client


def page(http, key, **query):
    answer = http.get(f"/rules/{EDITIONS[key][0]}/{key}", params=query)
    assert answer.status_code == 200, answer.text
    return answer


@pytest.mark.parametrize("key", EDITIONS)
def test_a_page_shows_all_of_its_figures_and_its_links_lead_somewhere(http, key):
    text = page(http, key).text
    shown = re.findall(r'data-(?:figure|list)="(.*?)"', text)
    names = {name for book in rulebooks(EDITIONS[key][1]) for name in book.figures | book.lists}
    assert sorted(shown) == sorted(names - ({"research"} if key == "flotilla" else set()))  # rules version 1 has it
    assert len(re.findall(r"<figcaption>.{40}", text)) == text.count("<figure") >= 3
    ids, links = re.findall(r' id="(.*?)"', text), re.findall(r'href="#(.*?)"', text)
    assert len(ids) == len(set(ids)) and set(links) <= set(ids) and "rule-how-it-goes" in links
    assert not re.search("[\ue000-\ue0ff]| style=|figure:", text)


@pytest.mark.parametrize("key", EDITIONS)
def test_each_picture_is_a_file_of_its_own_and_a_page_is_light(http, key):
    answer = page(http, key)
    images = re.findall(r'<img src="(/rules/.*?)" alt=".{15,}?" width="\d+" height="\d+" loading="lazy">', answer.text)
    assert len(images) == answer.text.count('<img src="/rules/') >= 4
    pictures = [http.get(address) for address in {*images, *re.findall(r'<image href="(.*?)"', answer.text)}]
    assert len({http.get(address).text for address in images}) == len(images)
    for picture in pictures:
        assert ElementTree.fromstring(picture.text).tag.endswith("svg")
        assert set(re.findall(r'(?:url\(|href=")#([^)"]+)', picture.text)) <= set(
            re.findall(r' id="(.*?)"', picture.text)
        )
    assert len(answer.content) + sum(picture.num_bytes_downloaded for picture in pictures) < 900_000


def test_a_picture_is_sent_once_and_an_unknown_one_is_not_found(http):
    address = "/rules/ice-miners/ice-miners/mining/1.svg"
    packed, plain = http.get(address), http.get(address, headers={"Accept-Encoding": "identity"})
    assert plain.text == packed.text and "content-encoding" not in plain.headers
    assert http.get(address, headers={"If-None-Match": packed.headers["etag"]}).status_code == 304
    for wrong in ("mining/0.svg", "mining/2.svg", "auction/1.svg", "buildings/1.svg"):
        assert http.get(f"/rules/ice-miners/ice-miners/{wrong}").status_code == 404


def test_every_rule_number_is_on_a_page():
    text = "".join(path.read_text("utf-8") for path in ROOT.glob("src/driftboard/games/**/rules.md"))
    spans = re.findall(r"\b([A-Z]{2})(\d+)(?:–[A-Z]{2}(\d+))?", text)
    cited = {(game, n) for game, low, high in spans for n in range(int(low), int(high or low) + 1)}
    assert cited == {(game, n + 1) for game, count in RULE_COUNTS.items() for n in range(count)}


def offered_box():
    return load("flotilla", components="house-2").options["components"]


def test_a_table_s_page_has_its_options_and_its_own_cards_as_text(http):
    box = copy.deepcopy(offered_box()) | {"name": "My <b>box</b>", "house": False}
    house_names = []
    for named in (box["crew"][-1], box["artifact"][0], box["objective"][0]["skyside"]):
        house_names.append(named["name"])
        named["name"] = f"<i>Own</i> {len(house_names)}"
    match = Match(http, "flotilla", ["human"] * 3, options={"components": box, "round_limit": 9})
    own, plain = page(http, "flotilla", table=match.id).text, page(http, "flotilla").text
    assert "At this table" in own and "At this table" not in plain and "<i>Own" not in own
    assert "<dd>My &lt;b&gt;box&lt;/b&gt; <mark>changed" in own and "<dd>9 <mark>changed" in own
    own_lists, plain_lists = (html.unescape(text.partition('id="rule-the-crew"')[2]) for text in (own, plain))
    for number, name in enumerate(house_names, 1):
        assert f"<i>Own</i> {number}" in own_lists and name not in own_lists and name in plain_lists


def listed(text, name):
    return re.search(rf'data-list="{name}">(.*?)(?=<div class="list"|<h[23]|</main)', text, re.S)[1]


def test_flotilla_s_lists_hold_the_whole_box(http):
    box, text = offered_box(), html.unescape(page(http, "flotilla").text)
    crew = re.findall(r'class="face (\w+)[^>]*><b>(.*?)</b>', listed(text, "crew"))
    assert sorted(crew) == sorted((side, card["name"]) for card in box["crew"] for side in SIDES)
    for name, wanted in [
        ("artifacts", [artifact["name"] for artifact in box["artifact"]]),
        ("objectives", [stack[side]["name"] for stack in box["objective"] for side in SIDES]),
    ]:
        assert sorted(re.findall(r'scope="row">(.*?)<', listed(text, name))) == sorted(wanted)
    assert listed(text, "rings").count("<li>") == sum(len(guild["ring"]) for guild in box["guilds"].values())
    assert listed(text, "dice").count(" die: ") == 6 * (3 + len(box["research_dice"]))
    assert {*VOCABULARY, *ICONS} <= MEANINGS.keys()


def test_the_track_tiles_are_those_of_the_box_at_the_prices_of_the_rules(http):
    tiles = listed(page(http, "solar-system").text, "tiles")
    stock = tomllib.loads(registry.box("age-of-steam").numbers.read_text())["stock"]
    assert re.findall(r'label="([\w+-]+)"(?:(?!<svg).)*×(\d+)', tiles) == [
        (name, str(number)) for name, number in (stock["track"] | stock["town"]).items()
    ]
    prices = dict(re.findall(r'"row">(.*?)<span class="cost">(.*?)<', tiles))
    assert (prices["One piece"], prices["Crossing"], prices["Town, 4 exits"]) == ("$2 / $3 / $4", "$4 / $5 / $6", "$5")


def test_a_deleted_unknown_or_other_table_gives_the_plain_page_with_a_note(http):
    deleted, other = Match(http), Match(http, "age-of-steam", ["human"] * 3)
    assert "no-table" not in page(http, "ice-miners", table=deleted.id).text
    http.delete(deleted.path, headers={"Authorization": f"Bearer {deleted.host}"})
    for table, why in [(deleted.id, "no such table"), ("<b>\0", "no such table"), (other.id, "plays Age of Steam")]:
        text = page(http, "ice-miners", table=table).text
        assert why in text and "At this table" not in text and "How it goes" in text


def outside(tmp_path, markdown, **more):
    (tmp_path / "pig.md").write_text(markdown)
    return rules_text(Edition("pig", "Pig", (2,), rules_pages=(tmp_path / "pig.md",), **more), load("ice-miners"))


def test_an_outside_game_s_plain_markdown_is_shown(tmp_path):
    text = outside(
        tmp_path, "# Pig\n\nRoll <b>on</b>.\n\n## A *turn*\n\n![A die](die.png)\n\n## A turn\n\n`![](figure:x)`"
    )
    assert text.opening == "<h1>Pig</h1>\n<p>Roll &lt;b&gt;on&lt;/b&gt;.</p>\n"
    assert [(part.anchor, part.text) for part in text.contents] == [
        ("rule-a-turn", "A turn"),
        ("rule-a-turn-2", "A turn"),
    ]
    assert '<img src="die.png" alt="A die" />' in text.body and "<code>![](figure:x)</code>" in text.body
    assert outside(tmp_path, "Just roll.").opening == "<p>Just roll.</p>\n"


def test_an_unknown_figure_is_named_with_its_page(tmp_path):
    with pytest.raises(Error, match=r"pig\.md of Pig cannot be shown: .*'minning'.*mining"):
        outside(tmp_path, "![](figure:minning)", rulebooks=EDITIONS["ice-miners"][1].rulebooks)
    with pytest.raises(Error, match="names no rulebook"):
        outside(tmp_path, "![](figure:mining)")


def test_a_further_board_has_its_card_its_cover_and_its_own_page(http):
    listing = http.get("/api/games").json()
    (board,) = listing["boards"]
    assert (board["board"], board["edition"], board["players"]) == ("twin-isles", "standard", [2])
    assert [edition["edition"] for edition in listing["editions"]] == list(EDITIONS)
    assert 'href="/rules/age-of-steam/twin-isles"' in http.get("/").text
    assert "Skerry" in http.get("/covers/age-of-steam/twin-isles.svg").text
    text = http.get("/rules/age-of-steam/twin-isles").text
    assert "Urbanization can be chosen only in rounds 2, 4, 6 and 8." in text and "Hythe–Skerry for $6" in text
    assert '<th scope="row">Tidal flats</th><td>$1</td><td>$2</td><td>$3</td>' in text
    assert http.get(re.search(r'<img src="(/rules/.*?)"', text)[1]).status_code == 200


@pytest.mark.parametrize("key", ["standard", "pack-ice", "solar-system"])
def test_a_steam_page_has_the_numbers_in_force_at_its_table(http, key):
    changes = {"box.start.cash": 25, "box.growth": False, "box.scoring.share": 0, "box.income_reduction": [[4, 9]]}
    changes |= {"box.new_cities.A.color": "none", "box.new_cities.B.under": "none", "box.costs.crossing": [7, 7, 9]}
    match = Match(http, "age-of-steam", ["human"] * 4, options={"map": key, "set": changes})
    own, plain = (html.unescape(page(http, key, **query).text) for query in ({"table": match.id}, {}))
    for changed, usual in [
        ("You start with $25, 2 shares issued", "You start with $10, 2 shares issued"),
        ("No goods grow", "One light and one dark die are rolled for each player"),
        ("Shares cost no points.", "You lose 3 for each share."),
        ("An income of 4 or more falls by 9, but never below 0.", "An income of 11 to 20 falls by 2, 21 to 30 by 4"),
        ("A, colorless", "A, red"),
        ("$7 / $7 / $9", "$4 / $5 / $6"),
    ]:
        assert (changed in own, usual in own, changed in plain, usual in plain) == (True, False, False, True), changed
    assert "What differs on" in own and "What differs on" not in plain


def test_a_table_on_a_further_board_has_that_boards_page(http):
    match = Match(http, "age-of-steam", options={"map": "twin-isles"})
    assert "<title>Twin Isles: rules" in http.get("/rules/age-of-steam/standard", params={"table": match.id}).text
