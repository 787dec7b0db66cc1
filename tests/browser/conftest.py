import pytest
import tools
from browsing import Player
from playwright.sync_api import Locator, expect, sync_playwright

QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"


def once_uncovered(typing):
    def wait_and_type(field, *arguments, **options):
        behind_a_dialog = field.page.locator("body:has(dialog:modal) :not(dialog:modal *)")
        field.wait_for()
        expect(field.and_(behind_a_dialog)).to_have_count(0, timeout=60_000)
        return typing(field, *arguments, **options)

    return wait_and_type


@pytest.fixture(autouse=True)
def typing_waits_for_dialogs(monkeypatch):
    """Playwright's clicks wait for a dialog to close, but it types at once, and the keys are lost."""
    for name in ("fill", "clear", "press", "press_sequentially"):
        monkeypatch.setattr(Locator, name, once_uncovered(getattr(Locator, name)))


@pytest.fixture(scope="module")
def chromium():
    return tools.headless_shell() or tools.chromium()


@pytest.fixture(scope="module")
def browser(chromium):
    path = tools.need(chromium, "Chromium is missing: install it, or set DRIFTBOARD_CHROMIUM to a Chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET.split())


@pytest.fixture
def visit(browser, server):
    players = []
    yield lambda url=server.url, **context: players.append(Player(browser, url, **context)) or players[-1]
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.unexpected_errors()] == []


@pytest.fixture
def player(visit):
    return visit()
