#!/bin/sh
# Install Driftboard outside the checkout, from a wheel and from a git URL, each with and without a C compiler.
set -eu
checkout=$(pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
python3 -m venv "$work/env"
pip="$work/env/bin/pip --quiet"
git clone --quiet . "$work/clone"
cd "$work"

expect() {
    "$work/env/bin/driftboard" --version | grep "($1)"
    "$work/env/bin/python" "$checkout/scripts/try_server.py"
}

CC=no-compiler $pip wheel --no-deps --wheel-dir plain ./clone
$pip install plain/*.whl
expect interpreted

CC=no-compiler $pip install --force-reinstall --no-deps --no-cache-dir "git+file://$work/clone"
expect interpreted

# A compile uses one core, so the two run side by side.
$pip wheel --no-deps --wheel-dir compiled ./clone &
wheel=$!
$pip install --force-reinstall --no-deps --no-cache-dir "git+file://$work/clone"
wait "$wheel"
expect compiled

$pip install --force-reinstall --no-deps compiled/*.whl
expect compiled

$pip install "$(ls compiled/*.whl)[dev]"
cd "$checkout"
pytest="$work/env/bin/pytest -q -n 2 --dist worksteal"
$pytest -m "not slow" tests/games tests/engine tests/bots tests/research
$pytest -m slow
