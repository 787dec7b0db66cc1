"""What holds the games' layout together, where import-linter cannot see."""

import ast
import graphlib
import re
import sys

import grimp
import pytest
from support import EDITIONS, ROOT, load

from driftboard.bots.levels import strategy_of
from driftboard.engine import events, registry
from driftboard.engine.steps import AutomaticStep, ChanceStep
from driftboard.games.flotilla.rules.effects import KINDS, VOCABULARY
from driftboard.games.flotilla.strategy.worth import WORTHS
from driftboard.games.flotilla.view.art.symbols import symbol
from driftboard.games.flotilla.view.wording import EFFECT_TEXTS

SOURCE = ROOT / "src"
FILES = sorted(SOURCE.glob("driftboard/**/*.py"))


def module_of(path):
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")


def event_kinds(game):
    """Those of the `events` modules that the game's rules import, and the engine's that they name."""
    graph = grimp.build_graph("driftboard", cache_dir=None)
    modules = {type(game).__module__, *graph.find_upstream_modules(type(game).__module__)}
    own = [name for name in modules if name.startswith("driftboard.games.")]
    classes = [value for name in own for value in vars(sys.modules[name]).values() if isinstance(value, type)]
    return {events.kind_of(kind.__name__) for kind in classes if events.Event in kind.__mro__[1:]} | {"game_ended"}


@pytest.mark.parametrize("key", EDITIONS)
def test_each_step_has_its_controls_its_valuation_and_its_refusal(key):
    game = load(key)
    steps = game.new_state().all_steps()
    choices = {step.name for step in steps if not isinstance(step, ChanceStep | AutomaticStep)}
    assert len({step.name for step in steps}) == len(steps) > len(choices) > 0
    assert set(registry.view_of(game).controls) == choices
    assert set(registry.view_of(game).entries) == {step.name for step in steps if isinstance(step, ChanceStep)}
    assert set(strategy_of(game).valuations) == choices
    assert [step.name for step in steps if not step.waiting and not isinstance(step, AutomaticStep)] == []


@pytest.mark.parametrize("key", EDITIONS)
def test_each_event_has_its_wording(key):
    game = load(key)
    worded = {name.removeprefix("on_") for name in dir(registry.view_of(game).log) if name.startswith("on_")}
    assert worded == event_kinds(game) | {"wasted", "finished"}  # which every log can word


@pytest.mark.parametrize("key", EDITIONS)
def test_directions_are_for_events_that_exist(key):
    game = load(key)
    director = registry.view_of(game).director
    directed = {name.removeprefix("on_") for name in dir(director) if name.startswith("on_")}
    assert directed | director.unsaid <= event_kinds(game) | {"wasted", "finished"}
    assert directed and not directed & director.unsaid


def test_each_flotilla_effect_has_its_step_text_symbol_and_worth():
    assert {step.name for step in load("flotilla").new_state().all_steps()} == {*KINDS, "end of turn"}
    assert set(EFFECT_TEXTS) == set(WORTHS) == set(VOCABULARY)
    assert all(symbol(name) for name in VOCABULARY)


def sums_on_actions(code):
    """The lines that do arithmetic on an action, compare actions by size, or read where a block begins."""

    def is_action(node):
        node = node.func if isinstance(node, ast.Call) else node
        if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice):
            listed = node.value.func if isinstance(node.value, ast.Call) else node.value
            return name_of(listed) in ("actions", "legal", "legal_actions", "every")
        return name_of(node) == "action" or name_of(node) in taken

    def name_of(node):
        return getattr(node, "id", getattr(node, "attr", ""))

    tree = ast.parse(code)
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.comprehension)]
    # Whatever a loop over actions calls each of them.
    taken = {name_of(loop.target) for loop in loops if is_action(ast.Subscript(loop.iter, ast.Constant(0)))} - {""}
    for node in ast.walk(tree):
        ordering = isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE)
        operands = [node.left, *node.comparators] if ordering else []
        operands += [node.left, node.right] if isinstance(node, ast.BinOp) else []
        operands += [node.target, node.value] if isinstance(node, ast.AugAssign) else []
        operands += node.args if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "divmod" else []
        begins = isinstance(node, ast.Attribute) and node.attr in ("first", "outer", "inner", "width")
        if any(map(is_action, operands)) or begins:
            yield node.lineno


@pytest.mark.parametrize(
    "code",
    [
        "(action - ship) // 5",
        "action >= via",
        "divmod(action, 6)",
        "bid.action(1) + 2",
        "actions[0] < 3",
        "ship.first",
        "action -= ship",
        "bid.actions([1])[0] + 2",
        "[a % 5 for a in state.legal_actions()]",
    ],
)
def test_the_search_for_arithmetic_finds_it(code):
    assert list(sums_on_actions(code))


def test_nothing_outside_the_rules_does_arithmetic_on_an_action():
    outside = [path for path in FILES if "games" in path.parts[-7:] and "rules" not in module_of(path).split(".")]
    assert len(outside) > 50
    assert [f"{path}:{line}" for path in outside for line in sums_on_actions(path.read_text("utf-8"))] == []


def test_no_code_asks_which_map_it_is_on():
    maps = "(Hex|PackIce|Solar|Ice)(Game|State|Position|Board|Drawing)"
    asking = re.compile(rf"isinstance\([^)]*{maps}|edition *(==|!=|in) *[\"(]")
    steam = [path for path in FILES if "age_of_steam" in path.parts]
    assert len(steam) > 50 and [path for path in steam if asking.search(path.read_text("utf-8"))] == []


def test_imports_by_name_make_no_circle_either():
    """Parts that are given as "module:name" are imports too."""
    graph = grimp.build_graph("driftboard", cache_dir=None)
    needs = {module: set(graph.find_modules_directly_imported_by(module)) for module in graph.modules}
    named = 0
    for path in FILES:
        module = module_of(path)
        for start, rest in re.findall(r'"(driftboard|\{__name__\})((?:\.\w+)+):\w+"', path.read_text("utf-8")):
            needs[module].add(start.replace("{__name__}", module) + rest)
            named += 1
    assert named > 30 and set().union(*needs.values()) <= graph.modules
    graphlib.TopologicalSorter(needs).prepare()
