"""The lab page, with a stand-in for the studies themselves: what it asks for, and what it does with the answers."""

import re

import pytest
from editing import BOARDS, EDITOR, press, second_tab, use
from playwright.sync_api import expect
from studying import SHORT, answered, design, varied

expect.set_options(timeout=120_000)
READY = {"played": 5, "total": 5, "ready": True, "error": ""}
ESTIMATE = {"variants": 4, "games": 1200, "each": 300, "seconds": 130}
BROKEN_WORDS = r"""() => {
  document.querySelectorAll("details").forEach((fold) => (fold.open = true));
  const broken = [], range = document.createRange();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (!texts.currentNode.parentElement.closest("table, .chart")) continue;
    for (const word of texts.currentNode.data.matchAll(/[\w.%]+/g)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.fixture(scope="module")
def twelve(tmp_path_factory):
    folder = tmp_path_factory.mktemp("twelve")
    answered(design(varied(goal=[1, 2, 3], box__start__2__yellow=[0, 1, 2, 3]), 20, options=SHORT), folder)
    return folder / "report.html"


@pytest.fixture
def studies(player):
    """The studies that were asked for. Each is ready at once."""
    asked = []

    def start(route):
        if route.request.method == "GET":
            return route.fulfill(json=[])
        asked.append(route.request.post_data_json)
        route.fulfill(json={"id": f"study{len(asked)}"})

    player.context.route("**/api/studies", start)
    player.context.route("**/api/study-estimates", lambda route: route.fulfill(json=ESTIMATE))
    player.context.route("**/api/studies/*", lambda route: route.fulfill(json=READY))
    player.context.route("**/report.html", lambda route: route.fulfill(body=f"<main><p>Report {len(asked)}</p></main>"))
    return asked


def test_a_double_click_starts_one_study(player, studies):
    page = player.open("/lab")
    expect(page.get_by_label("Players")).to_have_value("2")
    page.get_by_label("Games", exact=True).fill("12")
    page.reload()
    expect(page.get_by_label("Games", exact=True)).to_have_value("12")
    page.get_by_role("button", name="Start the study").dblclick(delay=40)
    expect(page.locator("#findings")).to_contain_text("Report")
    assert [study["games"] for study in studies] == [12]


def test_a_new_study_comes_into_view_below_the_recent_ones(player, studies):
    page = player.open("/lab")
    page.set_viewport_size({"width": 390, "height": 700})
    for number in range(1, 6):
        page.get_by_role("button", name="Start the study").click()
        expect(page.locator("#findings")).to_have_text(f"Report {number}")
    expect(page.get_by_role("heading", name="Your study")).to_be_in_viewport(timeout=5000)


def test_progress_goes_on_after_failed_requests_and_says_so(player, studies):
    page = player.page
    page.route("**/api/studies/*", lambda route: route.abort())
    page.route("**/report.html", lambda route: route.fulfill(status=502), times=1)
    player.open("/lab#study1")
    expect(page.locator("#state")).to_have_text("The server cannot be reached. Trying again…")
    page.unroute("**/api/studies/*")
    expect(page.locator("#findings")).to_contain_text("Report")
    expect(page.locator("#state")).to_have_text("The report is ready.")
    player.allow_failed_requests()


def test_the_form_takes_files_two_boards_and_several_keys_and_keeps_them(player, studies, tmp_path):
    page = player.open("/lab")
    text = BOARDS["standard"].read_text("utf-8")
    for name, content in ("one", text), ("bad", text.replace("C2", "A1")), ("two", text.replace("Merrow", "Marrow")):
        (path := tmp_path / f"{name}.toml").write_text(content, "utf-8")
        page.get_by_label("Add a map or component file").set_input_files(path)
        expect(page.locator("#file-note")).to_contain_text("A1 is water" if name == "bad" else f"{name}.toml is now")
    assert "422" in player.errors.pop()
    page.get_by_label("Option to vary").select_option(label="Number of players")
    page.get_by_label("Its values").fill("3, 4")
    press(page, "Vary something else too")
    page.get_by_label("Option to vary").last.select_option("strict")
    page.get_by_label("Measure a card or action").fill("choose engineer, urbanize")
    page.reload()
    expect(page.locator("#estimate")).to_have_text(re.compile("1,200 bot games.* 4 variants.* about 2 minutes"))
    press(page, "Start the study")
    expect(page.locator("#findings")).to_contain_text("Report")
    (study,) = studies
    assert [board["map"]["name"] for board in (study["options"], study["compare"])] == ["Merrow Vale", "Marrow Vale"]
    assert (study["vary"], study["typed"], study["also"]) == (
        "players",
        "3, 4",
        [{"vary": "strict", "typed": "no, yes"}],
    )
    assert study["without"] == ["choose engineer", "urbanize"]


def test_a_failed_study_says_why_and_goes_on(player, studies):
    failed = READY | {"ready": False, "error": "the process that played it died"}
    player.page.route("**/api/studies/*", lambda route: route.fulfill(json=failed), times=1)
    player.page.route("**/resume", lambda route: route.fulfill(json=READY))
    page = player.open("/lab#study1")
    expect(page.locator("#state")).to_have_text("The study failed: the process that played it died")
    press(page, "Go on with the study")
    expect(page.locator("#state")).to_have_text("The report is ready.")


@pytest.mark.parametrize("size", [(1366, 720), (390, 720)], ids=["laptop", "phone"])
def test_the_first_screen_of_twelve_variants_has_the_verdict_a_chart_and_every_row(player, twelve, size):
    page = player.page
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(twelve.as_uri())
    expect(page.locator(".overview svg")).to_have_count(12)
    for part in (page.locator(".verdict"), page.locator(".overview")):
        expect(part).to_be_in_viewport(ratio=1, timeout=5000)
    page.locator(".overview a").first.click()
    expect(page.locator(".game:visible")).to_contain_text("driftboard lab game")
    assert page.evaluate(BROKEN_WORDS) == [] and page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_a_study_that_is_gone_is_said_to_be(player):
    expect(player.open("/lab#gone").locator("#state")).to_contain_text("There is no such study")
    assert "404" in player.errors.pop()


def test_the_lab_studies_the_board_as_it_is_now(player, studies):
    lab = player.open(EDITOR)
    use(lab, "City", "A1", "C2")
    lab.get_by_label("Map name").fill("Typed last")
    press(lab, "Study it in the lab")
    expect(lab.locator("#findings")).to_contain_text("Report 1")
    editor = second_tab(player)
    use(editor, "City", "E3")
    expect(lab.locator("#outdated")).to_be_visible()
    press(lab, "Start the study")
    expect(lab.locator("#findings")).to_contain_text("Report 2")
    expect(lab.locator("#outdated")).to_be_hidden()
    use(editor, "City", "G4")
    lab.reload()
    expect(lab.locator("#outdated")).to_be_visible()
    press(lab, "Start the study")
    expect(lab.locator("#findings")).to_contain_text("Report 3")
    boards = [study["options"]["map"] for study in studies]
    assert [(board["name"], len(board["city"])) for board in boards] == [("Typed last", n) for n in (2, 3, 4)]
    use(editor, "Water", "A1")
    expect(lab.locator("#outdated")).to_be_visible()
    press(lab, "Start the study")
    expect(lab.locator("#toast")).to_contain_text("A1 is water")
