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

$pip install --force-reinstall --no-deps --no-cache-dir "git+file://$work/clone"
expect compiled

$pip wheel --no-deps --wheel-dir compiled ./clone
$pip install --force-reinstall --no-deps compiled/*.whl
expect compiled

$pip install "$(ls compiled/*.whl)[lab,openspiel,pettingzoo]" pytest pytest-timeout pytest-xdist hypothesis jsonschema httpx import-linter "psycopg[binary]" "setuptools>=77"
cd "$checkout"
"$work/env/bin/pytest" -q -n 2 tests/games tests/engine tests/bots tests/research
