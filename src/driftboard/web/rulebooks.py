"""An edition's Markdown pages as HTML, with the figures and lists that they name."""

import functools
import pkgutil
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from driftboard.drawing.examples import Played, read_stored
from driftboard.drawing.figures import Detail, Figure, Picture, Rulebook, legend, named
from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import frame_around, svg
from driftboard.engine.box import Edition
from driftboard.engine.errors import Error, unknown
from driftboard.engine.game import Game
from driftboard.engine.values import MENTION, differences, in_words, mentioned

_FIGURE = re.compile(r"!\[\]\(figure:([^)]*)\)")  # as a paragraph of its own
_VERSIONED = re.compile(r"\{% version (\d+) %\}(.*?)\{% end %\}", re.DOTALL)  # shown only under that rules version
_CLOSE_UP = 320  # two pictures of so little board can be read side by side on a phone
_BRIEF = 14  # steps of so few characters go into columns
_LISTED_HEADINGS = ("h1", "h2")


@dataclass(frozen=True)
class Heading:
    anchor: str
    text: str
    opens_page: bool


@dataclass(frozen=True)
class RulesText:
    opening: Markup  # the title, and all before the next heading
    body: Markup
    contents: list[Heading]  # of the body


def rulebooks(edition: Edition) -> list[Rulebook]:
    return [pkgutil.resolve_name(name) for name in edition.rulebooks]


@functools.cache
def _figures(book: Rulebook) -> dict[str, Figure]:
    played = Played(read_stored(book.stored_game))
    return {name: make(played) for name, make in book.figures.items()}


def find_figure(edition: Edition, name: str) -> Figure | None:
    return next((_figures(book)[name] for book in rulebooks(edition) if name in book.figures), None)


@functools.lru_cache(100)
def _list(book: Rulebook, name: str, game: Game) -> Markup:
    return tag("div", book.lists[name](game), class_="list", data_list=name)


def _image(picture: Picture, address: str) -> Markup:
    _, _, width, height = picture.frame
    image = tag("img", src=address, alt=picture.alt, width=round(width), height=round(height), loading="lazy")
    shown = Markup(image.removesuffix("</img>"))
    return tag("div", picture.title and tag("b", picture.title), tag("a", shown, href=address))


def _cut_out(detail: Detail, address: str) -> Markup:
    left, top, width, height = detail.picture.frame
    whole = tag("image", href=address, x=left, y=top, width=width, height=height)
    return svg(frame_around([detail.at], detail.radius), whole, class_="cut-out")


def _layout(figure: Figure) -> str:
    if len(figure.pictures) == 1:
        return "pictures"
    widest = max(width for _, _, width, _ in (picture.frame for picture in figure.pictures))
    return "pictures pair close" if widest <= _CLOSE_UP else "pictures pair"


def _figure(figure: Figure, name: str, folder: str, is_changed: bool) -> Markup:
    addresses = {picture: f"{folder}/{name}/{n}.svg" for n, picture in enumerate(figure.files(), 1)}
    images = [_image(picture, addresses[picture]) for picture in figure.pictures]
    details = [(_cut_out(part, addresses[part.picture]), part.name, part.meaning) for part in figure.details]
    steps = [tag("li", named(line.text)) for line in figure.steps]
    return tag(
        "figure",
        figure.title and tag("p", tag("small", "Example"), " ", figure.title, class_="title"),
        images and tag("div", images, class_=_layout(figure)),
        figure.dice,
        steps and tag("ol", steps, class_="brief" if all(len(line.text) <= _BRIEF for line in figure.steps) else None),
        figure.working,
        details and legend(details),
        tag("figcaption", named(figure.caption)),
        is_changed and tag("p", "Drawn under the usual numbers, and not this table's.", class_="note usual"),
        class_="example" if figure.title else None,
        data_figure=name,
    )


def _named_part(edition: Edition, game: Game, name: str, page: Path) -> Markup:
    if figure := find_figure(edition, name):
        return _figure(figure, name, f"/rules/{game.name}/{edition.key}", bool(differences(game)))
    books = rulebooks(edition)
    for book in books:
        if name in book.lists:
            return _list(book, name, game)
    known = [known for book in books for known in (*book.figures, *book.lists)]
    why = unknown("figure", name, known) if known else f"figure '{name}' is unknown, as the edition names no rulebook"
    raise Error(f"the page {page.name} of {edition.title} cannot be shown: {why}")


def _with_values(token: Token, game: Game, page: Path) -> Iterator[Token]:
    """A piece of text, with the value in force for each `{{path}}`."""
    if token.type != "text":
        yield token
        return
    for number, text in enumerate(MENTION.split(token.content)):
        if number % 2 == 0:
            yield Token("text", "", 0, content=text)
            continue
        try:
            found = mentioned(game, text)
        except Error as error:
            raise Error(f"the page {page.name} cannot be shown: {error}") from error
        words = Token("text", "", 0, content=in_words(found.value))
        if found.value == found.usual:
            yield words
        else:
            usual = found.words_for(found.usual)
            marked: dict[str, str | int | float] = {"class": "changed", "title": f"Usually {usual}"}
            yield from (Token("mark_open", "mark", 1, marked), words, Token("mark_close", "mark", -1))


def _of_version(text: str, version: int) -> str:
    return _VERSIONED.sub(lambda passage: passage[2] if int(passage[1]) == version else "", text)


def _tokens(markdown: MarkdownIt, edition: Edition, game: Game, page: Path) -> list[Token]:
    tokens: list[Token] = []
    for token in markdown.parse(_of_version(page.read_text("utf-8"), game.rules_version)):
        wanted = _FIGURE.fullmatch(tokens[-1].content) if token.type == "paragraph_close" else None
        if wanted:
            del tokens[-2:]  # the paragraph's beginning, and its text
            token = Token("html_block", "", 0, content=_named_part(edition, game, wanted[1], page))
        elif token.children:
            token.children = [part for child in token.children for part in _with_values(child, game, page)]
        tokens.append(token)
    return tokens


def _anchor(text: str, taken: list[Heading]) -> str:
    stem = "rule-" + "-".join(re.findall(r"\w+", text.lower()))  # apart from the ids of the page around it
    anchor, number = stem, 1
    while any(heading.anchor == anchor for heading in taken):
        number += 1
        anchor = f"{stem}-{number}"
    return anchor


def _html(markdown: MarkdownIt, tokens: list[Token]) -> Markup:
    text = markdown.renderer.render(tokens, markdown.options, {})
    for mark in ("Ruling", "House"):
        text = text.replace(f"<strong>{mark}:</strong>", f'<strong class="{mark.lower()}">{mark}:</strong>')
    return Markup(text)


def rules_text(edition: Edition, game: Game) -> RulesText:
    """The lists show the content of `game`, and the text its numbers."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = [token for page in edition.rules_pages for token in _tokens(markdown, edition, game, page)]
    contents: list[Heading] = []
    body_begins = len(tokens)
    for place, token in enumerate(tokens):
        if place > 0 and token.type == "heading_open" and token.tag in _LISTED_HEADINGS:
            text = "".join(part.content for part in tokens[place + 1].children or [])
            contents.append(Heading(_anchor(text, contents), text, token.tag == "h1"))
            token.attrSet("id", contents[-1].anchor)
            body_begins = min(body_begins, place)
    opening = _html(markdown, tokens[:body_begins]) or tag("h1", edition.title)
    opening += join(book.preface(game) for book in rulebooks(edition) if book.preface)
    return RulesText(opening, _html(markdown, tokens[body_begins:]), contents)
