"""From a click to the next painted frame that shows its result, in the last rounds of Age of Steam."""

import asyncio
import shutil
import statistics

from load import call, finished
from playwright.sync_api import sync_playwright
from serving import server

TIMED_CLICK = """async (node) => {
  const began = performance.now();
  const table = document.getElementById("table");
  const drawn = new Promise((done) => new MutationObserver(done).observe(table, {attributeFilter: ["data-shown"]}));
  node.dispatchEvent(new MouseEvent("click", {bubbles: true}));
  await drawn;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""

with server() as (url, _):
    record = finished("age-of-steam", {"players": 5})
    new = {"game": "age-of-steam", "seats": ["human"] * 5, "moves": record.moves[: int(0.8 * len(record.moves))]}
    keys = asyncio.run(call(url, "/matches", new))
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(f"{url}/table/{keys['id']}#" + "&".join(f"seat={token}" for token in keys["tokens"]))
        page.wait_for_selector("#dock.acting")
        times = []
        while not page.is_visible("#result"):
            page.wait_for_timeout(450)
            choices = ["#controls [data-preview]", "#board [aria-label^=Hex]", "#controls [data-moves]"]
            found = [page.locator(f"{choice}:not([data-confirm])") for choice in choices]
            if target := next((one for one in found if one.count()), None):
                times.append(target.first.evaluate(TIMED_CLICK))
            else:
                page.locator("#controls [data-moves]").first.click()
                page.click("dialog .primary")
    cuts = statistics.quantiles(times, n=20)
    print(
        f"{len(times)} clicks: median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms, slowest {max(times):.0f} ms"
    )
