"""Using the map editor in a real browser."""

import tomllib

from playwright.sync_api import expect

from driftboard.engine import registry

EDITOR = "/editor/age-of-steam"
SIDES = (("left", "right"), ("top", "bottom"))
BOARDS = registry.content_format("age-of-steam").shipped()


def use(page, tool, *places):
    """A place is a hex, an edge between two, a stop's id, or a point on the drawing."""
    button = page.get_by_role("button", name=tool, exact=True)
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")
    page.evaluate("new Promise(requestAnimationFrame)")
    for place in places:
        if isinstance(place, tuple):
            script = "([x, y]) => new DOMPoint(x, y).matrixTransform(window.board.getScreenCTM()).toJSON()"
            point = page.evaluate(script, place)
            page.mouse.click(point["x"], point["y"])
        else:
            # Found and measured in one call, since a redraw between the two would replace the element.
            script = "selector => document.querySelector(selector).getBoundingClientRect().toJSON()"
            boxes = [page.evaluate(script, f"[data-hex='{n}'] polygon, [data-stop='{n}']") for n in place.split("/")]
            x, y = (sum(box[side] for box in boxes for side in sides) / len(boxes) / 2 for sides in SIDES)
            page.mouse.click(x, y)
        page.evaluate("new Promise(requestAnimationFrame)")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start_from(page, choice):
    drafts = page.locator("#drafts option")
    expect(drafts.first).to_be_attached()
    before = drafts.count()
    page.get_by_label("Start from").select_option(choice)
    press(page, "Make the draft")
    expect(drafts).to_have_count(before + 1)


def saved_text(page):
    with page.expect_download() as download:
        press(page, "Save as TOML")
    return download.value.path().read_text("utf-8")


def saved(page):
    return tomllib.loads(saved_text(page))


def city_hexes(page):
    return [city["hex"] for city in saved(page)["city"]]


def second_tab(player, path=EDITOR):
    page = player.context.new_page()
    page.on("pageerror", lambda error: player.errors.append(str(error)))
    page.goto(player.url + path)
    return page


def turn_to(page, topic):
    """A topic of the editor's Rules."""
    page.locator("#tabs").get_by_role("button", name="Rules").click()
    page.locator("#topics").get_by_role("button", name=topic).click()


def enter(page, values):
    """By their fields' labels: True and False tick and untick, and the rest is typed or chosen."""
    for label, value in values.items():
        field = page.get_by_label(label, exact=True)
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=str(value))
        else:
            field.fill(str(value))


def open_text(page, text):
    page.set_input_files("#open", {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()})
