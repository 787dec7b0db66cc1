"""The manual's commands, code and files work as printed."""

import re
import shlex
import subprocess
import sys

import httpx
import pytest
from running import until
from support import ROOT, command

from driftboard.engine import uploads

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

SHORTER = {
    "report": "--skill-games 0",
    "search": "--games 2 --trials 2 --finalists 1 --confirm 2",
    "exploit": "--heat 1 --starts 1 --steps 0 --option round_limit=6",
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)


def shortened(words):
    """Later flags win, so a long run is cut down to a few games."""
    if "--games" not in words:
        return words
    return [
        *words,
        "--games",
        "1",
        "--iterations",
        "1",
        "--workers",
        "1",
        *SHORTER.get(words[1], "").split(),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_commands(page, tmp_path, serve, sqlite, start):
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *words = shlex.split(line, comments=True)
        if program == "make":
            subprocess.run(["make", "--dry-run", *words], cwd=ROOT, check=True, capture_output=True)
        elif words[:2] == ["lab", "open"]:
            running = start("-m", "driftboard", *words, "--no-browser")
            url = until(lambda running=running: re.search(r"The report is at (\S+)\n", running.output()))[1]
            assert 'class="verdict"' in httpx.get(url, trust_env=False, timeout=60).text
        elif words[0] == "serve":
            serve(sqlite, *words[1:]).kill()
        else:
            assert program == "driftboard"
            command(*shortened(words), cwd=tmp_path, env={"DRIFTBOARD_DATABASE": sqlite})


@pytest.mark.parametrize("code", [code for page in PAGES for code in blocks(page, "python")], ids=lambda code: "")
def test_code(code):
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("text", [text for page in PAGES for text in blocks(page, "toml")], ids=lambda text: "")
def test_files(text):
    assert uploads.read_any(text.encode(), None).game().new_state().legal_actions()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
