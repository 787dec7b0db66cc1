import pytest
import tools
from browsing import Player
from playwright.sync_api import sync_playwright

QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"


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
