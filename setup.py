"""Compile the rules and the search with mypyc when there is a C compiler.

DRIFTBOARD_COMPILE=0 never compiles, and =1 fails rather than fall back to plain Python.
"""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup

COMPILED = [
    "engine/game.py",
    "engine/hexes.py",
    "engine/moves.py",
    "engine/observers.py",
    "engine/orders.py",
    "engine/rng.py",
    "engine/sets.py",
    "engine/steps.py",
    "adapters/actions.py",
    "adapters/batches.py",
    "adapters/episodes.py",
    "adapters/rewards.py",
    "bots/bot.py",
    "bots/clock.py",
    "bots/master/*.py",
    "bots/mcts.py",
    "bots/network.py",
    "bots/odds.py",
    "bots/play.py",
    "bots/search.py",
    "bots/strategy.py",
    "games/*/master/*.py",
    "games/**/observation.py",
    "games/**/planes.py",
    "games/**/planning.py",
    "games/**/rules.py",
    "games/**/rules/**/*.py",
    "games/**/strategy.py",
    "games/**/strategy/*.py",
]
# Events are made only for a listener, so compiling them would gain nothing.
# The rest read files, and ask the registry.
INTERPRETED = ["__init__.py", "events.py", "choosing.py", "making.py", "observed.py", "stored.py"]


def has_compiler() -> bool:
    """Build a trivial extension: a compiler without Python's headers is of no use."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        build = Distribution({"ext_modules": [Extension("probe", [str(source)])]}).get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            build.ensure_finalized()
            build.run()
        except Exception:
            return False
    return True


def extensions() -> list[Extension]:
    wish = os.environ.get("DRIFTBOARD_COMPILE")
    # An editable install stays interpreted, so that a stale extension never hides an edit.
    if wish == "0" or not {"bdist_wheel", "build_ext"} & set(sys.argv):
        return []
    if wish != "1" and not has_compiler():
        print("driftboard: no C compiler was found, so the engine will run interpreted", file=sys.stderr)
        return []
    from mypyc.build import mypycify

    files = [path for pattern in COMPILED for path in sorted(Path("src/driftboard").glob(pattern))]
    # The build environment lacks the run-time libraries, which only modules that stay interpreted import.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    modules = mypycify(
        flags + [str(path) for path in files if path.name not in INTERPRETED],
        opt_level="2",
        debug_level="0",
        group_name="driftboard",
    )
    if os.name != "nt":
        for module in modules:
            # Fused multiply-add would make one seed give different games on different processors.
            # Hidden symbols let the compiler inline the rules' many small accessors, and the higher limits list access.
            module.extra_compile_args = [
                *module.extra_compile_args,
                "-ffp-contract=off",
                "-fvisibility=hidden",
                "--param=max-inline-insns-auto=45",
                "--param=inline-unit-growth=100",
                "-Wno-error",
                *(["-fno-plt"] if sys.platform == "linux" else []),  # shortens the many calls into Python itself
            ]
    return modules


modules = extensions()
# Each kind of build has its own folder, so that a plain wheel never picks up an earlier build's extensions.
setup(ext_modules=modules, options={"build": {"build_base": "build/compiled" if modules else "build/plain"}})
