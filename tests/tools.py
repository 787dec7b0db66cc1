"""Finding the programs that tests drive. Run with a tool's name, it exits with 1 if that is missing."""

import glob
import os
import shutil
import sys
from pathlib import Path

import pytest


def chromium():
    mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    names = [os.environ.get("DRIFTBOARD_CHROMIUM", "chromium"), "chromium-browser", "google-chrome", mac]
    return next(filter(None, map(shutil.which, names)), None)


def headless_shell():
    """Chromium without its windows, which cost more than many a test. A browser named by the developer comes first."""
    return chromium() if "DRIFTBOARD_CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")


def firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def webkit():
    """Its driver, if there is also a screen to give it."""
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


def postgresql():
    """The folder of its programs."""
    found = shutil.which("initdb") or max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def caddy():
    """scripts/test_tools.sh puts one in the checkout."""
    return shutil.which("caddy") or shutil.which("caddy", path=Path(__file__).parents[1] / ".venv/bin")


def need(found, how):
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(how)
    return found


if __name__ == "__main__":
    known = {tool.__name__: tool for tool in (chromium, headless_shell, firefox, webkit, postgresql, caddy)}
    sys.exit(0 if known[sys.argv[1]]() else 1)
