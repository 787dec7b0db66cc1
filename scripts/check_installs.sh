#!/bin/sh
# Install Driftboard outside the checkout: without a C compiler from a wheel and from a git URL, and with one from
# the wheel that pip builds for a git URL. Then run the rules' tests and the slow ones on that.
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

# A compile uses one core, so the other checks run beside it.
$pip wheel --no-deps --no-cache-dir --wheel-dir compiled "git+file://$work/clone" &
compiling=$!

CC=no-compiler $pip wheel --no-deps --wheel-dir plain ./clone
$pip install "$(ls plain/*.whl)[dev]"
expect interpreted

CC=no-compiler $pip install --force-reinstall --no-deps --no-cache-dir "git+file://$work/clone"
expect interpreted

$pip install torch==2.13.0 sb3-contrib # for the trainer's example

(cd "$checkout" && make .venv/installed && sh scripts/test_tools.sh slow && make lint)
(cd "$checkout" && make test ARGS="-n 1 tests/games")

wait "$compiling"
$pip install --force-reinstall --no-deps compiled/*.whl
expect compiled

cd "$checkout"
pytest="$work/env/bin/pytest -q --dist worksteal"
$pytest -n 2 -m "not slow" tests/games tests/engine tests/bots tests/research tests/training tests/processes/test_stopping.py \
    --ignore tests/research/test_join.py
$pytest -n 3 -m slow # browsers spend much of their time waiting
